import json
from typing import NamedTuple

import pytest

from cudaenv.cli.main import invoke


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in this process, in an empty folder, on a machine with no GPU."""
    folder = tmp_path / "project"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr("cudaenv.base.machine.local_gpus", list)

    def run(*args):
        status = invoke([str(arg) for arg in args])
        return Outcome(status, *capsys.readouterr())

    return run
