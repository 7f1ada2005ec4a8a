"""Bytes on disk, to and from text."""

from __future__ import annotations

import codecs
import errno
import os
import re
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from ..engine.errors import NotationError
from .limits import MAX_FILE_BYTES

TOO_LARGE = f"A lesson file can hold {MAX_FILE_BYTES // 1_000_000} MB at most. Split it into several."
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_UTF8_LETTER = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\xbf]{2}")
_CAUSES = {
    errno.ENOENT: "Its folder does not exist.",
    errno.ENOTDIR: "Its folder does not exist.",
    errno.EISDIR: "That is the name of a folder.",
    errno.EACCES: "The file or its folder is read-only.",
    errno.EPERM: "The file or its folder is read-only.",
    errno.EROFS: "The disk is read-only.",
    errno.ENOSPC: "The disk is full.",
    errno.EDQUOT: "Your share of the disk is full.",
    errno.ENAMETOOLONG: "The name is too long.",
}


def read_text(path: str | os.PathLike[str]) -> str:
    with Path(path).expanduser().open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise NotationError(TOO_LARGE)
    return decode(data)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, as editors save them."""
    if data.startswith((b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise NotationError("This is a document, not plain text. Save it as plain text (UTF-8), named like “week1.md”.")
    encoding = next((name for bom, name in _BOMS.items() if data.startswith(bom)), "utf-8")
    if encoding == "utf-8" and data.count(0) > len(data) // 8:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    # A file that is partly UTF-8 would be garbled by reading it all as Windows-1252.
    if encoding == "utf-8" and not _UTF8_LETTER.search(data):
        try:
            return data.decode("cp1252")
        except UnicodeDecodeError:
            pass
    raise NotationError("The text is in a damaged or unknown encoding here. Save the file again as UTF-8.", line)


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Replace the file in one step, so that a failure leaves the old one whole."""
    data = text.encode()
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
    cause = _CAUSES.get(error.errno or 0) or f"{error.strerror or error}."
    plain = type(error)(f"“{os.fspath(path)}” cannot be written. {cause}")
    plain.errno = error.errno
    return plain
