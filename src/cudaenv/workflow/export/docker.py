"""A Dockerfile, the files that it copies, and a dev container that uses it."""

import json
import os
import re
from pathlib import Path

from cudaenv.backends.container import layout
from cudaenv.backends.container.kit import kit_files, source_copies, team_headers
from cudaenv.backends.container.layers import download_layers
from cudaenv.base import paths, progress
from cudaenv.base.errors import InputError
from cudaenv.lock.model import Lock, Source
from cudaenv.workflow.export import files

SUPPORT = ".cudaenv-docker"
SECRETS = ("pip", "uv", "condarc", "netrc", "ca", "variables")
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
        f"FROM --platform=linux/{layout.architecture(lock.plan.platform, lock.request)} $BASE_IMAGE AS cudaenv",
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
    lines += [f"COPY {SUPPORT}/data {layout.DATA}"] if team_headers(lock) else []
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
    if hidden := [name for name in (paths.LOCK_FILE, f"{SUPPORT}/kit") if _is_ignored(name, root)]:
        raise InputError(
            f".dockerignore hides {' and '.join(hidden)} from the build.",
            f"End it with the lines !{paths.LOCK_FILE} and !{SUPPORT}, then export again.",
        )
    snapshots = [source for source in lock.sources if source.path and not _in_context(source, root)]
    source_copies(lock.sources, root)  # It refuses one that is gone.
    copied: layout.Files = {**kit_files(), **source_copies(snapshots, root), **team_headers(lock)}
    files.write_support(folder, copied, layout.ROOT, "the copy of cudaenv that the build runs", ("sources", "data"))
    if own_dockerfile and files.is_replaceable(folder / "Dockerfile"):
        files.write(folder / "Dockerfile", own_dockerfile)
    for source in snapshots:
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
        "runArgs": [f"--shm-size={layout.SHARED_MEMORY_GB}g"],
        "customizations": {
            "cudaenv": {"note": files.NOTICE},
            "vscode": {"settings": {"python.defaultInterpreterPath": f"{layout.PREFIX}/bin/python"}},
        },
    }
    return json.dumps(settings, indent=2) + "\n"
