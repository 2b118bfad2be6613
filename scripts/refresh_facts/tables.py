"""Writes a table in the style of the data files, and shows how it differs from the one on disk."""

import difflib
import re
from itertools import takewhile

from cudaenv.base import yamlfile

_MEASURED = re.compile(r"^(?:PyPI|NVIDIA)'s wheels of [\d.]+(?:; |$)")


def measured_source(wheels: str, earlier: str) -> str:
    """The first clause is this script's. The rest is a maintainer's, and says where the other facts are from."""
    return "; ".join(filter(None, [wheels, _MEASURED.sub("", earlier)]))


def render(table: object, earlier: str) -> str:
    """Keeps the comment at the top. Numbers need no quotes, since cudaenv reads every scalar as text."""
    comment = "".join(takewhile(lambda line: line.startswith("#"), earlier.splitlines(keepends=True)))
    return comment + re.sub(r"'(\d[\d.-]*)'", r"\1", yamlfile.dump(table, compact=True))


def changes(name: str, before: str, after: str) -> str:
    """A unified diff, with each hunk headed by the entry that it is in."""
    lines = after.splitlines(keepends=True)

    def headed(hunk: re.Match[str]) -> str:
        entries = [line for line in lines[: int(hunk[1])] if line.startswith("- ")]
        return hunk[0] + (entries[-1].removeprefix("-").rstrip() if entries else "")

    diff = "".join(difflib.unified_diff(before.splitlines(keepends=True), lines, name, name, n=0))
    return re.sub(r"(?m)^@@ \S+ \+(\d+)\S* @@", headed, diff)
