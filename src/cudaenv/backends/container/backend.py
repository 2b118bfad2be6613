"""An environment as a Docker image."""

import os
import re
import shutil
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from docker.errors import APIError
from docker.types import DeviceRequest, Mount
from docker.utils import parse_repository_tag

from cudaenv.backends.container import layout, streams
from cudaenv.backends.container.engine import Engine, Files, Image, bind, engine_errors
from cudaenv.backends.container.image import ImageBuilder, discard, is_ours, network_access
from cudaenv.base import paths, progress, storage
from cudaenv.base.errors import InputError
from cudaenv.build.verify import Report
from cudaenv.fetch import Network
from cudaenv.fetch.tree import quick_fingerprint
from cudaenv.lock.model import Lock
from cudaenv.lock.project import Project
from cudaenv.request import Request

T = TypeVar("T")

_STATE_LABEL = "cudaenv.state"
_STATE_VERSION = 2
_INHERITED = ("TERM", "COLORTERM", "NO_COLOR", "TZ", "CUDA_VISIBLE_DEVICES", "MAX_JOBS")


class _State(msgspec.Struct, frozen=True):
    """What an image was made from. `local_sources` gives each folder's editability and fingerprint."""

    lock_sha256: str
    request: Request
    base_image: str
    local_sources: dict[str, tuple[bool, str]]
    editables: dict[str, str]
    version: int = 1


