"""Reading and writing whole files, with errors that name the cause and the fix."""

import contextlib
import hashlib
import io
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from conformance.core.errors import BadInput, SuiteFailure

Contents = str | bytes | Iterator[str] | Iterator[bytes]
"""What a file is to hold. A large report comes in pieces, so that it is never whole in memory."""


def encoded(contents: Contents) -> Iterator[bytes]:
    for piece in [contents] if isinstance(contents, str | bytes) else contents:
        yield piece if isinstance(piece, bytes) else piece.encode(errors="backslashreplace")


def as_text(data: bytes) -> str:
    """A user's file, in any Unicode encoding and with any line ending."""
    return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), errors="replace").read()


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SuiteFailure(
            f"cannot write {path}: {error.strerror or error}. Finished cases are kept: "
            "make room or fix the folder, then repeat the command, adding --resume to `run`."
        ) from error


def write_whole(path: Path, contents: Contents) -> None:
    """A reader sees the old file or the new one, never half of one."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    with writing(path):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with partial.open("wb") as file:
                file.writelines(encoded(contents))
            partial.replace(path)
        finally:
            with contextlib.suppress(OSError):
                partial.unlink()


def rewrite(path: Path, text: str | bytes) -> None:
    """For a file of the user's: a link to it and its permissions stay."""
    if path.exists() and not path.is_file():  # Such as /dev/stdout.
        with writing(path), contextlib.suppress(BrokenPipeError):
            path.write_bytes(b"".join(encoded(text)))
        return
    path = path.resolve()
    mode = path.stat().st_mode if path.exists() else None
    write_whole(path, text)
    if mode is not None:
        with writing(path):
            path.chmod(mode)


def file_stem(name: str) -> str:
    """Readable, safe on any file system, and distinct."""
    readable = re.sub(r"[^\w=.]+", "-", name, flags=re.ASCII).strip("-.")[:150]
    return f"{readable}-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:6]}"


def require_file(path: Path, flag: str) -> None:
    """That it can be written."""
    if os.path.isdir(path):
        raise BadInput(f"{flag}: {path} is a folder. Name a file.")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise BadInput(f"{flag}: {path} is not writable. Name another file.")
    if os.path.isfile(path) or not os.path.exists(path):
        require_folder(path.parent, flag)


def require_folder(out: Path, flag: str = "--out") -> None:
    try:
        existing = next(
            each for each in (out, *out.absolute().parents) if os.path.lexists(each) or each.exists()
        )
    except OSError as error:
        raise BadInput(f"{flag}: cannot use {out}: {error.strerror}. Name another folder.") from error
    if not existing.is_dir():
        raise BadInput(f"{flag}: {existing} is not a folder. Name one.")
    if not os.access(existing, os.W_OK | os.X_OK):
        raise BadInput(f"{flag}: {existing} is not writable. Name another folder.")
