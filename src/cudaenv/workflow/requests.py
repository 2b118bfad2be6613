"""Puts one request together from cudaenv.yaml, other files, the flags and this machine."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cudaenv.base import machine, progress
from cudaenv.base.errors import InputError
from cudaenv.base.redact import without_login
from cudaenv.base.versions import matches
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu
from cudaenv.lock.model import Lock
from cudaenv.lock.project import Project, rebased
from cudaenv.request import Declared, Request, parse_wish
from cudaenv.request.asks import entries_by_key
from cudaenv.request.file import read_request
from cudaenv.request.model import DEFAULT_PLATFORM


class Asked(NamedTuple):
    """What a command line gives: the request's flags, -f and -r."""

    flags: Request = Request()
    file: Path | None = None
    requirements: tuple[Path, ...] = ()


class Assembled(NamedTuple):
    """`request` is for cudaenv.yaml. `logins` holds the credentials that were taken out of its URLs."""

    request: Request
    logins: dict[str, str]
    declared: Declared | None = None


def assemble(asked: Asked, project: Project, catalog: Catalog, *, to_save: bool = True) -> Assembled:
    imported, origins = _imported(asked.requirements, project, catalog)
    typed = rebased(_with_relative_repo(asked.flags), Path.cwd(), project.root)
    flags = imported.updated_with(typed)

    base = _base(asked.file, project, to_save)
    request = base.updated_with(flags)
    kept = [text for text in (*base.pkg, *base.editable) if text in (*request.pkg, *request.editable)]
    if (kept := [text for text in kept if text not in (*flags.pkg, *flags.editable)]) and (flags.pkg or flags.editable):
        progress.note(
            f"Keeping {', '.join(kept)} from {asked.file or project.request_file.name}; "
            "`cudaenv remove NAME` drops one."
        )
    request = _with_toolkit_version(request, project, bool(flags.cuda) or not flags.toolkit)
    request = _with_this_machine(request, catalog, is_new=base == Request())
    origins = _earlier_origins(request, project) | origins
    movable = {key: file for key, file in origins.items() if key not in entries_by_key(typed)}
    return _with_declarations(request, movable, project, catalog)


def reassemble(request: Request, project: Project, catalog: Catalog) -> Assembled:
    """For a request that is complete as it stands, such as cudaenv.yaml's less a package."""
    return _with_declarations(request, _earlier_origins(request, project), project, catalog)


def without_packages(project: Project, request: Request, names: Sequence[str]) -> Request:
    """For `remove NAME`. What a repository declares can't be taken from its files, so it is put under `without`."""
    lock = project.lock().main if project.lock_file.exists() else None
    real_names = {source.path: source.name for source in lock.sources} if lock else {}
    declared = lock.declared.request if lock and lock.declared and request.repo else Request()
    dropped, without = set(), list(request.without)
    for name in names:
        key = parse_wish(name).key[0]
        own, theirs = (
            [wish for wish in each.wishes() if key in (wish.key[0], wish.name, wish.path and real_names.get(wish.path))]
            for each in (request, declared)
        )
        of_conda = [key] if f"conda:{name}" in entries_by_key(declared) else []
        if not (own or theirs or of_conda):
            listed = ", ".join(wish.text for wish in (*request.wishes(), *declared.wishes())) or "no package"
            raise InputError(f"{name} isn't in {project.request_file.name}.", f"It has {listed}.")
        dropped |= {wish.text for wish in own}
        without += [real_names.get(wish.path, wish.name) if wish.path else wish.name for wish in theirs] + of_conda
    kept = {key: tuple(text for text in getattr(request, key) if text not in dropped) for key in ("pkg", "editable")}
    return request.replace(**kept, without=tuple(dict.fromkeys(without)))


def changed_declarations(project: Project, lock: Lock) -> list[str]:
    """The repository's files that now ask for something else than was locked. Says nothing, and needs no network."""
    if not (lock.request.repo and lock.declared):
        return []
    from cudaenv.request.repository import read_repository

    then, now = lock.declared, read_repository(lock.request, project.root, Catalog()).declared
    before, after = entries_by_key(then.request), entries_by_key(without_logins(now.request, aloud=False).request)
    changed = [key for key in sorted({*before, *after}) if before.get(key) != after.get(key)]
    files = (now.origins.get(key) or then.origins.get(key) or "the repository" for key in changed)
    return list(dict.fromkeys(files))


def _imported(files: Sequence[Path], project: Project, catalog: Catalog) -> tuple[Request, dict[str, str]]:
    """What the files of -r ask for, and the file of each pin."""
    if not files:
        return Request(), {}
    from cudaenv.request.foreign import read_foreign

    request, origins, notes = read_foreign(files, catalog)
    for note in notes:
        progress.note(note)
    inside = {file: Path(os.path.relpath(file, project.root)) for file in origins.values()}
    shown = {file: file.name if ".." in path.parts else path.as_posix() for file, path in inside.items()}
    return rebased(request, Path.cwd(), project.root), {key: shown[file] for key, file in origins.items()}


