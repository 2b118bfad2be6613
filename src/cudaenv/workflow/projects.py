"""Opens a project, and keeps cudaenv.yaml, cudaenv.lock and the environment in step.

The two files are replaced only once their environment has worked, and the three can't change at one stroke. So what
the files are to say is written down first. Whoever finds that note, after a kill too, completes the change or drops it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from cudaenv.backends.choice import Choice
from cudaenv.base import yamlfile
from cudaenv.fetch import Network
from cudaenv.lock.identity import lock_digest
from cudaenv.lock.project import Project
from cudaenv.request import Request

_NOTE = ".cudaenv-pending"


class _Pending(msgspec.Struct):
    """With no `choice`, no environment is waited for. `before` has the hashes of the two files as they were."""

    request: Request
    lock: bytes
    choice: Choice | None
    before: tuple[str, str]


def here() -> Project:
    return _in_step(Project(Path.cwd()))


def nearest() -> Project:
    return _in_step(Project.nearest())


def _in_step(project: Project) -> Project:
    if (project.root / _NOTE).exists():
        from cudaenv.base import storage

        # A command that is still at work will settle its own note.
        if not storage.is_held(_editor_name(project)):
            with sole_editor(project):
                pass
    return project


def _editor_name(project: Project) -> str:
    return f"project {project.root}"


@contextmanager
def sole_editor(project: Project) -> Iterator[None]:
    """Two commands that both read cudaenv.yaml and then write it would lose the first one's change."""
    from cudaenv.base import storage

    with storage.cache_entry(_editor_name(project), str(project.root)):
        _settle(project)
        yield


@contextmanager
def saving(project: Project, request: Request, lock: bytes, choice: Choice | None = None) -> Iterator[None]:
    """Saves both files as the body ends, however it does, if the chosen environment is then made from `lock`."""
    if choice and choice.prefix:
        choice = msgspec.structs.replace(choice, prefix=str(Path(choice.prefix).expanduser().resolve()))
    yamlfile.write_atomically(
        project.root / _NOTE, msgspec.json.encode(_Pending(request, lock, choice, _hashes(project)))
    )
    try:
        yield
    finally:
        _settle(project)


def save(project: Project, request: Request, lock: bytes) -> None:
    with saving(project, request, lock):
        pass


def _hashes(project: Project) -> tuple[str, str]:
    request, lock = (
        lock_digest(file.read_bytes()) if file.exists() else "" for file in (project.request_file, project.lock_file)
    )
    return request, lock


def _settle(project: Project) -> None:
    if not (note := project.root / _NOTE).exists():
        return
    with suppress(msgspec.DecodeError):
        pending = msgspec.json.decode(note.read_bytes(), type=_Pending)
        request_hash, lock_hash = _hashes(project)
        # A file that someone has changed since, by hand or with git, is newer than the note.
        if lock_hash in (pending.before[1], lock_digest(pending.lock)) and _has_worked(pending, project):
            project.save(pending.request if request_hash == pending.before[0] else None, pending.lock)
    note.unlink()


def _has_worked(pending: _Pending, project: Project) -> bool:
    return not pending.choice or pending.choice.open(project, Network()).made_from() == lock_digest(pending.lock)
