"""An environment as an image: what is the same for Docker, Podman and Apptainer."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from cudaenv.backends.container import layout, secrets
from cudaenv.backends.container.layout import Files, Mount
from cudaenv.backends.container.state import State
from cudaenv.base import paths, progress, storage
from cudaenv.base.errors import InputError
from cudaenv.build.verify import Report
from cudaenv.fetch import Network
from cudaenv.lock.model import Lock
from cudaenv.lock.project import Project
from cudaenv.request import Request

# All that a container gets of the user's variables, unless its engine's custom is to pass them all.
INHERITED = ("TERM", "COLORTERM", "NO_COLOR", "TZ", "CUDA_VISIBLE_DEVICES", "MAX_JOBS")


class Image(NamedTuple):
    """One from an export, or built on top of ours, `has_environment` without being `ours`."""

    id: str
    state: State | None
    ours: bool
    has_environment: bool


class ImageBackend(ABC):
    """`name` is the value of --backend, and `location` the image's name or file."""

    def __init__(self, name: str, project: Project, network: Network, location: str, base_image: str | None) -> None:
        self.name = name
        self.project = project
        self.network = network
        self.location = location
        self.base_image = base_image

    @abstractmethod
    def _find(self) -> Image | None: ...

    @abstractmethod
    def _make(self, lock: Lock, state: State, rebuild: Collection[str]) -> Report:
        """The new image takes the name last, so the old one stays usable until then, and after a failure."""

    @abstractmethod
    def _attach(self, image: Image, command: Sequence[str]) -> int:
        """Runs it as if it ran here."""

    @abstractmethod
    def _ask(
        self, image: Image, command: Sequence[str], what: str, mounts: Sequence[Mount] = (), files: Files | None = None
    ) -> Any:
        """The result of the image's own cudaenv, run with --json. `files` are its secrets."""

    @abstractmethod
    def _delete(self) -> None: ...

    def _own_image(self) -> Image | None:
        if (image := self._find()) and not image.ours:
            raise InputError(
                f"The image {self.location} exists, and cudaenv didn't make it.",
                "Choose another name with --tag. Nothing was changed.",
            )
        return image

    def _state(self) -> State | None:
        image = self._own_image()
        return image.state if image else None

    def platform(self, offered: Sequence[str]) -> str:
        return layout.platform_among(offered)

    def check(self, request: Request, toolkit: Path | None) -> None:
        layout.architecture(self.platform(request.platforms), request)
        self._own_image()

    def made_from(self) -> str | None:
        state = self._state()
        return state.lock_sha256 if state else None

    def current_request(self, lock_sha256: str, toolkit: Path | None) -> Request | None:
        state = self._state()
        if not state or state.lock_sha256 != lock_sha256 or self.base_image not in (None, state.base_image):
            return None
        return state.request if state.matches_sources(self.project.root) else None

    def sync(self, lock: Lock, lock_sha256: str, toolkit: Path | None, rebuild: Collection[str] = ()) -> Report:
        earlier = self._state()
        base_image = self.base_image or (earlier.base_image if earlier else layout.defaults().base_image)
        return self._make(lock, State.of(lock, lock_sha256, base_image, self.project.root), rebuild)

    def _ready(self) -> Image:
        if not (image := self._find()):
            step = "sync" if self.project.lock_file.exists() else "create --gpu NAME --pkg NAME"
            raise InputError(
                f"There is no image {self.location}.",
                f"Make it with `cudaenv {step} --backend {self.name}`, or name another with --tag.",
            )
        if not image.has_environment:
            raise InputError(f"The image {self.location} holds no environment of cudaenv's.", "Check --tag.")
        return image

    def run(self, command: Sequence[str]) -> int:
        image = self._ready()
        if image.state and self.project.lock_file.exists() and self.project.lock_sha256() != image.state.lock_sha256:
            progress.note("cudaenv.lock has changed since this image was made; `cudaenv sync` updates it.")
        return self._attach(image, command or layout.SHELL)

    def verify(self) -> Report:
        return self._verify(self._ready())

    def _verify(self, image: Image) -> Report:
        return msgspec.convert(self._ask(image, ["cudaenv", "verify", "--json"], "Verifying"), Report)

    def build(self, folder: Path, output: Path) -> tuple[Path, Report]:
        image, folder = self._ready(), folder.expanduser().resolve()
        if not folder.is_dir():
            raise InputError(f"The folder {folder} doesn't exist.", "Check the path.")
        mounts, files = secrets.network_access(self.network)
        if not (inner := self._in_workspace(folder)):
            inner = f"{layout.MOUNTS}/_project/{folder.name}"
            mounts.append(Mount(folder, inner))
        dist = f"{layout.MOUNTS}/_dist"
        command = ["cudaenv", "build", "--json", "--output", dist, *["--offline"] * self.network.offline, inner]
        with storage.scratch() as scratch:
            result = self._ask(image, command, "Building", [*mounts, Mount(scratch, dist)], files)
            name = Path(result["wheel"]).name
            output.mkdir(parents=True, exist_ok=True)
            return Path(shutil.move(scratch / name, output / name)), msgspec.convert(result, Report)

    def remove(self) -> None:
        if not self._own_image():
            raise InputError(f"There is no image {self.location}.", "Check --tag. Nothing was removed.")
        self._delete()

    def _in_workspace(self, path: Path) -> str | None:
        root = self.project.root.resolve()
        return f"{layout.WORKSPACE}/{path.relative_to(root).as_posix()}" if path.is_relative_to(root) else None

    def _mounts(self, image: Image) -> list[Mount]:
        """The project, and what has to be writable and to last: HOME, ccache and just-in-time builds."""
        state, kept = image.state, storage.section("containers")
        jit = kept / "jit" / (state.lock_sha256 if state else storage.digest(image.id))[:16]
        jit.mkdir(parents=True, exist_ok=True)
        mounts = [Mount(self.project.root, layout.WORKSPACE), Mount(kept, layout.CACHE), Mount(jit, layout.JIT)]
        for path, target in state.editables.items() if state else ():
            if target.startswith(layout.MOUNTS) and (folder := paths.local(self.project.root, path)).is_dir():
                mounts.append(Mount(folder, target))
        return mounts
