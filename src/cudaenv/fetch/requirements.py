"""The one reader of pip's requirements files."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from cudaenv.base import yamlfile
from cudaenv.base.errors import InputError

MAX_BYTES = 2**20
MAX_FILES = 50
_OPTION = re.compile(r"(--[a-z-]+|-[a-zA-Z])[=\s]*(.*)")
_AFTER_THE_REQUIREMENT = re.compile(r"\s(?:--[a-z][a-z-]+|-[fiC])(?=[=\s]|$)")


class Line(NamedTuple):
    """The `text` of an `option` is the option's name: what follows it may be an address with a password."""

    kind: Literal["package", "editable", "constraint", "no_binary", "option"]
    text: str
    file: Path
    number: int

    @property
    def place(self) -> str:
        return f"{self.file}, line {self.number}"


def read_text(path: Path) -> str:
    """Only comments hold more than ASCII, so a byte that isn't UTF-8 is no error."""
    content = yamlfile.read_bytes(path, MAX_BYTES)
    return content.decode(json.detect_encoding(content), errors="replace")


class Reader:
    """Follows -r and -c. `files` are those read so far; one that is included twice is read once."""

    def __init__(self) -> None:
        self.files: list[Path] = []
        self._seen: set[tuple[str, bool]] = set()
        self._open: list[str] = []

    def file(self, path: Path, *, constraints: bool = False) -> list[Line]:
        real = os.path.realpath(path)
        if (real, constraints) in self._seen:
            return []
        self._seen.add((real, constraints))
        if len(self._seen) > MAX_FILES:
            raise InputError(f"{path} is past the limit of {MAX_FILES} included files.", "Join them into fewer.")
        if "\0" in (text := read_text(path)):
            raise InputError(f"{path} is not a text file.", "Name a requirements.txt or an environment.yml.")
        self.files.append(path)
        self._open.append(real)
        lines = self.lines(_joined(text), path, constraints=constraints)
        self._open.pop()
        return lines

    def lines(self, numbered: Iterable[tuple[int, str]], path: Path, *, constraints: bool = False) -> list[Line]:
        """Lines that stand in `path`, which need not be a requirements file."""
        found: list[Line] = []
        for number, text in numbered:
            line = Line("constraint" if constraints else "package", text.strip(), path, number)
            option = _OPTION.fullmatch(line.text)
            text = _AFTER_THE_REQUIREMENT.split(option[2] if option else line.text)[0].strip()
            if not option:
                found += [line._replace(text=text)] if text else []
            elif option[1] in ("-r", "--requirement", "-c", "--constraint"):
                found += self._included(line, text, constraints=option[1] in ("-c", "--constraint"))
            elif option[1] in ("-e", "--editable"):
                found.append(line._replace(kind="editable", text=text.strip("'\"")))
            elif option[1] == "--no-binary" and not text.startswith(":"):
                found += [line._replace(kind="no_binary", text=name) for name in text.split(",")]
            else:
                found.append(line._replace(kind="option", text=option[1]))
        return found

    def _included(self, line: Line, name: str, *, constraints: bool) -> list[Line]:
        if re.match(r"https?://", name):
            raise InputError(f"{line.place} includes a file by its URL.", "Download it, and include the copy.")
        path = line.file.parent / name.strip("'\"").removeprefix("file:")
        if not os.path.lexists(path):
            raise InputError(f"{line.place} includes {name}, which doesn't exist.", "Correct or remove that line.")
        if os.path.realpath(path) in self._open and (os.path.realpath(path), constraints) in self._seen:
            raise InputError(
                f"{line.place} includes {name}, which leads back to it: the files include each other in a cycle.",
                "Remove that line.",
            )
        return self.file(Path(os.path.normpath(path)), constraints=constraints)


def _joined(text: str) -> Iterator[tuple[int, str]]:
    """Without comments, and with continued lines joined under the number of the first."""
    pending, first = "", 0
    for number, line in enumerate([*re.split(r"\r\n?|\n", text), ""], 1):
        line = re.sub(r"(^|\s)#.*", "", line).replace("\N{NO-BREAK SPACE}", " ").strip()
        first = first if pending else number
        if line.endswith("\\"):
            pending += line[:-1]
        else:
            yield first, pending + line
            pending = ""