def _with_relative_repo(flags: Request) -> Request:
    """`--repo $PWD` would put this machine's path in both files."""
    if not flags.repo or not os.path.isabs(folder := os.path.expanduser(flags.repo)):  # noqa: PTH111, PTH117
        return flags
    return flags.replace(repo=Path(os.path.relpath(os.path.realpath(folder))).as_posix())


def _earlier_origins(request: Request, project: Project) -> dict[str, str]:
    """A pin that came from -r stays movable until someone edits it."""
    try:
        lock = project.lock().main
    except InputError:  # There is none, or it is about to be replaced.
        return {}
    before, now = entries_by_key(lock.request), entries_by_key(request)
    origins = lock.declared.origins if lock.declared else {}
    of_repository = entries_by_key(lock.declared.request) if lock.declared else {}
    return {
        key: file
        for key, file in origins.items()
        if key in now and key not in of_repository and before.get(key) == now[key]
    }


def _with_declarations(request: Request, origins: dict[str, str], project: Project, catalog: Catalog) -> Assembled:
    declared = Declared()
    if request.repo:
        from cudaenv.request.repository import read_repository

        declared, notes = read_repository(request, project.root, catalog)
        for note in notes:
            progress.note(note)
    elif request.repo_file or request.without:
        raise InputError("--repo-file and --without choose among what a repository declares.", "Add --repo PATH.")
    own, theirs = without_logins(request), without_logins(declared.request)
    declared = Declared(theirs.request, dict(sorted((declared.origins | origins).items())), declared.date)
    return Assembled(own.request, theirs.logins | own.logins, declared if request.repo or origins else None)


def _base(file: Path | None, project: Project, to_save: bool) -> Request:
    if not file:
        return project.request() or Request()
    request = rebased(read_request(file), file.parent, project.root)
    if to_save:
        existing = project.request() or Request()
        if dropped := [
            wish.text for wish in existing.wishes() if wish.key not in {new.key for new in request.wishes()}
        ]:
            raise InputError(
                f"{project.request_file.name} has {', '.join(dropped)}, which {file} lacks and would drop.",
                f"Use another folder, or delete {project.request_file.name} first.",
            )
    return request


def _with_toolkit_version(request: Request, project: Project, cuda_is_binding: bool) -> Request:
    if not (toolkit := project.toolkit(request)):
        return request
    from cudaenv.environment.toolkit import installed_version

    version = installed_version(toolkit)
    asked = request.cuda if cuda_is_binding else None
    if asked and re.fullmatch(r"\d+(\.\d+)*", asked) and not matches(version, f"=={'.'.join(asked.split('.')[:2])}.*"):
        raise InputError(
            f"The toolkit in {toolkit} is CUDA {version}, not {asked}.",
            "Drop the CUDA version, or name another toolkit.",
        )
    return request.replace(cuda=version)


def _with_this_machine(request: Request, catalog: Catalog, is_new: bool) -> Request:
    """What is taken from this machine goes into the request, so that a colleague plans the same."""
    if not (is_new or not request.gpu):
        return request
    own_platform = machine.conda_platform()
    if not request.platform and own_platform != DEFAULT_PLATFORM and own_platform in catalog.platforms.platforms:
        request = request.replace(platform=own_platform)
    if own_platform not in request.platforms or not (local := machine.local_gpus()):
        return request
    if not request.gpu:
        request = request.replace(gpu=tuple(sorted({gpu.cc for gpu in local})))
        progress.note(f"Planning for this machine's {', '.join(sorted({gpu.name for gpu in local}))}.")
    asked = {find_gpu(name, catalog.architectures).architecture.cc for name in request.gpu}
    if not request.driver and asked <= {gpu.cc for gpu in local}:
        request = request.replace(driver=local[0].driver)
        progress.note(f"Planning for this machine's driver, {request.driver}; --driver sets another.")
    return request


def without_logins(request: Request, *, aloud: bool = True) -> Assembled:
    logins = {}
    for wish in request.wishes():
        if wish.url and without_login(wish.url) != wish.url:
            from cudaenv.fetch.git import parse_git_url

            url = parse_git_url(wish.url).repository if wish.url.startswith("git+") else wish.url.partition("#")[0]
            logins[without_login(url)] = url
    if logins and aloud:
        progress.note(
            "Credentials in a URL are used now and not stored. Later commands need git's credential helper or ~/.netrc."
        )
    return Assembled(request.replace(pkg=tuple(map(without_login, request.pkg))), logins)
