"""Finds the wheel that a package's makers, or an index that the user named, have built for this very plan."""

import mmap
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from packaging.version import Version

from cudaenv.base import progress, storage
from cudaenv.base.errors import ExternalError
from cudaenv.base.fatbin import dotted, targets_in
from cudaenv.base.versions import major, series, sm
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu, runs
from cudaenv.catalog.publishers import Publisher, build_fit, publishers_of
from cudaenv.fetch.archives import cached_archive
from cudaenv.fetch.http import Http
from cudaenv.fetch.publishers import Publishers
from cudaenv.lock.model import Lock, Published, Source
from cudaenv.lock.tags import rank


class WheelFinder:
    """`indexes` has the address of each third party's index, by the name that the user gave it."""

    def __init__(self, http: Http, catalog: Catalog, indexes: Mapping[str, str]) -> None:
        self.http = http
        self.catalog = catalog
        self.indexes = indexes
        self.publishers = Publishers(http)

    def added_to(self, lock: Lock, previous: Lock | None) -> Lock:
        """What an earlier lock found for the same release and plan stands, be it nothing."""
        published: dict[str, Published] = {}
        for source in filter(lambda source: _may_be_replaced(source, lock), lock.sources):
            if previous and _same_question(source, lock, previous):
                found = previous.published.get(source.name)
            else:
                found = self._usable(source, lock)
            published |= {source.name: found} if found else {}
        return replace(lock, published=published)

    def download(self, source: Source, lock: Lock) -> Path:
        """The locked wheel, from the cache if it is there."""
        wheel = lock.published[source.name]

        def url() -> str:
            for publisher, file, link in self._offers(source, lock, wheel.publisher):
                if (publisher, file) == (wheel.publisher, wheel.file):
                    return link
            raise UnavailableError(f"The publisher {wheel.publisher} doesn't offer {wheel.file} here.")

        return cached_archive(self.http, wheel.file, wheel.sha256, url)[1]

    def _usable(self, source: Source, lock: Lock) -> Published | None:
        for publisher, file, link in self._offers(source, lock):
            if lock.wanted.env:
                progress.note(f"{source.name} is built from source, since {publisher}'s wheel would ignore --env.")
                return None
            progress.step(f"Reading {file} from {publisher}")
            try:
                sha256, wheel = cached_archive(self.http, file, None, lambda link=link: link)  # type: ignore[misc]
                lacking = self._lacking(wheel, lock)
            except (ExternalError, zipfile.BadZipFile) as error:
                progress.note(f"Passing over {file}: {error}")
                continue
            if not lacking:
                return Published(publisher, str(parse_wheel_filename(file)[1]), file, sha256)
            progress.note(f"Passing over {file}: it has no code for {', '.join(lacking)}.")
        return None

    def _offers(self, source: Source, lock: Lock, only: str | None = None) -> Iterator[tuple[str, str, str]]:
        """The publisher's name, the file and its URL. The makers come first, and each one's best fit."""
        plan, torch = lock.plan, lock.plan.torch
        if not torch:
            return
        platform = self.catalog.platform(plan.platform, plan.glibc)
        values = {
            "name": source.name,
            "module": source.name.replace("-", "_"),
            "version": source.version,
            "torch": torch.version,
            "torch_series": series(torch.version),
            "cuda_major": major(torch.cuda),
            "cuda_tag": torch.tag,
            "abi": str(torch.cxx11_abi).upper(),
            "python": "cp" + plan.python.replace(".", ""),
            "platform": f"{'linux' if platform.glibc else 'win'}_{platform.machine.lower()}",
        }

        def fit(file: str) -> int:
            with suppress(InvalidWheelFilename):
                name, version, _, _ = parse_wheel_filename(file)
                is_release = (name, Version(version.public)) == (source.name, Version(source.version))
                if is_release and rank(file, plan.python, platform) is not None:
                    return build_fit(version.local or "", torch.version, torch.cuda, torch.cxx11_abi)
            return 0

        makers = filter(None, map(self.publishers.located, publishers_of(source.name, self.catalog)))
        for publisher in (*makers, *(Publisher(*index) for index in self.indexes.items())):
            if only in (None, publisher.name):
                places = {place.format_map(values): not place.endswith(".whl") for place in publisher.places}
                wanted = {place: is_page for place, is_page in places.items() if is_page or fit(Path(place).name)}
                files = {file: link for file, link in self.publishers.files(publisher, wanted) if fit(file)}
                yield from ((publisher.name, file, files[file]) for file in sorted(files, key=fit, reverse=True))

    def _lacking(self, wheel: Path, lock: Lock) -> list[str]:
        """No name says which GPUs a wheel has code for."""
        code: set[str] = set()
        with zipfile.ZipFile(wheel) as archive, storage.scratch() as scratch:
            for member in archive.infolist():
                if member.file_size and {".so", ".pyd", ".dll"}.intersection(Path(member.filename).suffixes):
                    with (
                        Path(archive.extract(member, scratch)).open("rb") as file,
                        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content,
                    ):
                        code |= targets_in(content)
        gpus = [find_gpu(arch, self.catalog.architectures) for arch in lock.plan.archs]
        return [sm(gpu.target) for gpu in gpus if not runs(gpu, dotted(code, "sm"), dotted(code, "compute"))]


class UnavailableError(Exception):
    """The locked wheel can't be had on this machine, so its source has to be built."""


def _may_be_replaced(source: Source, lock: Lock) -> bool:
    """Only a release: a folder, a URL or a fork that the user named is other code."""
    named = {wish.url for wish in lock.wanted.wishes() if wish.url}
    is_release = source.index or (source.git and not any(source.git in url for url in named) and _is_tag(source))
    return bool(is_release) and all(canonicalize_name(name) != source.name for name in lock.wanted.no_binary)


def _is_tag(source: Source) -> bool:
    return str(source.ref).lstrip("vV") == source.version


def _same_question(source: Source, lock: Lock, previous: Lock) -> bool:
    def asked(each: Lock) -> object:
        return (each.plan.summary, each.plan.archs, each.request.wheel_index, bool(each.wanted.env))

    return source in previous.sources and _may_be_replaced(source, previous) and asked(lock) == asked(previous)
