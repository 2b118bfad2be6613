"""The releases of a project, as its index lists them. It is read for hundreds of projects at once, so it is lean."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import msgspec
from packaging.version import InvalidVersion, Version

from cudaenv.base.errors import ExternalError
from cudaenv.fetch.http import Http

READERS = 8
_SDISTS = (".tar.gz", ".zip", ".tar.bz2")


class Release(NamedTuple):
    """`tags` are those of its wheels, as their names end. `day` is that of its first upload, if the index tells."""

    version: Version
    tags: frozenset[str]
    has_sdist: bool
    is_yanked: bool
    day: str | None
    requires_python: str | None


class _File(msgspec.Struct, rename="kebab"):
    filename: str
    requires_python: str | None = None
    yanked: bool | str | None = False
    upload_time: str | None = None


class _Page(msgspec.Struct):
    files: list[_File]


class Listings:
    def __init__(self, http: Http) -> None:
        self.http = http
        self._read: dict[str, list[Release] | None] = {}

    def __getitem__(self, name: str) -> list[Release] | None:
        """Oldest first, and empty if no index has the name. None if one can't be read, which uv is left to report."""
        if name not in self._read:
            try:
                self._read[name] = _releases(name, self._files(name))
            except (ExternalError, msgspec.DecodeError):
                self._read[name] = None
        return self._read[name]

    def read(self, names: Iterable[str]) -> None:
        """Side by side, ahead of need."""
        with ThreadPoolExecutor(READERS) as pool:
            list(pool.map(self.__getitem__, set(names) - set(self._read)))

    def _files(self, name: str) -> Iterator[_File]:
        for index in self.http.index_urls():
            response = None if index.startswith("file:") else self.http.page(index, name)
            if response is not None and "json" in response.headers.get("content-type", ""):
                yield from msgspec.json.decode(response.content, type=_Page).files
            else:
                for file in self.http.files(name, [index]) or ():
                    yield _File(file.filename, file.requires_python, file.is_yanked)


def _releases(name: str, files: Iterable[_File]) -> list[Release]:
    by_text: dict[str, list[_File]] = defaultdict(list)
    for file in files:
        if file.filename.endswith(".whl") and file.filename.count("-") >= 4:
            by_text[file.filename.split("-")[1]].append(file)
        elif suffix := next(filter(file.filename.endswith, _SDISTS), None):
            by_text[file.filename.removesuffix(suffix)[len(name) + 1 :]].append(file)
    by_version: dict[Version, list[_File]] = defaultdict(list)
    for text, group in by_text.items():
        try:
            by_version[Version(text)] += group
        except InvalidVersion:
            continue
    return [_release(version, by_version[version]) for version in sorted(by_version)]


def _release(version: Version, files: list[_File]) -> Release:
    wheels = [file.filename.removesuffix(".whl") for file in files if file.filename.endswith(".whl")]
    return Release(
        version=version,
        tags=frozenset("-".join(stem.split("-")[-3:]) for stem in wheels),
        has_sdist=len(wheels) < len(files),
        is_yanked=all(file.yanked for file in files),
        day=min((file.upload_time[:10] for file in files if file.upload_time), default=None),
        requires_python=files[0].requires_python,
    )
