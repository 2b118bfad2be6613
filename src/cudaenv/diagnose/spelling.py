"""Tells a slip of the author's from a name that another release of a library would have known."""

import re
from difflib import get_close_matches
from functools import cache

from cudaenv.base import paths
from cudaenv.diagnose import wordings

_VERSIONED = re.compile(r"_v\d")
_COMMENT = re.compile(r"#.*")
# Short names are alike by chance, and a long name may hold two slips.
SHORTEST_NAME = 4
LONG_NAME_LIKENESS = 0.88
OFFER_LIKENESS = 0.8


@cache
def everyday_names() -> frozenset[str]:
    files = (file for layer in paths.data_layers() for file in layer.glob("symptoms/everyday-names.txt"))
    return frozenset(name for file in files for name in _COMMENT.sub("", file.read_text("utf-8", "replace")).split())


def is_everyday(name: str) -> bool:
    return _unqualified(name) in everyday_names()


def is_misspelt(name: str, message: str) -> bool:
    """Whether `name` is a near miss of an everyday name, or of the one that the compiler offers in `message`."""
    name = _unqualified(name)
    if len(name) < SHORTEST_NAME or is_everyday(name) or _VERSIONED.search(name):
        return False
    offered = {_unqualified(match["name"]) for match in wordings.DID_YOU_MEAN.regex.finditer(message)}
    meant = [each.lower() for each in (everyday_names() | offered) - {name}]
    one_slip = 1 - 1.1 / len(name)
    return bool(get_close_matches(name.lower(), meant, n=1, cutoff=min(one_slip, LONG_NAME_LIKENESS)))


def is_slip(name: str, meant: str) -> bool:
    """Whether Python's "Did you mean" is near enough to believe. It offers far-fetched names too."""
    # A name that only gained or lost a prefix was renamed, as from _helper to helper.
    is_renamed = name.endswith(meant) or meant.endswith(name)
    return not is_renamed and bool(get_close_matches(name.lower(), [meant.lower()], cutoff=OFFER_LIKENESS))


def _unqualified(name: str) -> str:
    return name.rpartition("::")[2]
