"""An environment as an image in an engine that speaks Docker's API, as Podman does too."""

import os
import re
from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from docker.errors import APIError
from msgspec.structs import replace

from cudaenv.backends.container import layout, streams
from cudaenv.backends.container.backend import INHERITED, Image, ImageBackend
from cudaenv.backends.container.connection import connect, engine_errors
from cudaenv.backends.container.engine import Engine, Inspection, Spec
from cudaenv.backends.container.image import ImageBuilder
from cudaenv.backends.container.layout import Files, Mount
from cudaenv.backends.container.state import LABEL, State
from cudaenv.base import progress, storage
from cudaenv.build.verify import Report
from cudaenv.fetch import Network
from cudaenv.lock.model import Lock
from cudaenv.lock.project import Project

T = TypeVar("T")

_VARIABLES = {
    # The init process then signals the command's children too, as a terminal would.
    "TINI_KILL_PROCESS_GROUP": "1",
    "USER": layout.ACCOUNT,
    "HOME": f"{layout.CACHE}/home",
    # Without graphics, the container toolkit leaves out the driver's EGL and OpenGL.
    "NVIDIA_DRIVER_CAPABILITIES": "compute,utility,graphics",
}


class DockerBackend(ImageBackend):
    def __init__(
        self,
        name: str,
        project: Project,
        network: Network,
        tag: str | None,
        base_image: str | None,
        container_network: str | None,
    ) -> None:
        tag = layout.checked_name(tag, "--tag") if tag is not None else _default_tag(project.root)
        super().__init__(name, project, network, tag, base_image and layout.checked_name(base_image, "--base-image"))
        self.container_network = container_network

    @cached_property
    def engine(self) -> Engine:
        return connect(self.name)

    def _find(self) -> Image | None:
        with engine_errors(self.name):
            found = self.engine.image(self.location)
        return self._described(found) if found else None

    def _described(self, found: Inspection) -> Image:
        config = found["Config"]
        label = (config.get("Labels") or {}).get(LABEL)
        state = State.read(label, int(datetime.fromisoformat(found["Created"]).timestamp() * 1e9)) if label else None
        on_path = any(entry.startswith("PATH=") and layout.PREFIX in entry for entry in config.get("Env") or ())
        return Image(found["Id"], state, self.engine.is_ours(found), on_path)

    def _make(self, lock: Lock, state: State, rebuild: Collection[str]) -> Report:
        with engine_errors(self.name):
            previous = self._find()
            builder = ImageBuilder(self.engine, lock, self.project.root, self.network, self.container_network, rebuild)
            built = builder.build(state.base_image, {LABEL: msgspec.json.encode(state).decode()})
            report = builder.report
            if not report or self.engine.may_have_gpus:
                verified = self._verify(self._described(self.engine.inspect(built)))
                report = replace(verified, built=report.built if report else ())
            self.engine.tag(built, self.location)
            if previous:
                self.engine.discard(previous.id)
            return report

    def _delete(self) -> None:
        with engine_errors(self.name):
            self.engine.remove(self.location)

    def _attach(self, image: Image, command: Sequence[str]) -> int:
        terminal = streams.wants_terminal()
        spec = Spec(image.id, command, stdin=True, terminal=terminal)
        return self._in_container(
            image, spec, lambda container: streams.run_attached(self.engine, container, terminal=terminal)
        )

    def _ask(
        self, image: Image, command: Sequence[str], what: str, mounts: Sequence[Mount] = (), files: Files | None = None
    ) -> Any:
        spec = Spec(image.id, command, [*mounts, *([Mount(None, layout.SECRETS)] if files else [])], files or {})
        return self._in_container(image, spec, lambda container: streams.run_tool(self.engine, container, what))

    def _in_container(self, image: Image, spec: Spec, start: Callable[[str], T]) -> T:
        with engine_errors(self.name):
            spec = replace(
                spec,
                mounts=[*self._mounts(image), *spec.mounts],
                network=self.container_network,
                as_user=True,
                entrypoint=layout.ENTRYPOINT,
                folder=self._in_workspace(Path.cwd().resolve()) or layout.WORKSPACE,
                variables=_VARIABLES | {name: os.environ[name] for name in INHERITED if name in os.environ},
            )
            if self.engine.may_have_gpus:
                try:
                    with self.engine.container(replace(spec, gpus=True)) as container:
                        return start(container)
                except APIError as error:
                    if not re.search("device driver|nvidia|GPU vendor", str(error.explanation), re.IGNORECASE):
                        raise
                    progress.note(f"The engine can't attach a GPU; it needs {self.engine.gpu_needs}. Going on without.")
            with self.engine.container(spec) as container:
                return start(container)


def _default_tag(root: Path) -> str:
    """Two projects in folders of one name get different images."""
    words = re.findall(r"[a-z0-9]+", root.name.lower()[:60])
    return f"{'-'.join(['cudaenv', *words])}:{storage.digest(os.fsencode(root.resolve()))[:8]}"
