"""The modules that a repository's own code imports."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

MAX_BYTES = 2**18
# Not `ast`: it is ten times slower, and refuses the Python 2 that old repositories hold.
_IMPORT = re.compile(
    rb"^([ \t]*)(?:from[ \t]+(\w[\w.]*)[ \t]+import\b"
    rb"|import[ \t]+(\w[\w.]*(?:[ \t]+as[ \t]+\w+)?(?:[ \t]*,[ \t]*\w[\w.]*(?:[ \t]+as[ \t]+\w+)?)*)"
    rb"[ \t]*(?:[#;].*)?\r?$)",
    re.MULTILINE,
)


class Imports(NamedTuple):
    """`always` leaves out those inside a function or a `try`, which may be optional. Both hold top-level names."""

    ever: set[str]
    always: set[str]


def read_imports(root: Path, files: Iterable[Path]) -> Imports:
    """The standard library is left out. Only the start of a huge file is read."""
    found = Imports(set(), set())
    for file in files:
        if not (root / file).is_file():
            continue
        with (root / file).open("rb") as source:
            content = source.read(MAX_BYTES).removeprefix(b"\xef\xbb\xbf")
        for indent, package, plain in _IMPORT.findall(content):
            modules = {re.split(r"[.\s]", part.strip())[0] for part in (package or plain).decode().split(",")}
            found.ever.update(modules - sys.stdlib_module_names)
            found.always.update(() if indent else modules - sys.stdlib_module_names)
    return found
