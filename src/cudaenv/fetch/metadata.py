"""Reads a project's name, version and requirements without running it: its setup.py would need torch."""

import configparser
import re
import tomllib
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import Any, NamedTuple

from packaging.metadata import parse_email
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from cudaenv.base.errors import InputError
from cudaenv.fetch.poetry import poetry_fields
from cudaenv.fetch.requirements import Reader, read_text
from cudaenv.fetch.setup_py import SetupPy, Unknown, file_named, read_setup_py

LEGACY_BACKEND = "setuptools.build_meta:__legacy__"
_SETUP_KEYS = ("name", "version", "install_requires", "extras_require", "setup_requires", "python_requires")
_PROJECT_KEYS = {
    "name": "name",
    "version": "version",
    "dependencies": "install_requires",
    "optional-dependencies": "extras_require",
    "requires-python": "python_requires",
}


class Metadata(NamedTuple):
    """A field is None where only running the project would tell. `unread` says why `requires` may lack some.

    `declared_in` is the file that gives the requirements, and `lists` are the requirements files that it reads.
    """

    name: str | None
    version: str | None
    requires: tuple[str, ...]
    requires_python: str | None
    build_requires: tuple[str, ...]
    backend: str = LEGACY_BACKEND
    backend_path: tuple[str, ...] = ()
    unread: str | None = None
    declared_in: str = "setup.py"
    lists: tuple[Path, ...] = ()
    setup: SetupPy = SetupPy()


def read_metadata(root: Path) -> Metadata:
    """`root` is a source tree, an unpacked sdist or an unpacked wheel."""
    if not root.is_dir():
        raise InputError(f"The folder {root} doesn't exist.", "Check the path.")
    if not any(any(root.glob(name)) for name in ("pyproject.toml", "setup.py", "*.dist-info/METADATA")):
        raise InputError(
            f"{root} has neither a pyproject.toml nor a setup.py.",
            "Name the project's own folder; in a git URL, add #subdirectory=PATH. "
            "For a plain CMake project, use `cudaenv run -- cmake`.",
        )
    return declared_metadata(root)


def declared_metadata(root: Path) -> Metadata:
    """The same for a folder that need not be one that can be built."""
    try:
        return _metadata(root)
    except (ValueError, TypeError, AttributeError, LookupError, configparser.Error) as error:
        raise InputError(
            f"Can't read the project in {root}: {' '.join(str(error).splitlines()[:2])}",
            "Correct its pyproject.toml or setup files.",
        ) from None


def read_pyproject(root: Path) -> dict[str, Any]:
    file = root / "pyproject.toml"
    try:
        return tomllib.loads(read_text(file)) if file.is_file() else {}
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"Can't read {file}: {error}.", "Correct the TOML.") from None


def _metadata(root: Path) -> Metadata:
    pyproject, setup = read_pyproject(root), read_setup_py(root)
    layers = {
        "setup.cfg": _setup_cfg(root),
        "setup.py": _setup_fields(setup),
        "pyproject.toml": _pyproject_fields(pyproject),
        "its metadata": _published(root),
    }
    declared = {field: value for layer in layers.values() for field, value in layer.items()}
    giving = [file for file, layer in layers.items() if "install_requires" in layer]
    declared_in = giving[-1] if giving else "setup.py" if setup.arguments is not None else "pyproject.toml"
    dynamic = setup.arguments is None and "dependencies" in pyproject.get("project", {}).get("dynamic", ())
    is_open = not giving and (dynamic or setup.problem or None in (setup.arguments or {}))
    lists = _Lists(root)
    requires = lists.requirements(Unknown() if is_open else declared.get("install_requires", []))
    unread, files = lists.is_incomplete, tuple(lists.files)
    if unread and not requires and (usual := root / "requirements.txt").is_file():
        requires = lists.requirements(Unknown(frozenset([usual.name])))
        files = tuple(lists.files)
    name, python = (
        value if isinstance(value := declared.get(field), str) else None for field in ("name", "python_requires")
    )
    system = pyproject.get("build-system", {})
    return Metadata(
        name=canonicalize_name(name, validate=True) if name else None,
        version=_valid_version(declared.get("version")) or _valid_version(_version_in_package(root, name)),
        requires=requires + _extras(declared.get("extras_require"), root),
        requires_python=python,
        build_requires=lists.requirements(system.get("requires", []))
        + lists.requirements(declared.get("setup_requires", [])),
        backend=system.get("build-backend", LEGACY_BACKEND),
        backend_path=tuple(system.get("backend-path", ())),
        unread=_why_unread(declared_in, setup, requires) if unread else None,
        declared_in=declared_in,
        lists=files,
        setup=setup,
    )


def _why_unread(file: str, setup: SetupPy, taken: tuple[str, ...]) -> str:
    cause = setup.problem or f"{file} works out {'some of ' * bool(taken)}its dependencies as it runs"
    return f"{cause}, so {'there may be more than those read' if taken else 'none could be read'}"


