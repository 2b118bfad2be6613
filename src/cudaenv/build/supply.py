"""Gets the wheel of each source in a lock: from the cache if it can, by building if it must."""

import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from cudaenv.base import paths, processes, progress, storage
from cudaenv.base.errors import ExternalError, InputError
from cudaenv.build import cache
from cudaenv.build.builder import Built, Job, build_wheel, check_toolchain
from cudaenv.build.reads import Reads
from cudaenv.catalog import Catalog
from cudaenv.environment.toolchain import Toolchain
from cudaenv.environment.toolkit import ToolkitLayout
from cudaenv.fetch import Network, git, tree
from cudaenv.fetch.archives import cached_archive, unpack
from cudaenv.fetch.failures import hash_mismatch
from cudaenv.fetch.http import Http
from cudaenv.lock.model import Lock, Source
from cudaenv.lock.project import Project


class Supplier:
    """Local paths in the lock are relative to `root`. No cache serves the sources named in `rebuild`."""

    def __init__(
        self, lock: Lock, root: Path, network: Network, external_toolkit: Path | None, rebuild: Iterable[str] = ()
    ) -> None:
        self.lock = lock
        self.root = root
        self.network = network
        self.external_toolkit = external_toolkit
        self.http = Http(network)
        self.rebuild = set(rebuild)
        self.built: set[Path] = set()
        self.compiled: list[str] = []
        self.reads: dict[str, Reads] = {}
        self._unpublished: set[str] = set(rebuild)
        self._checking = threading.Lock()
        self.toolchain_works = False

    def local_path(self, source: Source) -> Path:
        path = paths.local(self.root, source.path)
        if not path.exists():
            raise InputError(
                f"{source.name} is locked as {source.path}, which doesn't exist.",
                "Restore it, or `cudaenv remove` it.",
            )
        return path

    def download(self, source: Source) -> Path:
        """The archive or the folder that holds the source."""
        if source.git:
            return git.checkout(source.git, str(source.commit), self.network)[1]
        if not source.path:
            return cached_archive(self.http, str(source.file), source.sha256, lambda: self._url(source))[1]
        path = self.local_path(source)
        if source.file and storage.file_digest(path) != source.sha256:
            raise hash_mismatch(source.file)
        return path

    def _url(self, source: Source) -> str:
        if source.url:
            return self.network.with_login(source.url)
        for file in self.http.files(source.name) or []:
            if file.filename == source.file:
                return file.url
        raise ExternalError(
            f"The index no longer has {source.file}.", "Use another mirror, or run `cudaenv lock --upgrade`."
        )

    @cached_property
    def _toolkit_identity(self) -> str:
        """With its path, since binaries find that toolkit's libraries by it."""
        if not self.external_toolkit:
            return ""
        nvcc = ToolkitLayout.at(self.external_toolkit).program("nvcc")
        return f"{self.external_toolkit} {processes.run([nvcc, '--version']).output}"

    def _key(self, source: Source) -> str:
        content = (
            tree.content_digest(self.local_path(source)) if source.is_folder else str(source.commit or source.sha256)
        )
        return cache.wheel_key(source, content, self.lock, self._toolkit_identity)

    def _folder(self, source: Source) -> Path | None:
        return self.local_path(source) if source.is_folder else None

    def published(self, source: Source) -> Path | None:
        """The publisher's wheel that the lock has for it, unless that can't be had here or has been refused."""
        if not self.takes_published(source.name):
            return None
        from cudaenv.lock.published import UnavailableError, WheelFinder

        request = Project(self.root).request()
        finder = WheelFinder(self.http, Catalog(), request.wheel_indexes() if request else {})
        wheel = self.lock.published[source.name]
        try:
            if self.network.offline and not (storage.section("sources") / wheel.sha256).is_dir():
                raise UnavailableError(f"{wheel.file} isn't in the cache.")
            return finder.download(source, self.lock)
        except UnavailableError as error:
            self.refuse_published(source.name, str(error))
            return None

    def takes_published(self, name: str) -> bool:
        return name in self.lock.published and name not in self._unpublished

    def refuse_published(self, name: str, reason: str) -> None:
        progress.note(f"{reason} Building {name} from source instead.")
        self._unpublished.add(name)

    def ready_made(self, source: Source) -> Path | None:
        if source.is_wheel:
            return self.download(source)
        if published := self.published(source):
            return published
        if source.editable or source.name in self.rebuild:
            return None
        return cache.find(self._key(source), self._folder(source), offline=self.network.offline)

    def wheel(self, source: Source, toolchain: Toolchain, scratch: Path) -> Path:
        """An editable's wheel is good for one prefix alone, so it goes into `scratch` and not the cache."""
        if source.editable:
            wheel, self.reads[source.name] = self._build(source, toolchain, scratch)
            return wheel
        key, folder = self._key(source), self._folder(source)
        with storage.cache_entry(key, source.name):
            if found := self.ready_made(source):
                origin = (
                    self.lock.published[source.name].publisher if self.takes_published(source.name) else "the cache"
                )
                progress.step(f"Using {found.name} from {origin}")
                if folder and source.name not in self.reads:
                    self.reads[source.name] = Reads(
                        {name: tree.time_of(folder / name) or 0 for name in cache.also_read(found)}
                    )
                return found
            wheel, self.reads[source.name] = self._build(source, toolchain, scratch)
            wheel = cache.store(key, wheel, self.reads[source.name].beyond_digest(folder) if folder else None)
            self.built.add(wheel)
            self.rebuild.discard(source.name)
            return wheel

    def _build(self, source: Source, toolchain: Toolchain, output: Path) -> Built:
        progress.step(f"Source of {source.name} {source.version}: {source.origin}")
        with self._working_tree(source) as folder:
            with self._checking:
                if not self.toolchain_works and tree.has_cuda_sources(folder):
                    check_toolchain(toolchain)
                    self.toolchain_works = True
            project, recipe = folder / (source.subdirectory or ""), self.lock.recipe(source.name)
            job = Job(
                source.name, project, recipe, source.is_folder, source.editable, fresh=source.name in self.rebuild
            )
            built = build_wheel(job, toolchain, output)
        self.compiled.append(source.name)
        return built

    @contextmanager
    def _working_tree(self, source: Source) -> Iterator[Path]:
        location = self.download(source)
        if source.is_folder:
            yield location
            return
        with storage.scratch(plain=True) as scratch:
            yield (
                shutil.copytree(location, scratch / "tree", symlinks=True) if source.git else unpack(location, scratch)
            )
