"""Where things are in an image. The scripts in scripts/ name the same places."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import msgspec

from cudaenv.base import machine, paths, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.lock.model import Source
from cudaenv.request import Request
from cudaenv.request.model import DEFAULT_PLATFORM

ROOT = "/opt/cudaenv"
KIT = f"{ROOT}/kit"
LOCKS = f"{ROOT}/locks"
LOCK = f"{LOCKS}/{paths.LOCK_FILE}"
DATA = f"{ROOT}/data"
SOURCES = f"{ROOT}/sources"
PREFIX = f"{ROOT}/env"
GENERATED = f"{PREFIX}/etc/cudaenv"
JIT = f"{GENERATED}/jit"
CACHE = "/var/cache/cudaenv"
SECRETS = "/run/secrets"
WORKSPACE = "/workspace"
MOUNTS = "/mnt/cudaenv"

SETUP = ("sh", f"{KIT}/setup.sh")
ENTRYPOINT = ("/bin/sh", f"{KIT}/enter.sh")
SHELL = ("bash", "--rcfile", f"{GENERATED}/bashrc")
ACCOUNT = "cudaenv"
# For a build that is lent this machine's own cache: where that is mounted, and the sources that it mustn't serve.
CACHE_VARIABLE = "CUDAENV_IMAGE_CACHE"
REBUILD_VARIABLE = "CUDAENV_IMAGE_REBUILD"
# A ceiling, not a reservation. Docker's own 64 MB is too little for torch's data loaders.
SHARED_MEMORY_GB = 8

_NAME_PART = r"[a-z0-9]+(?:(?:\.|__?|-+)[a-z0-9]+)*"
_IMAGE_NAME = rf"(?:[A-Za-z0-9][\w.-]*(?::\d+)?/)?{_NAME_PART}(?:/{_NAME_PART})*(?::\w[\w.-]{{0,127}})?"


# By their paths in a container.
Files = Mapping[str, bytes | Path]


class Mount(NamedTuple):
    """With no `source` it is a volume, which goes with its container and is no part of an image made from that."""

    source: Path | None
    target: str
    read_only: bool = False


class Defaults(msgspec.Struct, frozen=True):
    base_image: str
    architectures: dict[str, str]
    system_libraries: dict[str, str]
    loaded_by_name: dict[str, tuple[str, ...]]


@cache
def defaults() -> Defaults:
    return yamlfile.load(paths.SHIPPED_DATA / "container.yaml", Defaults)


def platform_among(offered: Sequence[str]) -> str:
    """The Linux of this machine's processor, or else any that an image can have."""
    own = "linux-aarch64" if machine.conda_platform().endswith(("aarch64", "arm64")) else DEFAULT_PLATFORM
    return own if own in offered else next((name for name in offered if name in defaults().architectures), offered[0])


def architecture(platform: str, request: Request) -> str:
    """Docker's name for the platform's processor. Refuses a request that no image can serve."""
    if platform not in defaults().architectures:
        raise InputError(f"An image can't be made for {platform}.", "Lock with --platform linux-64 or linux-aarch64.")
    if request.toolkit:
        raise InputError(
            "The request uses an installed CUDA toolkit, which an image can't hold.",
            "Take `toolkit` out of cudaenv.yaml, so that the toolkit is locked too, or use --backend conda.",
        )
    return defaults().architectures[platform]


def checked_name(name: str, option: str) -> str:
    """A base image may be pinned by its digest."""
    digest = "(?:@sha256:[0-9a-f]{64})?" if option == "--base-image" else ""
    if len(name) > 255 or not re.fullmatch(_IMAGE_NAME + digest, name, re.ASCII):
        raise InputError(f"{option} {name!r} is not an image's name.", "Write it as NAME or NAME:TAG, in lower case.")
    return name


def step_command(step: str) -> tuple[str, ...]:
    return ("cudaenv", "sync", "--image-step", step)


def copy_of(source: Source) -> str:
    """Where the image keeps a local folder or archive."""
    folder = f"{SOURCES}/{source.name}"
    return folder if source.is_folder else f"{folder}/{source.file}"


def within_project(source: Source) -> str | None:
    """A local source's path from the project's folder, if it is in there."""
    path = posixpath.normpath(str(source.path))
    return None if PureWindowsPath(path).anchor or path.startswith("~") or path.split("/")[0] == ".." else path


def live_folder(source: Source) -> str:
    """Where a container sees the user's own copy of an editable project."""
    inner = within_project(source)
    return posixpath.normpath(f"{WORKSPACE}/{inner}") if inner else f"{MOUNTS}/{source.name}"
