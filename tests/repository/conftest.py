from pathlib import Path

import pytest
from support.packages import write_files

from cudaenv.base import progress
from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.fetch import Network
from cudaenv.lock.project import Project
from cudaenv.request import Request
from cudaenv.workflow import create
from cudaenv.workflow.requests import Asked, assemble


class Folder:
    """The current folder, where commands run in this process. `said` has their notes."""

    def __init__(self, root: Path):
        self.root, self.project, self.said = root, Project(root), ""

    def hear(self, _, text):
        self.said += f"{text}\n"

    def write(self, files):
        write_files(self.root, files)

    def asked(self, r=None, gpu="a100", **keys):
        keys = {key: tuple(value) if isinstance(value, list) else value for key, value in keys.items()}
        return Asked(Request(gpu=(gpu,), **keys), None, (Path(r),) if r else ())

    def assemble(self, **keys):
        return assemble(self.asked(**keys), self.project, Catalog())

    def declared(self, files=(), repo=".", **keys):
        """What --repo finds among these files."""
        self.write(dict(files))
        return self.assemble(repo=repo, **keys).declared.request

    def refusal(self, files=(), **keys):
        with pytest.raises(InputError) as caught:
            self.declared(files, **keys)
        return f"{caught.value.message} {caught.value.hint}".replace(f"{self.root}/", "")

    def lock(self, files=(), index=None, **keys):
        self.write(dict(files))
        _, locked = create.lock(self.asked(**keys), Network(torch_index=index), upgrade=False)
        self.said += "\n".join(locked.plans[0].resolution.notes)
        return locked.file.main


@pytest.fixture
def here(tmp_path, monkeypatch):
    folder = Folder(tmp_path / "paper")
    folder.root.mkdir()
    monkeypatch.chdir(folder.root)
    monkeypatch.setattr("cudaenv.base.machine.local_gpus", list)
    monkeypatch.setattr(progress, "_listeners", [folder.hear])
    return folder
