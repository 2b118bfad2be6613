"""What an image remembers of its making, in a label."""

from contextlib import suppress
from pathlib import Path

import msgspec

from cudaenv.backends.container import layout
from cudaenv.base import paths
from cudaenv.base.errors import InputError
from cudaenv.fetch.tree import quick_fingerprint, source_files, time_of
from cudaenv.lock.model import Lock
from cudaenv.request import Request

LABEL = "cudaenv.state"
_VERSION = 2


class _Versioned(msgspec.Struct):
    version: int = 1


class State(msgspec.Struct, frozen=True):
    """`local_sources` gives each folder's editability and fingerprint, and `editables` where it is mounted."""

    lock_sha256: str
    request: Request
    base_image: str
    local_sources: dict[str, tuple[bool, str]]
    editables: dict[str, str]
    version: int = 1
    made_ns: int = 0

    @classmethod
    def of(cls, lock: Lock, lock_sha256: str, base_image: str, root: Path) -> "State":
        folders = {str(source.path): source for source in lock.sources if source.is_folder}
        return cls(
            lock_sha256,
            lock.request,
            base_image,
            {path: (each.editable, _fingerprint(root, path, each.editable)) for path, each in folders.items()},
            {path: layout.live_folder(source) for path, source in folders.items() if source.editable},
            _VERSION,
        )

    @classmethod
    def read(cls, label: str | bytes, made_ns: int = 0) -> "State | None":
        """`made_ns` is when the image was made, by its engine's account."""
        with suppress(msgspec.DecodeError):
            if msgspec.json.decode(label, type=_Versioned).version > _VERSION:
                raise InputError("The image was made by a newer cudaenv.", "Upgrade cudaenv.")
            return msgspec.structs.replace(msgspec.json.decode(label, type=cls), made_ns=made_ns)
        return None

    def matches_sources(self, root: Path) -> bool:
        return all(
            _fingerprint(root, path, editable) == kept
            if self.version > 1
            else self._untouched(paths.local(root, path), editable, kept)
            for path, (editable, kept) in self.local_sources.items()
        )

    def _untouched(self, folder: Path, editable: bool, kept: str) -> bool:
        """Version 1 fingerprinted an editable's files by their suffixes, so the rest are judged by their times."""
        others = [file for file in source_files(folder) if file.suffix != ".py"] if editable else []
        is_old = all((time_of(folder / file) or 0) <= self.made_ns for file in others)
        return is_old and quick_fingerprint(folder, editable) == kept


def _fingerprint(root: Path, path: str, editable: bool) -> str:
    """An image's compiler can read any file that was copied in, and no other."""
    return quick_fingerprint(paths.local(root, path), editable, untraced=True)
