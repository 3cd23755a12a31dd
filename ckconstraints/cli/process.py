"""The command line as a process."""

import gc
import io
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import NoReturn

from .status import BAD_INPUT, INTERRUPTED


def program() -> NoReturn:
    """A thread waits for Ctrl-C, since Z3 and its finalizers can swallow the signal."""

    def stop() -> None:
        signal.sigwait([signal.SIGINT])
        os._exit(INTERRUPTED)

    # A long list is many small objects that stay. Searching them for garbage would take a third of the time.
    gc.set_threshold(2_000_000, 50, 100)
    if hasattr(signal, "sigwait") and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        threading.Thread(target=stop, daemon=True).start()
    sys.stderr = sys.stderr or io.StringIO()
    if not sys.stdout:
        print("error: cannot write the output: it is closed", file=sys.stderr)
        sys.exit(BAD_INPUT)
    from .main import main  # only now, so that both of the above hold while the rest is imported

    status = main()
    with suppress(OSError):
        sys.stderr.flush()
    os._exit(status)  # freeing those objects one by one would take a twentieth of the time
