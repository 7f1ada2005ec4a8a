"""Lesson files on disk."""

from __future__ import annotations

import errno
import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

from ..engine.errors import NotationError
from ..engine.game import OwnFile
from ..engine.grammar import Words
from .identity import content_key, digest
from .limits import MAX_FILE_BYTES

TOO_LARGE = f"A lesson file can hold {MAX_FILE_BYTES // 1_000_000} MB at most. Split it into several."
ABANDONED_AFTER_SECONDS = 24 * 3600
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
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
        "too-large": "The system allows no file of that size.",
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
    errno.EFBIG: "too-large",
    errno.ENAMETOOLONG: "long-name",
}


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """One byte more than a lesson may have, at most."""
    with Path(path).expanduser().open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def decoded(data: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding is only a guess."""
    import chardet  # a live page reads no bytes, and does not carry it

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_BYTES, no_match_encoding="cp1252", compat_names=False
    )
    try:
        return data.decode(found["encoding"] or "utf-8"), found["encoding"] == "cp1252"
    except UnicodeError:
        raise NotationError("The text is in a damaged or unknown encoding. Save the file again as UTF-8.") from None


def own_file(path: str | os.PathLike[str], text: str, data: bytes) -> OwnFile:
    return OwnFile(str(Path(path).expanduser().resolve()), content_key(text), digest(data))


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    data = content.encode() if isinstance(content, str) else content
    target = Path(path).expanduser().resolve()
    draft = target.parent / _draft_name(target, secrets.token_hex(4))
    try:
        # Replacing needs only the folder's leave, so it would go past a file that someone has protected.
        if target.is_file() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, "Read-only")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # the file may be new, and some network drives have no modes
            shutil.copymode(target, draft)
        _replace(draft, target)
    except OSError as error:
        raise cannot_write(error, path) from None
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
    remove_drafts(target, older_than_seconds=ABANDONED_AFTER_SECONDS)


def remove_drafts(target: Path, *, older_than_seconds: float) -> None:
    """Delete what a process that was killed has left beside the file. A newer draft may be another writer's."""
    with suppress(OSError):
        for draft in target.parent.glob(_draft_name(target, "*")):
            if time.time() - draft.stat().st_mtime >= older_than_seconds:
                draft.unlink()


def _draft_name(target: Path, mark: str) -> str:
    return f".skipbo-{digest(target.name)}-{mark}.tmp"


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has the file open."""
    for pause in (0.02, 0.05, 0.1, 0.2, 0.5):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def cannot_write(error: OSError, path: str | os.PathLike[str]) -> OSError:
    """Put a failure into plain words. It goes by the error's number, so its own result can be passed in again."""
    if error.errno is None:
        return error
    cause = say(_CAUSES[error.errno]) if error.errno in _CAUSES else f"{os.strerror(error.errno)}."
    plain = type(error)(say("cannot-write", path=os.fspath(path), cause=cause))
    plain.errno = error.errno
    return plain
