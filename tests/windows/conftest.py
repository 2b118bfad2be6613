import os
from pathlib import Path

import pytest
from support.wine import Machine


@pytest.fixture(scope="session")
def service():
    if not (folder := os.environ.get("CUDAENV_TEST_WINE")):
        reason = 'needs Wine and PowerShell: eval "$(.ci/services/wine start)"'
        pytest.fail(reason) if os.environ.get("CI") == "true" else pytest.skip(reason)
    return Path(folder)


@pytest.fixture(scope="session")
def machine(service, tmp_path_factory):
    made = Machine(service, tmp_path_factory.mktemp("windows"))
    yield made
    made.mirror.close()
