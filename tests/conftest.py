"""Keeps tests away from the developer's cache and settings, and from every host that they must not contact."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")

from support.command import Cudaenv  # noqa: E402
from support.mirror import Mirror  # noqa: E402
from support.packages import write_files  # noqa: E402

_MACHINE_SETTING = re.compile(r"(PIP_|UV_|CONDA|MAMBA_|XDG_|NETRC|MAX_JOBS|\w+_PROXY$)", re.IGNORECASE)
_SLOW_MARKERS = ("real", "docker", "system")
_locked_files: dict[str, bytes] = {}


def _is_slow(test: pytest.Item) -> bool:
    return any(map(test.get_closest_marker, _SLOW_MARKERS))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Files with slow tests go first, so that no worker is left alone with one at the end."""
    slow = {test.path for test in items if _is_slow(test)}
    items.sort(key=lambda test: test.path not in slow)


@pytest.fixture(scope="session", autouse=True)
def nowhere(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Path]:
    """For every test, PyTorch's index, the publishers, the nvidia channel and GitHub are this empty folder."""
    folder, settings = tmp_path_factory.mktemp("nowhere"), tmp_path_factory.mktemp("settings") / "mambarc"
    settings.write_text(f"custom_channels:\n  nvidia: {folder.as_uri()}\n")
    variables = {
        "CUDAENV_CACHE_DIR": os.environ.get("CUDAENV_CACHE_DIR") or tmp_path_factory.mktemp("shared-cache"),
        "CUDAENV_TORCH_INDEX": folder.as_uri(),
        "CUDAENV_PUBLISHERS": folder.as_uri(),
        "MAMBARC": settings,
        **_github_at(folder),
    }
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("CUDAENV_") and "_TEST_" not in name]:
            patch.delenv(name)
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # Each command would compile all its imports.
        for name, value in variables.items():
            patch.setenv(name, str(value))
        yield folder


@pytest.fixture(autouse=True)
def _isolated(
    request: pytest.FixtureRequest, nowhere: Path, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[None]:
    """A home, a cache and no network of its own. Marked tests keep the machine's, and share a cache."""
    with pytest.MonkeyPatch.context() as patch:
        if not _is_slow(request.node):
            home = tmp_path_factory.mktemp("home")
            for name in list(filter(_MACHINE_SETTING.match, os.environ)):
                patch.delenv(name)
            patch.setenv("HOME", str(home))
            patch.setenv("CUDAENV_CACHE_DIR", str(home / "cache"))
            patch.setenv("PIP_CONFIG_FILE", os.devnull)
            patch.setenv("UV_NO_CONFIG", "1")
            patch.setenv("PIP_INDEX_URL", nowhere.as_uri())
            patch.setenv("CONDA_CHANNEL_ALIAS", nowhere.as_uri())
        yield


def _github_at(folder: Path) -> dict[str, str]:
    return {
        "GIT_CONFIG_COUNT": "1",
        "GIT_CONFIG_KEY_0": f"url.{folder}/.insteadOf",
        "GIT_CONFIG_VALUE_0": "https://github.com/",
    }


@pytest.fixture
def github(tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A folder whose OWNER/NAME repositories git takes for GitHub's."""
    folder = tmp_path_factory.mktemp("github")
    for name, value in _github_at(folder).items():
        monkeypatch.setenv(name, value)
    return folder


@pytest.fixture
def mirror(monkeypatch: pytest.MonkeyPatch) -> Iterator[Mirror]:
    """A fresh local mirror, which cudaenv is set to use."""
    server = Mirror()
    for name, value in server.variables().items():
        monkeypatch.setenv(name, value)
    yield server
    server.close()


@pytest.fixture
def locked(cudaenv: Cudaenv, mirror: Mirror, tmp_path: Path) -> Path:
    """`cudaenv.folder` as a colleague clones it: tiny-source is locked, with no torch, and the cache is empty."""
    if not _locked_files:
        request = ("--gpu", "a100", "--torch", "none", "--pkg", "tiny-source")
        cudaenv.ok("lock", *request, env={"CUDAENV_CACHE_DIR": tmp_path / "author's cache"})
        _locked_files.update({file.name: file.read_bytes() for file in cudaenv.folder.iterdir()})
        mirror.requests.clear()
    return write_files(cudaenv.folder, _locked_files)


@pytest.fixture
def cudaenv(tmp_path: Path) -> Cudaenv:
    """The real command, run in the empty folder `cudaenv.folder`."""
    return Cudaenv(tmp_path / "project")
