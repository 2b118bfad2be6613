"""A Dockerfile, the files that it copies, and a dev container that uses it."""

import json
import os
import re
import shutil
from pathlib import Path

from cudaenv.backends.container import layout
from cudaenv.backends.container.kit import kit_files, local_files
from cudaenv.backends.container.layers import download_layers
from cudaenv.base import paths, progress
from cudaenv.base.errors import InputError
from cudaenv.lock.model import Lock, Source
from cudaenv.workflow.export import files

SUPPORT = ".cudaenv-docker"
SECRETS = ("pip", "uv", "condarc", "netrc", "ca", "variables")
_ABOUT = "ABOUT"
_IGNORED = ("**/.*", "**/__pycache__", "**/*.egg-info", "**/*.cpython-*.so", "build", "dist", f"!{SUPPORT}")


def dockerfile(lock: Lock, root: Path, base_image: str | None, *, with_secrets: bool = False) -> str:
    """Its context is `root`. It reads cudaenv.lock as it builds, so it outlives most changes to that."""
    base = layout.checked_name(base_image, "--base-image") if base_image else layout.defaults().base_image
    mounts = "".join(f"--mount=type=secret,id={name} " for name in SECRETS) if with_secrets else ""
    lock_file = f"COPY {paths.LOCK_FILE} {layout.LOCKS}/"

    def run(command: tuple[str, ...]) -> str:
        return f"RUN {mounts}{' '.join(command)}"

    lines = [
        f"# {files.NOTICE}",
        f"# Exported for {lock.plan.summary}.",
        f"# Run `docker build .` in the folder that has {paths.LOCK_FILE} and {SUPPORT}/.",
        f"ARG BASE_IMAGE={base}",
        f"FROM --platform=linux/{layout.architecture(lock.request)} $BASE_IMAGE AS cudaenv",
        "USER 0",
        f"COPY {SUPPORT}/kit {layout.KIT}",
        run(layout.SETUP),
        "",
        "# Each layer below gets only its own part of the lock, so a change of package leaves the early ones cached.",
        "FROM cudaenv AS parts",
        lock_file,
        f"RUN {' '.join(layout.step_command('split'))}",
        "",
        "FROM cudaenv",
    ]
    for name in download_layers(lock):
        lines += [f"COPY --from=parts {layout.LOCKS}/{name}.lock {layout.LOCKS}/", run(layout.step_command(name))]
    for source in lock.sources:
        if source.path:
            origin = _in_context(source, root) or _snapshot(source)
            lines.append(f"COPY {json.dumps([_literal(origin), layout.copy_of(source)], ensure_ascii=False)}")
    lines += [
        lock_file,
        run(layout.step_command("sources")),
        "",
        f"ENV PATH={layout.PREFIX}/bin:$PATH",
        f"WORKDIR {layout.WORKSPACE}",
        f"SHELL {json.dumps([*layout.ENTRYPOINT, '/bin/sh', '-c'])}",
        f"ENTRYPOINT {json.dumps(layout.ENTRYPOINT)}",
        f"CMD {json.dumps(layout.SHELL)}",
    ]
    return "\n".join(lines) + "\n"


def _literal(path: str) -> str:
    """COPY expands variables, removes quotes and matches wildcards, even in its JSON form."""
    return re.sub(r"""[$"'\\]""", r"\\\g<0>", re.sub(r"[*?[]", r"[\g<0>]", path))


def _in_context(source: Source, root: Path) -> str | None:
    """The path that COPY can take it from, unless it lies outside the project or .dockerignore hides it."""
    inner = layout.within_project(source)
    if not inner or "\\" in inner or not paths.local(root, inner).is_relative_to(root.resolve()):
        return None
    return None if inner != "." and _is_ignored(inner, root) else inner


def _snapshot(source: Source) -> str:
    return layout.copy_of(source).replace(layout.ROOT, SUPPORT, 1)


