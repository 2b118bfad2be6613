from pathlib import Path

import pytest
from support.packages import write_files

from cudaenv.base import progress
from cudaenv.fetch import Network
from cudaenv.lock.project import Project
from cudaenv.request import Request
from cudaenv.workflow import locking
from cudaenv.workflow.requests import Assembled


class Locker:
    """Locks in this process, against the local mirror. `said` has the steps and notes."""

    def __init__(self, root: Path):
        self.root, self.said = root, []

    def write(self, files):
        write_files(self.root, files)

    def locked(self, gpu="a100", *, declared=None, previous=None, torch_index=None, **keys):
        request = Request(gpu=(gpu,), **{key: tuple(v) if isinstance(v, list) else v for key, v in keys.items()})
        assembled = Assembled(request, {}, declared)
        return locking.lock(Project(self.root), assembled, Network(torch_index=torch_index), previous)

    def __call__(self, *args, **keys):
        return self.locked(*args, **keys).file.main


@pytest.fixture
def lock(mirror, tmp_path, monkeypatch):
    locker = Locker(tmp_path)
    monkeypatch.setattr(progress, "_listeners", [lambda _, text: locker.said.append(text)])
    return locker