class _Lists:
    """Turns what a project gives as a list of requirements, or as the name of a file of them, into requirements."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: list[Path] = []
        self.is_incomplete = False

    def requirements(self, value: Any) -> tuple[str, ...]:
        texts: list[str] = []
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, str):
                lines = (line.split(" #")[0].strip() for line in item.splitlines())
                texts += [str(Requirement(line)) for line in lines if line and not line.startswith(("#", "-"))]
            elif isinstance(item, Unknown) and (file := file_named(item, self.root)):
                texts += self._of_file(file)
            elif isinstance(item, Path):
                texts += self._of_file(self.root / item)
            else:
                self.is_incomplete = True
        return tuple(dict.fromkeys(texts))

    def _of_file(self, file: Path) -> list[str]:
        reader, texts = Reader(), []
        for line in reader.file(file):
            if line.kind in ("package", "editable"):
                try:
                    texts.append(str(Requirement(line.text)))
                except InvalidRequirement:
                    # A bare URL or path is for pip alone, and a project that reads this file has to skip it.
                    self.is_incomplete |= not re.match(r"\.|/|[\w+]+://", line.text)
        self.files += reader.files
        return texts


def _setup_fields(setup: SetupPy) -> dict[str, Any]:
    return {field: value for field, value in (setup.arguments or {}).items() if field in _SETUP_KEYS}


def _pyproject_fields(pyproject: dict[str, Any]) -> dict[str, Any]:
    project, tools = pyproject.get("project", {}), pyproject.get("tool", {})
    fields = poetry_fields(tools.get("poetry", {}))
    setuptools = tools.get("setuptools", {}).get("dynamic", {})
    hatch = tools.get("hatch", {}).get("metadata", {}).get("hooks", {}).get("requirements_txt", {})
    if files := setuptools.get("dependencies", {}).get("file") or hatch.get("files") or hatch.get("filename"):
        fields["install_requires"] = _paths(files)
    if extras := setuptools.get("optional-dependencies"):
        fields["extras_require"] = {extra: _paths(source["file"]) for extra, source in extras.items()}
    return fields | {ours: project[theirs] for theirs, ours in _PROJECT_KEYS.items() if theirs in project}


def _paths(files: str | list[str]) -> list[Path]:
    return [Path(file.strip()) for file in (files.split(",") if isinstance(files, str) else files)]


def _setup_cfg(root: Path) -> dict[str, Any]:
    parser = configparser.RawConfigParser()
    if (file := root / "setup.cfg").is_file():
        parser.read_string(read_text(file), file.name)

    def section(name: str) -> dict[str, Any]:
        items = parser.items(name) if parser.has_section(name) else ()
        return {key: _paths(text[5:]) if text.startswith("file:") else text for key, text in items}

    values = section("metadata") | section("options") | {"extras_require": section("options.extras_require")}
    return {field: value for field, value in values.items() if not str(value).startswith("attr:")}


def _published(root: Path) -> dict[str, Any]:
    """What an sdist or a wheel says of itself. Old sdists keep their requirements in egg-info alone."""
    wheel_info = next(root.glob("*.dist-info/METADATA"), None)
    if not (file := wheel_info or root / "PKG-INFO").is_file():
        return {}
    fields, _ = parse_email(file.read_bytes())
    found = {
        "name": fields.get("name"),
        "version": fields.get("version"),
        "python_requires": fields.get("requires_python"),
    }
    requires = fields.get("requires_dist")
    if egg_info := next((folder for pattern in ("*.egg-info", "*/*.egg-info") for folder in root.glob(pattern)), None):
        requires = requires or PathDistribution(egg_info).requires or []
    return found if requires is None else found | {"install_requires": requires, "extras_require": None}


def _extras(extras: object, root: Path) -> tuple[str, ...]:
    marked = []
    for extra, value in extras.items() if isinstance(extras, dict) else ():
        try:
            for requirement in map(Requirement, _Lists(root).requirements(value) if extra else ()):
                earlier, requirement.marker = requirement.marker, None
                condition = f"({earlier}) and " if earlier else ""
                marked.append(str(Requirement(f'{requirement} ; {condition}extra == "{extra}"')))
        except (InvalidRequirement, InputError):
            continue  # An extra that nobody asks for mustn't stop the lock.
    return tuple(marked)


def _version_in_package(root: Path, name: str | None) -> str | None:
    """The `__version__` that a computed version nearly always reads."""
    module = (name or "").lower().replace("-", "_")
    for folder in (root / module, root / "src" / module):
        for file in (folder / "__init__.py", folder / "version.py", folder / "_version.py"):
            if file.is_file() and (
                found := re.search(rb"^__version__\s*=\s*['\"]([\w.+]+)", file.read_bytes(), re.MULTILINE)
            ):
                return found[1].decode()
    return None


def _valid_version(text: object) -> str | None:
    try:
        return str(Version(str(text)))
    except InvalidVersion:
        return None
