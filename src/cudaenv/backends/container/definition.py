"""Apptainer's definition files. Each copies from one folder, which is laid out as /opt/cudaenv will be."""

import re
import shlex
from collections.abc import Iterable, Sequence
from pathlib import Path

from cudaenv.backends.container import layout
from cudaenv.base.errors import InputError

# On every image with an environment, an export's too.
PREFIX_LABEL = "cudaenv.prefix"


def is_local(base: str) -> bool:
    """Whether it names a file or a folder, and not an image in a registry."""
    return base.startswith(("/", ".", "~")) or base.endswith(".sif")


def checked_base(base: str) -> str:
    if not is_local(base):
        return layout.checked_name(base.removeprefix("docker://"), "--base-image")
    if not (path := Path(base).expanduser().absolute()).exists():
        raise InputError(f"--base-image {base} doesn't exist.", "Name a .sif file, or an image such as debian:12.")
    return str(path)


def header(base: str) -> list[str]:
    if re.search(r"[\n\r#\\]|\{\{", base):
        raise InputError(f"A definition file can't hold the path {base!r}.", "Link the file to a plainer path.")
    return [f"Bootstrap: {'localimage' if is_local(base) else 'docker'}", f"From: {base}"]


def section(name: str, lines: Sequence[str]) -> list[str]:
    return ["", f"%{name}", *(f"    {line}" for line in lines)] if lines else []


def copies(folder: str, targets: Iterable[str]) -> list[str]:
    """The lines of %files. Whole folders are named, so that none of a user's file names has to be."""
    depths = {layout.KIT: 1, layout.SOURCES: 1, layout.DATA: 2, layout.LOCKS: 2}
    tops = {
        "/".join(target.removeprefix(f"{layout.ROOT}/").split("/")[:depth])
        for target in targets
        for place, depth in depths.items()
        if target.startswith(f"{place}/")
    }
    return [f"{folder}/{top} {layout.ROOT}/{top}" for top in sorted(tops)]


def installing(*options: str) -> list[str]:
    """The lines of %post that make the environment. Whatever its maker's umask, anyone can then use it."""
    copied = f"{layout.LOCKS} {layout.DATA} {layout.SOURCES}"
    command = " ".join([*layout.step_command("whole"), *options])
    return ["umask 022", f"mkdir -p {copied}", f"chmod -R a+rX {copied}", command]


def ending(labels: Sequence[str] = ()) -> list[str]:
    return [
        *section("environment", [f'export PATH="{layout.PREFIX}/bin:$PATH"']),
        *section(
            "runscript",
            [
                f"if [ $# = 0 ]; then set -- {shlex.join(layout.SHELL)}; fi",
                f'exec {shlex.join(layout.ENTRYPOINT)} "$@"',
            ],
        ),
        *section("labels", [f"{PREFIX_LABEL} {layout.PREFIX}", *labels]),
    ]
