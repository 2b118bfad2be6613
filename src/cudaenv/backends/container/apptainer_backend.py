"""An environment as one Apptainer image file, which an ordinary user can build and a cluster's nodes can share."""

import base64
import os
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from cudaenv.backends.container import definition, layout, secrets, supplies
from cudaenv.backends.container.apptainer import RESULT, Apptainer, Build
from cudaenv.backends.container.backend import INHERITED, Image, ImageBackend
from cudaenv.backends.container.kit import build_files, kit_files
from cudaenv.backends.container.layout import Files, Mount
from cudaenv.backends.container.state import LABEL, State
from cudaenv.backends.interface import refuse_other_platform
from cudaenv.base import machine, progress, storage
from cudaenv.base.errors import BuildError, ExternalError
from cudaenv.build import cache
from cudaenv.build.supply import Supplier
from cudaenv.build.verify import Report
from cudaenv.fetch import Network
from cudaenv.fetch.tree import time_of
from cudaenv.lock.model import Lock
from cudaenv.lock.project import Project
from cudaenv.request import Request

DEFAULT_FILE = Path(".cudaenv-image", "image.sif")
_LENT_CACHE = f"{layout.MOUNTS}/_cache"


class ApptainerBackend(ImageBackend):
    def __init__(self, project: Project, network: Network, file: str | None, base_image: str | None) -> None:
        self.file = Path(file) if file else project.root / DEFAULT_FILE
        base_image = base_image and definition.checked_base(base_image)
        super().__init__("apptainer", project, network, str(self.file), base_image)

    @cached_property
    def apptainer(self) -> Apptainer:
        return Apptainer()

    def platform(self, offered: Sequence[str]) -> str:
        return machine.conda_platform()

    def check(self, request: Request, toolkit: Path | None) -> None:
        super().check(request, toolkit)
        refuse_other_platform(*request.platforms)

    def _find(self) -> Image | None:
        apptainer = self.apptainer
        if not self.file.exists():
            return None
        found = apptainer.describe(self.file)
        label = found.labels.get(LABEL, "")
        # Labels pass to every image that is built on this one. Its definition doesn't, so that tells what is ours.
        ours = bool(label) and label in found.deffile
        identity = f"{self.file} {time_of(self.file)}"
        return Image(identity, State.read(base64.b64decode(label)), ours, definition.PREFIX_LABEL in found.labels)

    def _make(self, lock: Lock, state: State, rebuild: Collection[str]) -> Report:
        """An image has no layers, so the build is lent this machine's cache, and downloads and compiles little."""
        layout.architecture(lock.plan.platform, lock.request)
        supplier = Supplier(lock, self.project.root, self.network, None, rebuild)
        supplies.fetch_sources(supplier)
        variables = {layout.CACHE_VARIABLE: _LENT_CACHE, layout.REBUILD_VARIABLE: " ".join(rebuild)}
        mounts, files = secrets.network_access(self.network, variables | supplies.build_variables())
        label = base64.b64encode(msgspec.json.encode(state)).decode()
        steps = definition.installing("--json", *["--offline"] * self.network.offline, f">{RESULT}")
        build = Build(
            str(self._with_cudaenv(state.base_image)),
            build_files(lock, self.project.root),
            [*definition.section("post", steps), *definition.ending([f"{LABEL} {label}"])],
            [*mounts, Mount(storage.root(), _LENT_CACHE)],
            files,
        )
        progress.step("Building the image")
        if self.file == self.project.root / DEFAULT_FILE:
            self.file.parent.mkdir(exist_ok=True)
            (self.file.parent / ".gitignore").write_text("*\n", encoding="utf-8")
        with storage.cache_entry(f"image {self.file}", str(self.file)):
            if not rebuild and self._state() == state:  # Another job has made it meanwhile.
                return self.verify()
            try:
                report = msgspec.convert(self.apptainer.build(build, self.file, "Building the image"), Report)
            except BuildError as error:
                self._share(lock, msgspec.convert({"checks": []} | error.details, Report))
                raise
        self._share(lock, report)
        return msgspec.structs.replace(self.verify(), built=report.built) if machine.local_gpus() else report

    def _with_cudaenv(self, base: str) -> Path:
        """The base with this cudaenv in it. It is kept, since it takes a network to make."""
        kit = kit_files()
        made_of = [base, time_of(Path(base)) if definition.is_local(base) else None, kit]
        image = storage.section("containers") / f"{storage.digest(msgspec.json.encode(made_of))[:16]}.sif"
        with storage.cache_entry(image.name, "the same base image"):
            if not image.exists():
                if self.network.offline:
                    raise ExternalError(
                        f"The cache has no {base} with this cudaenv in it.", "Run the command once without --offline."
                    )
                progress.step(f"Installing cudaenv itself into {base}")
                post = definition.section("post", [" ".join(layout.SETUP)])
                self.apptainer.build(
                    Build(base, kit, post, *secrets.network_access(self.network)), image, "Installing cudaenv itself"
                )
        return image

    def _share(self, lock: Lock, report: Report) -> None:
        supplier = Supplier(lock, self.project.root, self.network, None)
        verified = {check.name for check in report.checks if check.status == "ok"}
        for source in lock.sources:
            wheel = supplier.ready_made(source) if source.name in verified else None
            if wheel and wheel.is_relative_to(storage.section("wheels")):
                cache.share(wheel, offline=self.network.offline, overwrite=source.name in report.built)

    def _delete(self) -> None:
        self.file.unlink()
        folder = self.project.root / DEFAULT_FILE.parent
        if folder.is_dir() and [entry.name for entry in folder.iterdir()] == [".gitignore"]:
            (folder / ".gitignore").unlink()
            folder.rmdir()

    def _attach(self, image: Image, command: Sequence[str]) -> int:
        """As is Apptainer's custom, the command keeps the user's variables, home and paths."""
        root = self.project.root.resolve()
        # An editable's links are made as the container starts, in a layer that lives in memory.
        options = ["--writable-tmpfs"] if image.state and image.state.editables else []
        self.apptainer.become(self.file, command, [*self._mounts(image), Mount(root, str(root))], options)

    def _ask(
        self, image: Image, command: Sequence[str], what: str, mounts: Sequence[Mount] = (), files: Files | None = None
    ) -> Any:
        variables = {name: os.environ[name] for name in INHERITED if name in os.environ}
        return self.apptainer.ask(self.file, command, what, [*self._mounts(image), *mounts], files or {}, variables)
