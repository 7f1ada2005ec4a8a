"""Lesson files on disk."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from ..engine.grammar import Words
from .limits import MAX_FILE_BYTES

TOO_LARGE = f"A lesson file can hold {MAX_FILE_BYTES // 1_000_000} MB at most. Split it into several."
say = Words(
    "file",
    {
        "cannot-write": "“{path}” cannot be written. {cause}",
        "no-folder": "Its folder does not exist.",
        "is-folder": "That is the name of a folder.",
        "read-only": "The file or its folder is read-only.",
        "disk-read-only": "The disk is read-only.",
        "disk-full": "The disk is full.",
        "share-full": "Your share of the disk is full.",
        "long-name": "The name is too long.",
    },
)
_CAUSES = {
    errno.ENOENT: "no-folder",
    errno.ENOTDIR: "no-folder",
    errno.EISDIR: "is-folder",
    errno.EACCES: "read-only",
    errno.EPERM: "read-only",
    errno.EROFS: "disk-read-only",
    errno.ENOSPC: "disk-full",
    errno.EDQUOT: "share-full",
    errno.ENAMETOOLONG: "long-name",
}


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """One byte more than a lesson may have, at most."""
    with Path(path).expanduser().open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    data = content.encode() if isinstance(content, str) else content
    target = Path(path).expanduser().resolve()
    draft = target.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        # Replacing needs only the folder's leave, so it would go past a file that someone has protected.
        if target.is_file() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, "Read-only")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise cannot_write(error, path) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def cannot_write(error: OSError, path: str | os.PathLike[str]) -> OSError:
    cause = say(_CAUSES[error.errno]) if error.errno in _CAUSES else f"{error.strerror or error}."
    plain = type(error)(say("cannot-write", path=os.fspath(path), cause=cause))
    plain.errno = error.errno
    return plain
