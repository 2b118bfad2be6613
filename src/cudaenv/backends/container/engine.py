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
import psutil
import requests
from docker.errors import APIError, DockerException, NotFound
from docker.types import Mount

from cudaenv.base import machine, progress, storage
from cudaenv.base.errors import ExternalError

Files = Mapping[str, bytes | Path]
Image = dict[str, Any]

_CONNECT_SECONDS = 20


@contextmanager
def engine_errors() -> Iterator[None]:
    try:
        yield
    except (DockerException, requests.RequestException) as error:
        reason = str(getattr(error, "explanation", None) or error).rstrip(". \n")
        hint = "`docker info` shows the engine's state. Run the command again: finished layers are kept."
        if "no space left" in reason.lower():
            hint = "Free some of the engine's disk: `docker system df` shows what fills it."
        elif "bind source path does not exist" in reason:
            hint = "The engine has to be on this machine, and be allowed to share that folder."
        raise ExternalError(f"The Docker engine failed: {reason}.", hint) from None


def bind(folder: Path, target: str, *, read_only: bool = False) -> Mount:
    return Mount(target, str(folder), type="bind", read_only=read_only)


def volume(target: str) -> Mount:
    """Goes with its container, and is no part of an image that is made from it."""
    return Mount(target, None, type="volume")


class Engine:
    def __init__(self) -> None:
        try:
            self.api = docker.from_env(timeout=_CONNECT_SECONDS).api
        except DockerException as error:
            place = f" at {os.environ['DOCKER_HOST']}" if os.environ.get("DOCKER_HOST") else ""
            if "Permission denied" in str(error):
                raise ExternalError(
                    f"You aren't allowed to use the Docker engine{place}.",
                    "Join its group (`sudo usermod -aG docker $USER`, then log in again), or use --backend conda.",
                ) from None
            raise ExternalError(
                f"Can't reach a Docker engine{place}.",
                "Start one (`sudo systemctl start docker`, or Docker Desktop), point DOCKER_HOST at one, "
                "or use --backend conda.",
            ) from None
        self.api.timeout = None  # type: ignore[assignment]  # Saving a layer with torch takes minutes.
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
    def may_have_gpus(self) -> bool:
        """The container toolkit often registers no runtime, so the only sure test is to ask for a GPU."""
        return "nvidia" in (self._info.get("Runtimes") or ()) or bool(machine.local_gpus())

    def image(self, name: str) -> Image | None:
        try:
            return self.inspect(name)
        except NotFound:
            return None

    def inspect(self, name: str) -> Image:
        return dict(self.api.inspect_image(name))  # type: ignore[no-untyped-call]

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
    def container(
        self, image: str, command: Sequence[str], host: Mapping[str, Any], files: Files | None = None, **config: Any
    ) -> Iterator[str]:
        """A container that has yet to start, with `files` in it. `host` is its host configuration."""
        self._remove_orphans()
        name = f"{self._name_stem}-{os.getpid()}-{uuid.uuid4().hex[:8]}"
        try:
            self.api.create_container(
                image, list(command), name=name, host_config=self.api.create_host_config(**host), **config
            )
            if files:
                self._put(name, files)
            yield name
        finally:
            before = signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second Ctrl-C mustn't cut this short.
            try:
                self._remove(name)
            finally:
                signal.signal(signal.SIGINT, before)

    def _remove(self, container: str) -> None:
        with suppress(APIError):  # It was never made, or another command is removing it.
            self.api.remove_container(container, v=True, force=True)

    def _remove_orphans(self) -> None:
        """Those of a cudaenv that was killed outright."""
        for found in self.api.containers(all=True, filters={"name": self._name_stem}):
            owner = re.fullmatch(rf"/{self._name_stem}-(\d+)-\w+", found["Names"][0])
            if owner and not psutil.pid_exists(int(owner[1])):
                self._remove(found["Id"])

    def _put(self, container: str, files: Files) -> None:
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
                        entry = tarfile.TarInfo(target.lstrip("/"))
                        entry.size = len(content)
                        archive.addfile(entry, BytesIO(content))
            stream.seek(0)
            self.api.put_archive(container, "/", stream)

    def files_in(self, container: str, path: str) -> Iterator[tuple[Path, bytes]]:
        """The plain files at or under `path`, named from its last part on."""
        with suppress(NotFound), tempfile.TemporaryFile(dir=storage.section("tmp")) as stream:
            stream.writelines(self.api.get_archive(container, path)[0])
            stream.seek(0)
            with tarfile.open(fileobj=stream) as archive:
                for entry in archive:
                    if entry.isfile() and (file := archive.extractfile(entry)):
                        yield Path(entry.name), file.read()