def _is_ignored(path: str, root: Path) -> bool:
    from docker.utils.build import PatternMatcher

    file = root / ".dockerignore"
    lines = (
        _IGNORED if files.is_replaceable(file) else file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    )
    return bool(PatternMatcher([line for line in lines if not line.startswith("#")]).matches(path))  # type: ignore[arg-type]


def write_support(lock: Lock, root: Path, own_dockerfile: str | None = None) -> None:
    """What the Dockerfile copies. `own_dockerfile` is kept with it, for a dev container."""
    folder = root / SUPPORT
    if folder.exists() and not ((folder / _ABOUT).is_file() and files.is_replaceable(folder / _ABOUT)):
        raise InputError(f"{folder} exists, and cudaenv didn't make it.", "Move it away. Nothing was changed.")
    if hidden := [name for name in (paths.LOCK_FILE, f"{SUPPORT}/kit") if _is_ignored(name, root)]:
        raise InputError(
            f".dockerignore hides {' and '.join(hidden)} from the build.",
            f"End it with the lines !{paths.LOCK_FILE} and !{SUPPORT}, then export again.",
        )
    snapshots = [source for source in lock.sources if source.path and not _in_context(source, root)]
    for source in lock.sources:
        if source.path and not paths.local(root, source.path).exists():
            raise InputError(f"{source.name} is locked as {source.path}, which doesn't exist.", "Restore it.")

    files.write(folder / _ABOUT, f"{files.MARK}, for `docker build`. Each export replaces kit/ and sources/.\n")
    files.write(folder / ".gitattributes", "* -text\n")  # The scripts fail with Windows' line ends.
    for part in ("kit", "sources"):
        shutil.rmtree(folder / part, ignore_errors=True)
    for name, content in kit_files().items():
        files.write(folder / "kit" / name, content)
    if own_dockerfile and files.is_replaceable(folder / "Dockerfile"):
        files.write(folder / "Dockerfile", own_dockerfile)
    progress.note(f"Wrote {folder}: the copy of cudaenv that the build runs. Keep it with the Dockerfile.")
    for source in snapshots:
        for target, file in local_files(paths.local(root, source.path), _snapshot(source)).items():
            (root / target).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, root / target)
        progress.note(f"The build can't see {source.path}, so it gets a copy. Export again when that changes.")
    _write_dockerignore(root)


def _write_dockerignore(root: Path) -> None:
    if files.is_replaceable(file := root / ".dockerignore"):
        files.write(file, files.commented([files.NOTICE]) + "".join(f"{pattern}\n" for pattern in _IGNORED))
        progress.note(f"Wrote {file}, which keeps environments and hidden files out of the build.")
    elif not _is_ignored(paths.DEFAULT_PREFIX, root):
        progress.note(f"Add {paths.DEFAULT_PREFIX} to your .dockerignore, or each build will upload that environment.")


def devcontainer(lock: Lock, root: Path, output: Path | None) -> str:
    """Without `output`, its paths are right for .devcontainer/devcontainer.json."""
    folder = output.resolve().parent if output else root.resolve() / ".devcontainer"
    context = Path(os.path.relpath(root.resolve(), folder))
    settings = {
        "name": f"cudaenv: {lock.plan.summary}",
        "build": {"dockerfile": (context / SUPPORT / "Dockerfile").as_posix(), "context": context.as_posix()},
        "workspaceMount": f"type=bind,source=${{localWorkspaceFolder}},target={layout.WORKSPACE}",
        "workspaceFolder": layout.WORKSPACE,
        "hostRequirements": {"gpu": "optional"},
        "remoteUser": layout.ACCOUNT,
        "runArgs": [f"--shm-size={layout.SHARED_MEMORY}"],
        "customizations": {
            "cudaenv": {"note": files.NOTICE},
            "vscode": {"settings": {"python.defaultInterpreterPath": f"{layout.PREFIX}/bin/python"}},
        },
    }
    return json.dumps(settings, indent=2) + "\n"
