"""Puts together what a repository's lists, projects and imports ask for."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from packaging.utils import canonicalize_name

from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.catalog.agreements import Agreements
from cudaenv.catalog.names import package_names, usual_layout
from cudaenv.catalog.torch_parts import COMPANIONS
from cudaenv.fetch.metadata import declared_metadata
from cudaenv.request.asks import PARTS, Ask, entries_by_key, gather
from cudaenv.request.foreign import PROJECT_FILES, Lists, as_path, listed
from cudaenv.request.model import Declared, Request
from cudaenv.request.repository import account
from cudaenv.request.repository.imports import read_imports
from cudaenv.request.repository.lists import Choice, choose_lists
from cudaenv.request.repository.projects import BUILD_FILES, TOP, Projects, is_beneath
from cudaenv.request.repository.submodules import empty_submodules, refuse_if_needed
from cudaenv.request.repository.survey import Survey, last_commit_date
from cudaenv.request.wishes import parse_wish

# Not the importing file's name, which would change the lock whenever code is moved.
_IMPORTS = Path("imports")


class Reading(NamedTuple):
    """`notes` tell what was taken and what was left."""

    declared: Declared
    notes: list[str]


def read_repository(request: Request, start: Path, catalog: Catalog) -> Reading:
    """`request.repo` and the paths that come back start at `start`. What `request` itself names is left to it."""
    root = Path(os.path.realpath(start / Path(str(request.repo)).expanduser()))
    if not root.is_dir():
        hint = "Clone it first, and name the folder." if ":" in str(request.repo) else "Name the repository's folder."
        raise InputError(f"--repo {request.repo} is not a folder.", hint)
    return _Reader(root, start.resolve(), request, catalog).read()


class _Reader:
    def __init__(self, root: Path, start: Path, request: Request, catalog: Catalog) -> None:
        self.root, self.start, self.request, self.catalog = root, start, request, catalog
        self.layout = usual_layout(catalog)
        self.survey = Survey(root)
        self.lists = Lists(catalog, start, root)
        self.notes: list[str] = []
        self.without = {
            spelling for name in request.without for spelling in (canonicalize_name(name), Path(name).as_posix())
        }
        own = [file for file in self.survey.files if file.suffix == ".py"]
        foreign = self.layout.side_folders | self.layout.vendor_folders
        self.imports = read_imports(root, (file for file in own if not is_beneath(file.parent, foreign)))

    def read(self) -> Reading:
        given = [self._given_file(name) for name in self.request.repo_file]
        choice = self._choose([file for file in given if file.name not in PROJECT_FILES])
        for file in choice.taken:
            self.lists.read(self.root / file)
        of_lists, self.lists.asks = self.lists.asks, []
        folders = {folder: ask for ask in of_lists if (folder := self._folder_of(ask)) is not None}
        empty = empty_submodules(self.survey, self.without)
        for folder, ask in folders.items():
            self._require_project(folder, ask, empty)
        named = {*folders, *(file.parent for file in given if file.name in PROJECT_FILES)}
        wanted = {ask.key for ask in of_lists}
        projects = Projects(self.survey, self.layout, named, wanted, self.imports.ever, self.without)
        self._read_projects(projects, folders)
        # The last to be installed has the last word, and that is the repository's own project.
        of_top = [ask for ask in self.lists.asks if ask.file.parent == self.root]
        nested = [ask for ask in self.lists.asks if ask.file.parent != self.root]
        asks = [ask for ask in (*nested, *of_lists, *of_top) if self._folder_of(ask) is None]
        asks = self._wanted(asks, projects) + self._to_build(projects, folders)
        if not (choice.taken or projects.built or self.lists.asks or "torch" in self.imports.ever or empty):
            raise self._nothing_to_go_on(choice)
        refuse_if_needed(empty, projects.built)
        gathered = gather(self._not_overridden(asks + self._from_imports(asks, projects)))
        origins = {name: self._shown(file) for name, file in gathered.origins.items()}
        declared = Declared(gathered.request, origins, last_commit_date(self.root))
        notes = [*account.of_files([self._shown(file) for file in self.lists.reader.files], choice)]
        notes += [*self.lists.all_notes(), *gathered.notes, *account.of_folders(projects, empty, self.survey)]
        return Reading(declared, notes + self.notes)

    def _given_file(self, name: str) -> Path:
        path = self.root / name
        if path.is_dir():
            path = next((path / file for file in PROJECT_FILES if (path / file).is_file()), path)
        if not path.is_file():
            raise InputError(
                f"The repository has no file {name}.", f"Give --repo-file a path that starts at {self.root}."
            )
        return Path(os.path.relpath(path, self.root))

    def _choose(self, given: list[Path]) -> Choice:
        def names_in(file: Path) -> set[str]:
            trial = Lists(self.catalog, self.start, self.root)
            trial.read(self.root / file)
            return {ask.key for ask in trial.asks}

        choice = choose_lists(self.survey, self.layout, (lambda _: set()) if given else names_in)
        return Choice(given, choice.taken + choice.alternatives, choice.aside, []) if given else choice

    def _folder_of(self, ask: Ask) -> Path | None:
        """The project that it names by a path, relative to the repository."""
        path = ask.field in ("pkg", "editable") and parse_wish(ask.text, ask.field == "editable").path
        return (
            Path(os.path.relpath(self.start / path, self.root)) if path and not (self.start / path).is_file() else None
        )

    def _require_project(self, folder: Path, ask: Ask, empty: dict[Path, str]) -> None:
        if folder.as_posix() in self.without or any((self.root / folder / name).exists() for name in BUILD_FILES):
            return
        named = f"{self._shown(ask.file)} names {folder.as_posix()}"
        if command := next((command for module, command in empty.items() if folder.is_relative_to(module)), None):
            raise InputError(f"{named}, which is an empty submodule.", f"Fill it: {command}")
        lack = "has no setup.py or pyproject.toml" if (self.root / folder).is_dir() else "doesn't exist"
        raise InputError(f"{named}, which {lack}.", f"Fetch it, or leave it out: --without {folder.as_posix()}.")

    def _read_projects(self, projects: Projects, folders: dict[Path, Ask]) -> None:
        """Their requirements count as the repository's, so that an old pin among them can move."""
        found = {project.folder: project.metadata for project in projects.built}
        if TOP not in found and any((self.root / name).is_file() for name in PROJECT_FILES):
            # Whether or not it is installed, the code in it needs these.
            found[TOP] = declared_metadata(self.root)
            if unread := found[TOP].unread:
                self.lists.notes.append(f"{unread}. Add them with --pkg.")
        for folder, metadata in found.items():
            self.lists.project(self.root / folder, metadata, _extras(folders.get(folder)))
            if metadata.requires or metadata.requires_python:
                self.lists.reader.files += [self.root / folder / metadata.declared_in, *metadata.lists]

    def _to_build(self, projects: Projects, folders: dict[Path, Ask]) -> list[Ask]:
        asks = []
        for project in projects.built:
            path, named = self.root / project.folder, folders.get(project.folder)
            extras = f"[{','.join(_extras(named))}]" if _extras(named) else ""
            file = named.file if named else next(path / name for name in PROJECT_FILES if (path / name).exists())
            if project.name not in (wish.name for wish in self.request.wishes() if not wish.path):
                asks.append(Ask("editable" if project.editable else "pkg", as_path(path, self.start) + extras, file))
        return asks

    def _wanted(self, asks: Sequence[Ask], projects: Projects) -> list[Ask]:
        """Less what is built from the repository's own copy, and what can't be had by its name."""
        own = {project.name for project in projects.built}
        located = {ask.key for ask in asks if ask.field == "pkg" and parse_wish(ask.text).has_source}
        located |= {wish.name for wish in self.request.wishes()}
        kept = []
        for ask in asks:
            name = ask.key.removeprefix("conda:")
            if ask.field not in PARTS and canonicalize_name(name) in own | self.without:
                continue
            facts = ask.field == "pkg" and name not in located and self.catalog.package(name)
            if facts and facts.origin == "user":
                self.lists.notes.append(
                    f"Left out {name}, of {self._shown(ask.file)}: it can't come from PyPI. {facts.note} "
                    f"Name the repository that you trust: --pkg '{name} @ git+https://HOST/OWNER/REPO'."
                )
            else:
                kept.append(ask)
        return kept

    def _not_overridden(self, asks: Sequence[Ask]) -> list[Ask]:
        own = set(entries_by_key(self.request.replace(constraint=())))
        own |= {"cuda"} if self.request.toolkit else set()
        return [ask for ask in asks if ask.key not in own or ask.field == "no_binary"]

    def _from_imports(self, asks: Sequence[Ask], projects: Projects) -> list[Ask]:
        """Adds torch's companions, and names the rest: a module's name on the index may be a stranger's package."""
        names = package_names(self.catalog)
        packages: set[str] = {canonicalize_name(ask.key.removeprefix("conda:")) for ask in asks}
        packages |= {wish.name for wish in self.request.wishes()} | self.without
        local = {part for file in self.survey.files if file.suffix == ".py" for part in (*file.parent.parts, file.stem)}
        local |= {module for project in projects.built for module in project.modules}
        missing = {
            module
            for module in self.imports.ever - names.always_there
            if not any(names.gives(package, module) for package in packages)
        }
        added = sorted(missing.intersection(COMPANIONS)) if self.request.torch != "none" else []
        missing = {module for module in missing if not any(names.gives(package, module) for package in added)}
        if added:
            self.notes.append(f"Adding {' and '.join(added)}, which the code imports.")
        if rest := sorted((missing & self.imports.always) - local, key=str.lower):
            usual = {module: names.modules.get(module, (module,))[0] for module in rest}
            shown = [module if package == module else f"{module} ({package})" for module, package in usual.items()]
            self.notes.append(
                f"Imported but not declared: {listed(shown, 60)}. Some may come with other packages; "
                "add those that you need with --pkg or `cudaenv add`."
            )
        tools = Agreements(self.catalog).for_imports(self.imports.ever & names.always_there)
        return [
            *(Ask("pkg", name, _IMPORTS) for name in added),
            *(Ask("constraint", text, _IMPORTS) for text in tools if parse_wish(text).specifier),
        ]

    def _nothing_to_go_on(self, choice: Choice) -> InputError:
        others = listed(file.as_posix() for file in choice.aside)
        return InputError(
            f"{self.root} has nothing to go on: no environment.yml, requirements.txt, pyproject.toml or setup.py "
            "that lists or builds anything, and no code that imports torch.",
            f"Name one of {others} with --repo-file." if others else "Check the folder, or name packages with --pkg.",
        )

    def _shown(self, file: Path) -> str:
        return file.name if file == _IMPORTS else as_path(file, self.root).removeprefix("./")


def _extras(ask: Ask | None) -> Sequence[str]:
    return parse_wish(ask.text, ask.field == "editable").extras if ask else ()
