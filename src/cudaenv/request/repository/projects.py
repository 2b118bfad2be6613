"""Decides which of the projects in a repository are built, and how."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from cudaenv.base.errors import InputError
from cudaenv.catalog.names import Layout
from cudaenv.fetch.metadata import Metadata, declared_metadata, read_pyproject
from cudaenv.fetch.setup_py import binary_folders, provided_modules
from cudaenv.fetch.tree import NATIVE_SUFFIXES
from cudaenv.request.repository.survey import Survey
from cudaenv.request.wishes import parse_wish

MAX_PROJECTS = 200
TOP = Path()
BUILD_FILES = ("setup.py", "pyproject.toml")


class Found(NamedTuple):
    """`folder` is relative to the repository."""

    folder: Path
    name: str
    metadata: Metadata
    modules: set[str]
    editable: bool


class Projects:
    """`built` are installed. `left` says why each other one isn't.

    `named` are the folders that a list or the user names, `wanted` the names in the lists, and `imported` the modules
    that the repository's own code imports. `without` holds names and folders.
    """

    def __init__(
        self,
        survey: Survey,
        layout: Layout,
        named: Collection[Path],
        wanted: Collection[str],
        imported: Collection[str],
        without: Collection[str],
    ) -> None:
        self.built: list[Found] = []
        self.left: dict[Path, str] = {}
        self._survey, self._layout, self._imported = survey, layout, imported
        self._wanted = set(wanted)
        folders = {file.parent for file in survey.files if file.name in BUILD_FILES}
        if len(folders) > MAX_PROJECTS:
            raise InputError(
                f"{survey.root} holds {len(folders)} projects, over the limit of {MAX_PROJECTS}.",
                "Name one repository, or the projects themselves with -e.",
            )
        for folder in sorted(
            {*folders, *named}, key=lambda each: (each != TOP, each not in named, len(each.parts), each)
        ):
            if folder.as_posix() in without:
                self.left[folder] = "--without"
            elif folder not in named and is_beneath(folder, layout.side_folders):
                self.left[folder] = "an example or a test"
            elif project := self._read(folder, folder in named):
                reason = "--without" if project.name in without else self._why_not(project, folder in named)
                if reason:
                    self.left[folder] = reason
                else:
                    self.built.append(project)
                    self._wanted |= {
                        parse_wish(text).name for text in project.metadata.requires if "extra ==" not in text
                    }

    def _read(self, folder: Path, is_named: bool) -> Found | None:
        path = self._survey.root / folder
        try:
            metadata = declared_metadata(path)
            if metadata.setup.problem:
                raise InputError(f"{folder / metadata.setup.problem}.", f"Correct it, or pass --without {folder}.")
        except InputError as error:
            if is_named or folder == TOP:
                raise
            self.left[folder] = error.message.replace(f"{self._survey.root}/", "").removesuffix(".")
            return None
        if not is_named and not _is_package(path, metadata, self._layout):
            return None
        name = metadata.name or parse_wish(f"./{path.name}").name
        return Found(
            folder, name, metadata, provided_modules(path, metadata.setup), self._can_be_editable(path, metadata)
        )

    def _why_not(self, project: Found, is_named: bool) -> str | None:
        extensions = set(project.metadata.setup.extensions)
        for other in self.built:
            if other.name == project.name or (extensions and extensions <= set(other.metadata.setup.extensions)):
                return f"the same as {other.folder.as_posix()}"
        if is_named or project.folder == TOP or project.name in self._wanted:
            return None
        is_imported = any(module in self._imported for module in project.modules)
        if is_beneath(project.folder, self._layout.vendor_folders):
            return None if is_imported else "vendored, and not imported"
        if self._compiles(project):
            return None
        # Python finds a package that lies in the repository's top folder without any installing.
        is_needed = is_imported and not any((self._survey.root / module).is_dir() for module in project.modules)
        return None if is_needed else "nothing to compile"

    def _compiles(self, project: Found) -> bool:
        return bool(project.metadata.setup.extensions) or any(
            file.suffix in NATIVE_SUFFIXES and file.is_relative_to(project.folder) for file in self._survey.files
        )

    def _can_be_editable(self, path: Path, metadata: Metadata) -> bool:
        """setuptools puts each binary in its package's folder, so that has to exist; and it runs no `install` step."""
        arguments = metadata.setup.arguments or {}
        commands = arguments.get("cmdclass")
        if isinstance(commands, dict) and "install" in commands and "develop" not in commands:
            return False
        has_folders = all(folder.is_dir() for folder in binary_folders(path, metadata.setup))
        return has_folders and metadata.backend not in self._layout.no_editables


def is_beneath(path: Path, folder_names: Collection[str]) -> bool:
    return any(part.lower() in folder_names for part in path.parts)


def _is_package(path: Path, metadata: Metadata, layout: Layout) -> bool:
    """Many a pyproject.toml only sets up tools or lists dependencies, and can't be installed."""
    if metadata.setup.arguments is not None:
        return True
    pyproject = read_pyproject(path)
    tools = pyproject.get("tool", {})
    if not metadata.name or False in (tools.get("uv", {}).get("package"), tools.get("poetry", {}).get("package-mode")):
        return False
    if (path / "src").is_dir() or {"packages", "py-modules", "package-dir"} & set(tools.get("setuptools", {})):
        return True
    if metadata.backend.startswith("setuptools"):  # It refuses to choose among several folders, or several modules.
        folders = [each for each in path.iterdir() if each.is_dir() and each.name.isidentifier()]
        packages = [each for each in folders if each.name not in layout.not_packages and each.name[0] != "_"]
        return len(packages or list(path.glob("*.py"))) == 1 or (path / "setup.cfg").is_file()
    module = metadata.name.replace("-", "_")
    configured = "packages" in tools.get("poetry", {}) or not metadata.backend.startswith(
        ("poetry", "hatchling", "flit")
    )
    return (
        configured or "build" in tools.get("hatch", {}) or any(each.stem.lower() == module for each in path.iterdir())
    )
