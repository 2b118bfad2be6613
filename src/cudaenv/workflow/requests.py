"""Puts one request together from cudaenv.yaml, other files, the flags and this machine."""

import re
from pathlib import Path
from typing import NamedTuple

from cudaenv.base import machine, progress
from cudaenv.base.errors import InputError
from cudaenv.base.redact import without_login
from cudaenv.base.versions import matches
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu
from cudaenv.lock.project import Project, rebased
from cudaenv.request import Declared, Request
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
    here, flags = Path.cwd(), asked.flags
    if asked.requirements:
        from cudaenv.request.foreign import read_foreign

        imported = Request()
        for file in asked.requirements:
            imported = imported.updated_with(read_foreign(file))
        flags = imported.updated_with(flags)
    flags = rebased(flags, here, project.root)

    base = _base(asked.file, project, to_save)
    request = base.updated_with(flags)
    kept = [text for text in (*base.pkg, *base.editable) if text in (*request.pkg, *request.editable)]
    if (kept := [text for text in kept if text not in (*flags.pkg, *flags.editable)]) and (flags.pkg or flags.editable):
        progress.note(
            f"Keeping {', '.join(kept)} from {asked.file or project.request_file.name}; "
            "`cudaenv remove NAME` drops one."
        )
    request = _with_toolkit_version(request, project, bool(flags.cuda) or not flags.toolkit)
    return without_logins(_with_this_machine(request, catalog, is_new=base == Request()))


def reassemble(request: Request, project: Project, catalog: Catalog) -> Assembled:
    """For a request that is complete as it stands, such as cudaenv.yaml's less a package."""
    return without_logins(request)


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


def without_logins(request: Request) -> Assembled:
    logins = {}
    for wish in request.wishes():
        if wish.url and without_login(wish.url) != wish.url:
            from cudaenv.fetch.git import parse_git_url

            url = parse_git_url(wish.url).repository if wish.url.startswith("git+") else wish.url.partition("#")[0]
            logins[without_login(url)] = url
    if logins:
        progress.note(
            "Credentials in a URL are used now and not stored. Later commands need git's credential helper or ~/.netrc."
        )
    return Assembled(request.replace(pkg=tuple(map(without_login, request.pkg))), logins)
