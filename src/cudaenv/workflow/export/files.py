"""Writes exports, and never over a file that cudaenv didn't make."""

from pathlib import Path

from cudaenv.base import yamlfile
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


def commented(lines: list[str]) -> str:
    """A line break in someone's text can't end the comment."""
    return "".join(f"# {part}".rstrip() + "\n" for line in lines for part in line.splitlines() or [""])
