"""A folder or an object store, as whole files that appear at once or not at all."""

import contextlib
import mimetypes
import os
import tempfile
import uuid
from collections.abc import Iterator
from pathlib import Path

from conformance.core.errors import BadInput, SuiteFailure
from conformance.core.files import Contents, encoded, writing
from conformance.core.text import one_line

# Without its type, a browser downloads a page instead of showing it. OSS tells the type from the name.
_CONTENT_TYPE_OPTIONS = {"s3": "ContentType", "gs": "content_type"}
_PUTS_WHOLE_OBJECTS = {"s3", "gs", "oss", "abfs", "memory"}
_PACKAGES = {"s3": "s3fs", "gs": "gcsfs", "gcs": "gcsfs", "oss": "ossfs"}
_ADVICE = "Check the address, the endpoint and the credentials in the environment."


class Storage:
    def __init__(self, url: str) -> None:
        import fsspec

        self.url = url.rstrip("/") or url
        scheme = url.partition("://")[0] if "://" in url else ""
        try:
            # Another publisher's files must show at once, so nothing is cached.
            self.fs, root = (
                fsspec.url_to_fs(url, use_listings_cache=False, skip_instance_cache=True)
                if scheme
                else (fsspec.filesystem("file"), os.path.abspath(url))
            )
        except ImportError as error:
            fix = f"Install {_PACKAGES[scheme]}" if scheme in _PACKAGES else str(error)
            raise BadInput(f"{url}: the package for {scheme}:// is missing. {fix}.") from error
        except Exception as error:
            raise BadInput(
                f"cannot use {url}: {one_line(str(error), 200)}. Name a folder, or s3://, gs:// or oss://."
            ) from error
        self.root = root.rstrip("/")
        self.protocols = {self.fs.protocol} if isinstance(self.fs.protocol, str) else set(self.fs.protocol)
        self.folder = Path(root) if "file" in self.protocols else None
        self._has_written = False

    @contextlib.contextmanager
    def _trying(self, action: str) -> Iterator[None]:
        """Each store's client has errors of its own."""
        try:
            yield
        except Exception as error:
            problem = f"cannot {action} {self.url}: {type(error).__name__}: {one_line(str(error), 300)}."
            if self._has_written:
                raise SuiteFailure(f"{problem} No published run is lost. Publish this one again.") from error
            raise BadInput(f"{problem} {'Name another folder.' if self.folder else _ADVICE}") from error

    def read(self, name: str) -> bytes | None:
        with self._trying("read"), contextlib.suppress(FileNotFoundError):
            return bytes(self.fs.cat_file(f"{self.root}/{name}"))
        return None

    def names_in(self, folder: str) -> list[str]:
        with self._trying("list"), contextlib.suppress(FileNotFoundError):
            return sorted(
                each.rpartition("/")[2] for each in self.fs.ls(f"{self.root}/{folder}", detail=False)
            )
        return []

    def write(self, name: str, contents: Contents) -> None:
        # What goes wrong in making the contents is not the store's error.
        with tempfile.NamedTemporaryFile() as source:
            with writing(Path(source.name)):
                source.writelines(encoded(contents))
                source.flush()
            self._put(source.name, name)

    def _put(self, source: str, name: str) -> None:
        path = f"{self.root}/{name}"
        with self._trying("write to"):
            if self.protocols & _PUTS_WHOLE_OBJECTS:
                options = (_CONTENT_TYPE_OPTIONS.get(protocol) for protocol in self.protocols)
                self.fs.put_file(source, path, **dict.fromkeys(filter(None, options), _content_type(name)))
            else:
                folder = path.rpartition("/")[0]
                partial = f"{folder}/.{uuid.uuid4().hex}.partial"
                self.fs.makedirs(folder, exist_ok=True)
                try:
                    self.fs.put_file(source, partial)
                    (os.replace if self.folder else self.fs.mv)(partial, path)
                except BaseException:
                    with contextlib.suppress(Exception):
                        self.fs.rm_file(partial)
                    raise
        self._has_written = True


def _content_type(name: str) -> str:
    if name.endswith((".log", ".py", ".md", ".jsonl")):
        return "text/plain; charset=utf-8"
    return mimetypes.guess_type(name)[0] or "application/octet-stream"
