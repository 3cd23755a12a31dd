"""Write users' files so that a failure leaves them as they were."""

import errno
import os
import shutil
import tempfile
from pathlib import Path

from .errors import InputError


def write_atomically(path: Path, content: bytes) -> None:
    """A link is followed, and the file keeps its permissions."""
    target = Path(os.path.realpath(path))
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise OSError(errno.EACCES, "it is read-only, or no regular file")
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".ckconstraints-") as folder:
            draft = Path(folder, target.name)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            os.replace(draft, target)
    except OSError as error:
        raise InputError(f"cannot write it, so it is unchanged: {error.strerror}", str(path)) from None
