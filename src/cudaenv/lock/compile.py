"""One run of uv's resolver, which builds nothing and installs nothing."""

import re
import sys
import tomllib
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w
from packaging.requirements import Requirement

from cudaenv.base import storage
from cudaenv.fetch import Network, uv
from cudaenv.lock.model import Source
from cudaenv.request import parse_wish

OWN_NAMES = _PROJECT, _UNPINNED = ("your-request", "your-other-requests")


class Question(NamedTuple):
    """`pinned` sources are taken as they are; `readable` ones are sdists whose requirements uv may look up.

    The requirements in `lowest` take their lowest release that fits, and all others their highest.
    """

    requirements: list[str]
    constraints: list[str]
    target: list[str]
    pinned: list[Source]
    readable: list[Source]
    no_binary: list[str]
    from_torch_index: tuple[str, list[str]] | None
    preferences: Mapping[str, str]
    lowest: Sequence[str] = ()
    only_binary: Sequence[str] = ()
    cached_indexes: Sequence[str] = ()


class UnsatisfiableError(Exception):
    """Holds uv's output."""


def compile_requirements(question: Question, network: Network) -> list[dict[str, Any]]:
    """The packages of the answer, as pylock.toml has them."""
    with storage.scratch() as folder:
        requirements, sources = question.requirements, question.pinned
        if question.lowest:
            # uv's choice of the lowest is for every direct requirement, so the others are made indirect.
            behind = [text for text in requirements if not _must_be_direct(text, question)]
            requirements = [_UNPINNED, *(text for text in requirements if text not in behind)]
            sources = [*sources, Source(_UNPINNED, "0", path=".", requires=tuple(behind))]
        stubs = {source.name: {"path": _stub_wheel(source, folder).name} for source in sources}
        table: dict[str, Any] = {"sources": stubs}
        if question.from_torch_index:
            url, names = question.from_torch_index
            table["index"] = [{"name": "pytorch", "url": url, "explicit": True}]
            table["sources"] = {name: {"index": "pytorch"} for name in names} | stubs
        project = {"name": _PROJECT, "version": "0", "dependencies": requirements}
        preferred = [{"name": name, "version": version} for name, version in question.preferences.items()]
        files = {
            "pyproject.toml": tomli_w.dumps({"project": project, "tool": {"uv": table}}),
            "pylock.toml": tomli_w.dumps({"lock-version": "1.0", "created-by": "cudaenv", "packages": preferred}),
            "constraints.txt": "\n".join(question.constraints),
        }
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        # With isolation off and an empty environment, an sdist that would have to be run fails at once.
        uv.run_uv(["venv", "--quiet", "--python", sys.executable, "empty"], network, folder)
        # Not --quiet: only a hint tells an index that refuses the login from one that lacks a package.
        args = ["pip", "compile", "pyproject.toml", "-c", "constraints.txt", "-o", "pylock.toml"]
        args += ["--python", "empty", "--no-build-isolation", "--generate-hashes", *question.target]
        args += [f"--no-binary={name}" for name in question.no_binary]
        args += [f"--only-binary={name}" for name in question.only_binary]
        args += ["--resolution=lowest-direct"] if question.lowest else []
        settings = {"dependency-metadata": [_dependency_metadata(source) for source in question.readable]}
        cached = question.cached_indexes
        status, output = uv.run_uv(args, network, folder, indexes=cached, settings=settings, keeps_pages=bool(cached))
        if status:
            raise UnsatisfiableError(output)
        packages: list[dict[str, Any]] = tomllib.loads((folder / "pylock.toml").read_text(encoding="utf-8"))["packages"]
    return [package for package in packages if package["name"] not in stubs]


def _must_be_direct(text: str, question: Question) -> bool:
    """Only a direct requirement can name a source, an index, a yanked release or a pre-release."""
    wish = parse_wish(text)
    located = [*(source.name for source in question.pinned), *(question.from_torch_index or ("", []))[1]]
    is_exact = re.fullmatch(r"===?[^,*]+", wish.specifier)
    return bool(text in question.lowest or is_exact or wish.name in located)


def without_url(text: str) -> str:
    """What a URL names is pinned as a source of its own, so uv needs only the name."""
    requirement = Requirement(text)
    requirement.url = None
    return str(requirement)


def _extras(requires: Iterable[str]) -> list[str]:
    return sorted({extra for text in requires for extra in re.findall(r'extra == "([^"]+)"', text)})


def _dependency_metadata(source: Source) -> dict[str, Any]:
    fields = {"requires-dist": list(map(without_url, source.requires)), "provides-extra": _extras(source.requires)}
    python = {"requires-python": source.requires_python} if source.requires_python else {}
    return {"name": source.name, "version": source.version, **fields, **python}


def _stub_wheel(source: Source, folder: Path) -> Path:
    """Metadata alone, to stand in for a source while versions are chosen."""
    stem = f"{source.name.replace('-', '_')}-{source.version}"
    lines = ["Metadata-Version: 2.1", f"Name: {source.name}", f"Version: {source.version}"]
    lines += [f"Requires-Python: {source.requires_python}"] if source.requires_python else []
    lines += [f"Provides-Extra: {extra}" for extra in _extras(source.requires)]
    lines += [f"Requires-Dist: {text}" for text in map(without_url, source.requires)]
    path = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(f"{stem}.dist-info/METADATA", "\n".join(lines) + "\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")
    return path
