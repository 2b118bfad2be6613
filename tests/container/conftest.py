"""The engine is the one that `.ci/services/docker start` names. No test looks for another."""

import os
import signal
from collections.abc import Iterator

import docker
import pytest


@pytest.fixture(scope="session")
def base_image() -> str:
    if not (os.environ.get("DOCKER_HOST") and (name := os.environ.get("CUDAENV_TEST_BASE_IMAGE"))):
        reason = 'needs an engine: eval "$(.ci/services/docker start)"'
        pytest.fail(reason) if os.environ.get("CI") == "true" else pytest.skip(reason)
    return name


@pytest.fixture(scope="session")
def engine(base_image: str) -> Iterator[docker.DockerClient]:
    client = docker.from_env(timeout=1800)
    yield client
    client.close()


@pytest.fixture(scope="session", autouse=True)
def _interruptible() -> Iterator[None]:
    """A shell starts a background job with SIGINT ignored, and the commands under test would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
