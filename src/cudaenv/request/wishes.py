"""One `--pkg` entry: a requirement, a URL or a path."""

import posixpath
import re
from functools import cache
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urlsplit

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from cudaenv.base.errors import InputError
from cudaenv.base.redact import redact

ARCHIVE_SUFFIXES = (".whl", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".zip")
MAX_MARKER_NESTING = 20
_URL = re.compile(r"(git\+[a-z]+|https?|file)://")
_NAMED = re.compile(r"[A-Za-z0-9][\w.-]*\s*(\[[^\]]*\])?\s*[@;<>=!~(]")
_TRAILING_EXTRAS = re.compile(r"(.+)\[([\w.,\s-]*)\]")


class Wish(NamedTuple):
    """`name` is a guess for a bare URL or path, until the source itself has been read."""

    text: str
    name: str
    specifier: str = ""
    extras: tuple[str, ...] = ()
    marker: str = ""
    url: str | None = None
    path: str | None = None
    editable: bool = False

    @property
    def key(self) -> tuple[str, str]:
        """Two wishes with one key are for the same thing."""
        return (posixpath.normpath(self.path) if self.path else self.name, self.marker)

    @property
    def is_wheel(self) -> bool:
        return (self.path or self.url or "").partition("#")[0].endswith(".whl")

    @property
    def has_source(self) -> bool:
        return bool(self.url or self.path)


@cache
def parse_wish(text: str, editable: bool = False) -> Wish:
    if text.startswith("-") or not text.isprintable() or text.count("(") > MAX_MARKER_NESTING:
        raise _invalid(text, "it is not a requirement, a URL or a path")
    if _URL.match(text) and not editable:
        return _located(Wish(text, _guess_name(text)), text)
    looks_like_path = text.startswith((".", "~")) or text.endswith(ARCHIVE_SUFFIXES) or re.search(r"[/\\]", text)
    if editable or (looks_like_path and not _NAMED.match(text)):
        if _URL.match(text):
            raise _invalid(text, "only a folder can be editable; clone it first")
        found = _TRAILING_EXTRAS.fullmatch(text)
        path, extras = (found[1], tuple(re.findall(r"[\w.-]+", found[2]))) if found else (text, ())
        return Wish(text, _name_of_file(path), extras=extras, path=path, editable=editable)
    try:
        requirement = Requirement(text)
    except InvalidRequirement as error:
        raise _invalid(text, str(error).splitlines()[0]) from None
    wish = Wish(
        text,
        canonicalize_name(requirement.name),
        str(requirement.specifier),
        tuple(sorted(requirement.extras)),
        str(requirement.marker or ""),
    )
    return _located(wish, requirement.url) if requirement.url else wish


def _located(wish: Wish, url: str) -> Wish:
    if url.startswith("file://"):
        return wish._replace(path=unquote(url.removeprefix("file://")))
    if _URL.match(url):
        _guess_name(url)
        return wish._replace(url=url)
    if "://" in url:
        raise _invalid(wish.text, "a URL must start with https://, file:// or git+")
    return wish._replace(path=url)


def _guess_name(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise _invalid(url, str(error)) from None
    egg = parse_qs(parts.fragment).get("egg")
    return _name_of_file(egg[0] if egg else unquote(parts.path).split("@")[0].removesuffix(".git"))


def _name_of_file(path: str) -> str:
    stem = re.split(r"[/\\]", path.rstrip("/\\"))[-1]
    if stem.endswith(ARCHIVE_SUFFIXES):
        stem = re.split(r"-\d", stem)[0]
    elif stem == "torch":
        stem = "torch-bindings"  # A project's folder for torch is not torch.
    return canonicalize_name(re.sub(r"[^A-Za-z0-9]+", "-", stem).strip("-") or "project")


def _invalid(text: str, why: str) -> InputError:
    return InputError(
        f"Can't read the package {redact(text)!r}: {why}.",
        "Write it as pip would take it: gsplat, 'gsplat==1.5.3', 'name @ git+https://host/repo@tag' or ./folder.",
    )
