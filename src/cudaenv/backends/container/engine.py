"""The Docker engine: images, and containers that never outlive the command that made them."""

import os
import re
import signal
import socket
import tarfile
import tempfile
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Any

import docker
import msgspec
import psutil
from docker import types
from docker.errors import APIError, DockerException, NotFound
from docker.utils import parse_repository_tag

from cudaenv.backends.container import layout
from cudaenv.backends.container.layout import Files, Mount
from cudaenv.base import machine, progress, storage
from cudaenv.base.errors import ExternalError

Inspection = dict[str, Any]

# Labels pass to every image that is built on this one. A commit's comment doesn't, so it tells what is ours.
COMMENT = "Made by cudaenv"


class Spec(msgspec.Struct, frozen=True):
    """A container to make, with `files` in it. It runs `as_user` for the user's commands, and as root for a layer."""

    image: str
    command: Sequence[str]
    mounts: Sequence[Mount] = ()
    files: Files = {}
    network: str | None = None
    as_user: bool = False
    entrypoint: Sequence[str] = ()
    folder: str | None = None
    variables: Mapping[str, str] = {}
    gpus: bool = False
    stdin: bool = False
    terminal: bool = False


class Engine:
    gpu_needs = "the NVIDIA Container Toolkit"

    def __init__(self, api: docker.APIClient) -> None:
        self.api = api
        self._name_stem = f"cudaenv-{storage.digest(socket.gethostname())[:8]}"

    @cached_property
    def _info(self) -> dict[str, Any]:
        return dict(self.api.info())

    @property
    def user(self) -> str:
        """Who to be in a container, so that the files written there belong to whoever runs cudaenv."""
        rootless = "name=rootless" in (self._info.get("SecurityOptions") or ())
        return "0:0" if rootless or not hasattr(os, "getuid") else f"{os.getuid()}:{os.getgid()}"

    @property
    def groups(self) -> list[int]:
        return os.getgroups() if self.user != "0:0" else []

    @property
    def may_have_gpus(self) -> bool:
        """The container toolkit often registers no runtime, so the only sure test is to ask for a GPU."""
        return "nvidia" in (self._info.get("Runtimes") or ()) or bool(machine.local_gpus())

    def image(self, name: str) -> Inspection | None:
        try:
            return self.inspect(name)
        except NotFound:
            return None

    def inspect(self, name: str) -> Inspection:
        return dict(self.api.inspect_image(name))  # type: ignore[no-untyped-call]

    def is_ours(self, image: Inspection) -> bool:
        return image.get("Comment") == COMMENT

    def child_of(self, parent: str, label: str) -> str | None:
        """The newest image that has this label, and was made from that one. Podman writes ids with no sha256:."""
        found = [self.inspect(image["Id"]) for image in self.api.images(all=True, filters={"label": label})]
        children = [image for image in found if image["Parent"].rpartition(":")[2] == parent.rpartition(":")[2]]
        return str(max(children, key=lambda image: image["Created"])["Id"]) if children else None

    def commit(self, container: str, config: dict[str, Any]) -> str:
        return str(self.api.commit(container, message=COMMENT, conf=config)["Id"])

    def tag(self, image: str, name: str) -> None:
        self.api.tag(image, *parse_repository_tag(name), force=True)

    def remove(self, name: str) -> None:
        self.api.remove_image(name)

    def discard(self, image: str) -> None:
        """With the layers that no other image has. One that is in use, or has a name, stays."""
        if (found := self.image(image)) and self.is_ours(found) and not found["RepoTags"]:
            with suppress(APIError):
                self.remove(image)

    def pull(self, name: str, architecture: str) -> None:
        progress.step(f"Pulling {name}")
        try:
            for event in self.api.pull(name, platform=f"linux/{architecture}", stream=True, decode=True):
                if "error" in event:
                    raise DockerException(event["error"])
                progress.tick(f"{name}: {event.get('status', '')} {event.get('progress', '')}")
        except DockerException as error:
            raise ExternalError(
                f"Can't pull the base image {name}: {getattr(error, 'explanation', None) or error}",
                "Check the name and the engine's network, or name an image that it has with --base-image.",
            ) from None

    @contextmanager
    def container(self, spec: Spec) -> Iterator[str]:
        """One that has yet to start."""
        self._remove_orphans()
        name = f"{self._name_stem}-{os.getpid()}-{uuid.uuid4().hex[:8]}"
        try:
            self._create(name, spec)
            # Each volume is filled apart. Podman would put its files under it, in the layer, if they were sent to /.
            rest = dict(spec.files)
            for place in (*(f"{mount.target}/" for mount in spec.mounts if not mount.source), "/"):
                if files := {path.removeprefix(place): rest.pop(path) for path in list(rest) if path.startswith(place)}:
                    self._put(name, place, files)
            yield name
        finally:
            before = signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second Ctrl-C mustn't cut this short.
            try:
                self._remove(name)
            finally:
                signal.signal(signal.SIGINT, before)

    def _create(self, name: str, spec: Spec) -> None:
        mounts = [
            types.Mount(target, str(source) if source else None, "bind" if source else "volume", read_only)
            for source, target, read_only in spec.mounts
        ]
        host: dict[str, Any] = {"mounts": mounts, "network_mode": spec.network}
        if spec.as_user:
            host |= {"shm_size": f"{layout.SHARED_MEMORY_GB}g", "group_add": self.groups, "init": True}
        if spec.gpus:
            host["device_requests"] = [types.DeviceRequest(count=-1, capabilities=[["gpu"]])]
        self.api.create_container(
            spec.image,
            list(spec.command),
            name=name,
            host_config=self.api.create_host_config(**host),
            entrypoint=list(spec.entrypoint) or [""],
            user=self.user if spec.as_user else "0",
            working_dir=spec.folder,
            environment=dict(spec.variables),
            stdin_open=spec.stdin,
            tty=spec.terminal,
            use_config_proxy=spec.as_user,  # A saved layer would keep the client's proxies, logins and all.
        )

    def _remove(self, container: str) -> None:
        with suppress(APIError):  # It was never made, or another command is removing it.
            self.api.remove_container(container, v=True, force=True)

    def _remove_orphans(self) -> None:
        """Those of a cudaenv that was killed outright."""
        for found in self.api.containers(all=True, filters={"name": self._name_stem}):
            owner = re.fullmatch(rf"/{self._name_stem}-(\d+)-\w+", found["Names"][0])
            if owner and not psutil.pid_exists(int(owner[1])):
                self._remove(found["Id"])

    def _put(self, container: str, place: str, files: Files) -> None:
        def for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
            entry.uid = entry.gid = 0
            entry.mode = 0o755 if entry.mode & 0o100 else 0o644
            return entry

        with tempfile.TemporaryFile(dir=storage.section("tmp")) as stream:
            with tarfile.open(fileobj=stream, mode="w") as archive:
                for target, content in files.items():
                    if isinstance(content, Path):
                        archive.add(content.resolve(), target, filter=for_anyone)
                    else:
                        entry = tarfile.TarInfo(target)
                        entry.size = len(content)
                        archive.addfile(entry, BytesIO(content))
            stream.seek(0)
            self.api.put_archive(container, place, stream)

    def files_in(self, container: str, path: str) -> Iterator[tuple[Path, bytes]]:
        """The plain files at or under `path`, named from its last part on."""
        with suppress(NotFound), tempfile.TemporaryFile(dir=storage.section("tmp")) as stream:
            stream.writelines(self.api.get_archive(container, path)[0])
            stream.seek(0)
            with tarfile.open(fileobj=stream) as archive:
                for entry in archive:
                    if entry.isfile() and (file := archive.extractfile(entry)):
                        yield Path(entry.name), file.read()
