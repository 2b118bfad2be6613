"""Reaches Docker or Podman, and words their failures."""

import atexit
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import docker
import requests
from docker.errors import DockerException

from cudaenv.backends.container.engine import Engine
from cudaenv.backends.container.podman import Podman
from cudaenv.base import processes, storage
from cudaenv.base.errors import ExternalError

_CONNECT_SECONDS = 20


@contextmanager
def engine_errors(program: str) -> Iterator[None]:
    try:
        yield
    except (DockerException, requests.RequestException) as error:
        reason = str(getattr(error, "explanation", None) or error).rstrip(". \n")
        hint = f"`{program} info` shows the engine's state. Run the command again: finished layers are kept."
        if "no space left" in reason.lower():
            hint = f"Free some of the engine's disk: `{program} system df` shows what fills it."
        elif "bind source path does not exist" in reason:
            hint = "The engine has to be on this machine, and be allowed to share that folder."
        raise ExternalError(f"The {program.title()} engine failed: {reason}.", hint) from None


def connect(program: str) -> Engine:
    """Podman may answer at Docker's address, so the engine is asked what it is."""
    api = _podman_api() if program == "podman" else _docker_api()
    api.timeout = None  # type: ignore[assignment]  # Saving a layer with torch takes minutes.
    is_podman = any("Podman" in part["Name"] for part in api.version().get("Components") or ())
    return Podman(api) if is_podman else Engine(api)


def _docker_api() -> docker.APIClient:
    try:
        return docker.from_env(timeout=_CONNECT_SECONDS).api
    except DockerException as error:
        place = f" at {os.environ['DOCKER_HOST']}" if os.environ.get("DOCKER_HOST") else ""
        if "Permission denied" in str(error):
            raise ExternalError(
                f"You aren't allowed to use the Docker engine{place}.",
                "Join its group (`sudo usermod -aG docker $USER`, then log in again), or use --backend podman.",
            ) from None
        raise ExternalError(
            f"Can't reach a Docker engine{place}.",
            "Start one (`sudo systemctl start docker`, or Docker Desktop), point DOCKER_HOST at one, "
            "or use --backend podman, apptainer or conda.",
        ) from None


def _podman_api() -> docker.APIClient:
    address = os.environ.get("CONTAINER_HOST") or _own_service()
    try:
        return docker.APIClient(address, timeout=_CONNECT_SECONDS)
    except DockerException:
        raise ExternalError(
            f"Can't reach Podman at {address}.",
            "Set CONTAINER_HOST to its unix:// socket. On Linux you can unset it, and cudaenv runs podman itself.",
        ) from None


@cache
def _own_service() -> str:
    """Podman has no daemon, so it serves its API for as long as this command lasts."""
    if not (program := shutil.which("podman")):
        raise ExternalError(
            "Podman isn't installed: there is no `podman` on PATH.",
            "Install it (`sudo apt install podman`, `sudo dnf install podman`), or use --backend conda.",
        )
    # A socket's path has to be short. Only its owner can enter the folder.
    folder = Path(tempfile.mkdtemp(prefix="cudaenv-", dir=os.environ.get("XDG_RUNTIME_DIR") or "/tmp"))
    socket, ended = folder / "socket", []
    command = [program, "system", "service", "--time=0", f"unix://{socket}"]
    service = threading.Thread(target=lambda: ended.append(processes.run(command)), daemon=True)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    service.start()
    while not socket.exists():
        if not service.is_alive():
            raise ExternalError(
                f"Podman can't serve its API: {ended[0].output.strip()[-500:]}",
                "`podman info` shows what is wrong. With a Podman machine, set CONTAINER_HOST to its socket.",
            )
        time.sleep(storage.WAIT_SECONDS / 10)
    return f"unix://{socket}"
