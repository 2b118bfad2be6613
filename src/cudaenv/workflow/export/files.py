"""Writes exports, and never over a file that cudaenv didn't make."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath

from cudaenv.base import progress, yamlfile
from cudaenv.base.errors import InputError

MARK = "Written by `cudaenv export`"
NOTICE = f"{MARK}. Delete this line, and cudaenv will never replace the file."


def is_replaceable(path: Path) -> bool:
    if not path.exists():
        return True
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(4096)
    return not start or MARK.encode() in start


def check_output(path: Path) -> None:
    if not is_replaceable(path):
        raise InputError(
            f"{path} exists, and `cudaenv export` didn't write it.",
            "Move it away, or name another file with -o. Nothing was changed.",
        )


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    yamlfile.write_atomically(path, content)


def write_support(
    folder: Path, files: Mapping[str, bytes | Path], inner: str, holds: str, also_replaced: Sequence[str] = ()
) -> None:
    """A folder that goes with an export. `files` are named from `inner`, and replace whole what is at their tops."""
    from cudaenv.backends.container.kit import write_under

    about = folder / "ABOUT"
    if folder.exists() and not (about.is_file() and is_replaceable(about)):
        raise InputError(f"{folder} exists, and cudaenv didn't make it.", "Move it away. Nothing was changed.")
    write(about, f"{MARK}. Each export replaces the folders in here.\n")
    write(folder / ".gitattributes", "* -text\n")  # The scripts fail with Windows' line ends.
    for top in {*also_replaced, *(PurePosixPath(name).relative_to(inner).parts[0] for name in files)}:
        shutil.rmtree(folder / top, ignore_errors=True)
    write_under(folder, files, inner)
    progress.note(f"Wrote {folder}, with {holds}. Keep it with the export.")


def commented(lines: list[str]) -> str:
    """A line break in someone's text can't end the comment."""
    return "".join(f"# {part}".rstrip() + "\n" for line in lines for part in line.splitlines() or [""])
