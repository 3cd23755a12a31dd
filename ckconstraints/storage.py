"""Write users' files so that a failure leaves them as they were."""

import errno
import os
import shutil
import tempfile
from pathlib import Path

from .errors import InputError


def write_atomically(path: Path, content: bytes) -> None:
    """A link is followed, and the file keeps its permissions, its owner and its other names."""
    target = Path(os.path.realpath(path))
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise OSError(errno.EACCES, "it is read-only, or no regular file")
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".ckconstraints-") as folder:
            draft = Path(folder, target.name)
            _write(draft, "wb", content)
            if not target.exists() or _can_replace(target, draft):
                os.replace(draft, target)
                return
        _overwrite(target, content)
    except OSError as error:
        raise InputError(f"cannot write it, so it is unchanged: {error.strerror}", str(path)) from None


def _write(path: Path, mode: str, content: bytes) -> None:
    with path.open(mode) as file:
        file.write(content)
        file.truncate()
        os.fsync(file.fileno())


def _can_replace(target: Path, draft: Path) -> bool:
    """Gives the draft the target's owner and permissions. A file with hard links cannot be replaced."""
    old, new = target.stat(), draft.stat()
    try:
        if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
            os.chown(draft, old.st_uid, old.st_gid)
    except OSError:
        return False
    shutil.copymode(target, draft)
    return old.st_nlink == 1


def _overwrite(target: Path, content: bytes) -> None:
    """The draft has shown that there is room. If the write fails all the same, the old bytes are put back."""
    before = target.read_bytes()
    try:
        _write(target, "r+b", content)
    except BaseException:
        _write(target, "r+b", before)
        raise