class DockerBackend:
    def __init__(
        self, project: Project, network: Network, tag: str | None, base_image: str | None, docker_network: str | None
    ) -> None:
        self.project = project
        self.network = network
        self.tag = layout.checked_name(tag, "--tag") if tag is not None else _default_tag(project.root)
        self.base_image = base_image and layout.checked_name(base_image, "--base-image")
        self.docker_network = docker_network

    @property
    def location(self) -> str:
        return self.tag

    @cached_property
    def engine(self) -> Engine:
        return Engine()

    def _own_image(self) -> Image | None:
        image = self.engine.image(self.tag)
        if image and not is_ours(image):
            raise InputError(
                f"The image {self.tag} exists, and cudaenv didn't make it.",
                "Choose another name with --tag. Nothing was changed.",
            )
        return image

    def platform(self, offered: Sequence[str]) -> str:
        return layout.platform_among(offered)

    @engine_errors()
    def made_from(self) -> str | None:
        state = _state_of(self._own_image())
        return state.lock_sha256 if state else None

    @engine_errors()
    def check(self, request: Request, toolkit: Path | None) -> None:
        layout.architecture(request)
        self._own_image()

    @engine_errors()
    def current_request(self, lock_sha256: str, toolkit: Path | None) -> Request | None:
        state = _state_of(self._own_image())
        if not state or state.lock_sha256 != lock_sha256 or self.base_image not in (None, state.base_image):
            return None
        unchanged = all(
            self._fingerprint(path, kept[0], state.version) == kept for path, kept in state.local_sources.items()
        )
        return state.request if unchanged else None

    def _fingerprint(self, path: str, editable: bool, version: int = _STATE_VERSION) -> tuple[bool, str]:
        """An image's compiler can read any file that was copied in, and no other."""
        return editable, quick_fingerprint(paths.local(self.project.root, path), editable, untraced=version > 1)

    @engine_errors()
    def sync(self, lock: Lock, lock_sha256: str, toolkit: Path | None, rebuild: Collection[str] = ()) -> Report:
        """The name moves last, so the image that had it stays usable until then, and after a failure."""
        previous = self._own_image()
        earlier = _state_of(previous)
        folders = {str(source.path): source for source in lock.sources if source.is_folder}
        state = _State(
            lock_sha256,
            lock.request,
            self.base_image or (earlier.base_image if earlier else layout.defaults().base_image),
            {path: self._fingerprint(path, source.editable) for path, source in folders.items()},
            {path: layout.live_folder(source) for path, source in folders.items() if source.editable},
            _STATE_VERSION,
        )
        builder = ImageBuilder(self.engine, lock, self.project.root, self.network, self.docker_network, rebuild)
        built = builder.build(state.base_image, {_STATE_LABEL: msgspec.json.encode(state).decode()})
        report = builder.report
        if not report or self.engine.may_have_gpus:
            report = self._verify(self.engine.inspect(built))
        self.engine.api.tag(built, *parse_repository_tag(self.tag), force=True)
        if previous:
            discard(self.engine, previous["Id"])
        return report

    def _ready(self) -> Image:
        """One from an exported Dockerfile, or built on top of ours, serves too."""
        if not (image := self.engine.image(self.tag)):
            step = "sync" if self.project.lock_file.exists() else "create --gpu NAME --pkg NAME"
            raise InputError(
                f"The engine has no image {self.tag}.",
                f"Make it with `cudaenv {step} --backend docker`, or name another with --tag.",
            )
        if not any(entry.startswith("PATH=") and layout.PREFIX in entry for entry in image["Config"].get("Env") or ()):
            raise InputError(f"The image {self.tag} holds no environment of cudaenv's.", "Check --tag.")
        return image

    @engine_errors()
    def run(self, command: Sequence[str]) -> int:
        image, terminal = self._ready(), streams.wants_terminal()
        state = _state_of(image)
        if state and self.project.lock_file.exists() and self.project.lock_sha256() != state.lock_sha256:
            progress.note("cudaenv.lock has changed since this image was made; `cudaenv sync` updates it.")
        return self._in_container(
            image,
            command or layout.SHELL,
            lambda container: streams.run_attached(self.engine, container, terminal=terminal),
            stdin_open=True,
            tty=terminal,
        )

    @engine_errors()
    def verify(self) -> Report:
        return self._verify(self._ready())

    def _verify(self, image: Image) -> Report:
        result = self._in_container(
            image,
            ["cudaenv", "verify", "--json"],
            lambda container: streams.run_tool(self.engine, container, "Verifying"),
        )
        return msgspec.convert(result, Report)

    @engine_errors()
    def build(self, folder: Path, output: Path) -> tuple[Path, Report]:
        image, folder = self._ready(), folder.expanduser().resolve()
        if not folder.is_dir():
            raise InputError(f"The folder {folder} doesn't exist.", "Check the path.")
        mounts, files = network_access(self.network)
        if not (inner := self._in_workspace(folder)):
            inner = f"{layout.MOUNTS}/_project/{folder.name}"
            mounts.append(bind(folder, inner))
        dist = f"{layout.MOUNTS}/_dist"
        command = ["cudaenv", "build", "--json", "--output", dist, *["--offline"] * self.network.offline, inner]
        with storage.scratch() as scratch:
            result = self._in_container(
                image,
                command,
                lambda container: streams.run_tool(self.engine, container, "Building"),
                [*mounts, bind(scratch, dist)],
                files,
            )
            name = Path(result["wheel"]).name
            output.mkdir(parents=True, exist_ok=True)
            return Path(shutil.move(scratch / name, output / name)), msgspec.convert(result, Report)

    @engine_errors()
    def remove(self) -> None:
        if not self._own_image():
            raise InputError(f"The engine has no image {self.tag}.", "Check --tag. Nothing was removed.")
        self.engine.api.remove_image(self.tag)

    def _in_workspace(self, path: Path) -> str | None:
        root = self.project.root.resolve()
        return f"{layout.WORKSPACE}/{path.relative_to(root).as_posix()}" if path.is_relative_to(root) else None

    def _mounts(self, image: Image) -> list[Mount]:
        """The project, and what has to be writable and to last: HOME, ccache and just-in-time builds."""
        state, kept = _state_of(image), storage.section("containers")
        jit = kept / "jit" / (state.lock_sha256 if state else storage.digest(image["Id"]))[:16]
        jit.mkdir(parents=True, exist_ok=True)
        mounts = [bind(self.project.root, layout.WORKSPACE), bind(kept, layout.CACHE), bind(jit, layout.JIT)]
        for path, target in state.editables.items() if state else ():
            if target.startswith(layout.MOUNTS) and (folder := paths.local(self.project.root, path)).is_dir():
                mounts.append(bind(folder, target))
        return mounts

    def _in_container(
        self,
        image: Image,
        command: Sequence[str],
        start: Callable[[str], T],
        mounts: Sequence[Mount] = (),
        files: Files | None = None,
        **config: Any,
    ) -> T:
        host: dict[str, Any] = {
            "mounts": [*self._mounts(image), *mounts],
            "network_mode": self.docker_network,
            "shm_size": layout.SHARED_MEMORY,
            "group_add": os.getgroups() if self.engine.user != "0:0" else None,
            "init": True,
        }
        # The init process then signals the command's children too, as a terminal would.
        variables = {"TINI_KILL_PROCESS_GROUP": "1", "USER": layout.ACCOUNT, "HOME": f"{layout.CACHE}/home"}
        config |= {
            "entrypoint": list(layout.ENTRYPOINT),
            "user": self.engine.user,
            "working_dir": self._in_workspace(Path.cwd().resolve()) or layout.WORKSPACE,
            "environment": variables | {name: os.environ[name] for name in _INHERITED if name in os.environ},
        }
        if self.engine.may_have_gpus:
            gpus = {"device_requests": [DeviceRequest(count=-1, capabilities=[["gpu"]])]}
            try:
                with self.engine.container(image["Id"], command, host | gpus, files, **config) as container:
                    return start(container)
            except APIError as error:
                if not re.search("device driver|nvidia|GPU vendor", str(error.explanation), re.IGNORECASE):
                    raise
                progress.note("The engine can't attach a GPU; it needs the NVIDIA Container Toolkit. Going on without.")
        with self.engine.container(image["Id"], command, host, files, **config) as container:
            return start(container)


def _state_of(image: Image | None) -> _State | None:
    with suppress(msgspec.DecodeError):
        labels = (image and image["Config"].get("Labels")) or {}
        return msgspec.json.decode(labels.get(_STATE_LABEL, ""), type=_State)
    return None


def _default_tag(root: Path) -> str:
    """Two projects in folders of one name get different images."""
    words = re.findall(r"[a-z0-9]+", root.name.lower()[:60])
    return f"{'-'.join(['cudaenv', *words])}:{storage.digest(os.fsencode(root.resolve()))[:8]}"
