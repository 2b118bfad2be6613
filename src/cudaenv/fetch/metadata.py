"""Reads a project's name, version and requirements without running it: its setup.py would need torch."""

import configparser
import tomllib
from email.parser import BytesHeaderParser
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import Any, NamedTuple

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from cudaenv.base.errors import InputError
from cudaenv.fetch.setup_py import setup_arguments, version_in_package

LEGACY_BACKEND = "setuptools.build_meta:__legacy__"


class Metadata(NamedTuple):
    """A field is None where only running the project would tell."""

    name: str | None
    version: str | None
    requires: tuple[str, ...] | None
    requires_python: str | None
    build_requires: tuple[str, ...]
    backend: str = LEGACY_BACKEND
    backend_path: tuple[str, ...] = ()


def read_metadata(root: Path) -> Metadata:
    """`root` is a source tree, an unpacked sdist or an unpacked wheel."""
    if not root.is_dir():
        raise InputError(f"The folder {root} doesn't exist.", "Check the path.")
    wheel_info = next(root.glob("*.dist-info/METADATA"), None)
    if not wheel_info and not any((root / name).is_file() for name in ("pyproject.toml", "setup.py")):
        raise InputError(
            f"{root} has neither a pyproject.toml nor a setup.py.",
            "Name the project's own folder; in a git URL, add #subdirectory=PATH. "
            "For a plain CMake project, use `cudaenv run -- cmake`.",
        )
    try:
        pyproject = _pyproject(root)
        declared = _setup_cfg(root) | setup_arguments(root) | _project_table(pyproject.get("project", {}))
        declared |= _published(root, wheel_info)
        system = pyproject.get("build-system", {})
        name, requires = declared.get("name"), declared.get("install_requires", [])
        return Metadata(
            name=canonicalize_name(name, validate=True) if name else None,
            version=_valid_version(declared.get("version") or version_in_package(root, name)),
            requires=None if requires is None else _requirements(requires) + _extras(declared.get("extras_require")),
            requires_python=declared.get("python_requires"),
            build_requires=_requirements(system.get("requires", []))
            + _requirements(declared.get("setup_requires") or []),
            backend=system.get("build-backend", LEGACY_BACKEND),
            backend_path=tuple(system.get("backend-path", ())),
        )
    except (ValueError, TypeError, AttributeError, configparser.Error) as error:
        raise InputError(
            f"Can't read the project in {root}: {str(error).splitlines()[0]}",
            "Correct its pyproject.toml or setup files.",
        ) from None


def _pyproject(root: Path) -> dict[str, Any]:
    file = root / "pyproject.toml"
    return tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}


def _project_table(project: dict[str, Any]) -> dict[str, Any]:
    keys = {
        "name": "name",
        "version": "version",
        "dependencies": "install_requires",
        "optional-dependencies": "extras_require",
        "requires-python": "python_requires",
    }
    return {ours: project[theirs] for theirs, ours in keys.items() if theirs in project}


def _setup_cfg(root: Path) -> dict[str, Any]:
    parser = configparser.RawConfigParser()
    parser.read(root / "setup.cfg", encoding="utf-8-sig")
    values = {
        key: value for part in ("metadata", "options") if parser.has_section(part) for key, value in parser.items(part)
    }
    return {key: None if value.startswith(("attr:", "file:")) else value for key, value in values.items()}


def _published(root: Path, wheel_info: Path | None) -> dict[str, Any]:
    """What an sdist or a wheel says of itself. Old sdists keep their requirements in egg-info alone."""
    file = wheel_info or root / "PKG-INFO"
    if not file.is_file():
        return {}
    headers = BytesHeaderParser().parsebytes(file.read_bytes())
    found = {
        "name": headers["Name"],
        "version": headers["Version"],
        "python_requires": headers["Requires-Python"],
    }
    requires = headers.get_all("Requires-Dist")
    if egg_info := next((folder for pattern in ("*.egg-info", "*/*.egg-info") for folder in root.glob(pattern)), None):
        requires = requires or PathDistribution(egg_info).requires or []
    return found if requires is None else found | {"install_requires": requires, "extras_require": None}


def _requirements(lines: str | list[str]) -> tuple[str, ...]:
    texts = [line.split(" #")[0].strip() for line in (lines.splitlines() if isinstance(lines, str) else lines)]
    return tuple(str(Requirement(text)) for text in texts if text and not text.startswith(("#", "-")))


def _extras(extras: dict[str, list[str]] | None) -> tuple[str, ...]:
    marked = []
    for extra, lines in (extras or {}).items():
        try:
            for requirement in map(Requirement, _requirements(lines)):
                earlier, requirement.marker = requirement.marker, None
                condition = f"({earlier}) and " if earlier else ""
                marked.append(str(Requirement(f'{requirement} ; {condition}extra == "{extra}"')))
        except InvalidRequirement:
            continue  # An extra that nobody asks for mustn't stop the lock.
    return tuple(marked)


def _valid_version(text: object) -> str | None:
    try:
        return str(Version(str(text)))
    except InvalidVersion:
        return None
