"""The engines are those that .ci/services/ starts and names. No test looks for another."""

import os
import signal
import subprocess
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

import docker
import pytest
from support.mirror import Mirror
from support.packages import conda_package


@pytest.fixture(scope="session")
def service() -> Callable[[str, str], str]:
    """The value of a variable that a service sets."""

    def value(name: str, variable: str) -> str:
        if not os.environ.get(variable):
            reason = f'needs eval "$(.ci/services/{name} start)"'
            pytest.fail(reason) if os.environ.get("CI") == "true" else pytest.skip(reason)
        return os.environ[variable]

    return value


@pytest.fixture(scope="session")
def base_image(service) -> str:
    service("docker", "DOCKER_HOST")
    return service("docker", "CUDAENV_TEST_BASE_IMAGE")


@pytest.fixture(scope="module", params=["docker", pytest.param("podman", marks=pytest.mark.system)])
def backend(request) -> str:
    return request.param


@pytest.fixture(scope="module")
def engine(backend, service, base_image) -> Iterator[docker.DockerClient]:
    """For a test to look into the engine. cudaenv starts a Podman service of its own, on the same storage."""
    if backend == "docker":
        client = docker.from_env(timeout=1800)
        yield client
        client.close()
        return
    state = Path(service("podman", "CUDAENV_TEST_PODMAN"))
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        patch.setenv("CONTAINERS_CONF", str(state / "containers.conf"))
        patch.setenv("CONTAINERS_STORAGE_CONF", str(state / "storage.conf"))
        patch.delenv("CONTAINER_HOST", raising=False)
        socket = Path(folder, "socket")
        with subprocess.Popen(["podman", "system", "service", "--time=0", f"unix://{socket}"]) as process:
            while not socket.exists():
                assert process.poll() is None
                time.sleep(0.05)
            client = docker.DockerClient(f"unix://{socket}", timeout=1800)
            yield client
            client.close()
            process.terminate()


@pytest.fixture(scope="module")
def image_mirror() -> Iterator[Mirror]:
    """Its Python is the base image's, which is Debian 12's. It wants a password."""
    files = {
        "bin/python": '#!/bin/bash\nexec -a "$0" /usr/bin/python3 "$@"\n',
        "pyvenv.cfg": "home = /usr/bin\ninclude-system-site-packages = false\n",
        "lib/python3.11/site-packages/README.txt": uuid.uuid4().hex,  # So that no earlier run has its layers.
    }
    mirror = Mirror()
    mirror.add(conda_package("python", "3.12.99", files=files, build="0_cpython"))
    mirror.login = f"me:{uuid.uuid4().hex}"
    yield mirror
    mirror.close()


@pytest.fixture(scope="session", autouse=True)
def _interruptible() -> Iterator[None]:
    """A shell starts a background job with SIGINT ignored, and the commands under test would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
