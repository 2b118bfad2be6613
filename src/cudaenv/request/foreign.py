"""Takes the packages and pins of other tools' files: pip's requirements, conda's environments and a project's own."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, cast
from urllib.parse import unquote

from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from cudaenv.base import yamlfile
from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.catalog.names import package_names
from cudaenv.catalog.torch_parts import comes_with_torch
from cudaenv.fetch.metadata import Metadata, declared_metadata, read_pyproject
from cudaenv.fetch.poetry import located
from cudaenv.fetch.requirements import Line, Reader, read_text
from cudaenv.request.asks import PARTS, Ask, Field, Gathered, gather
from cudaenv.request.conda_specs import read_spec
from cudaenv.request.wishes import Wish, parse_wish

PROJECT_FILES = ("pyproject.toml", "setup.py", "setup.cfg")
MAX_NAMES_SHOWN = 12
_CONDA_EXPORT = re.compile(r"[\w.-]+=[^=\s]+=[\w.+]+")


def read_foreign(files: Sequence[Path], catalog: Catalog) -> Gathered:
    """For -r. Relative paths come back relative to the current folder."""
    lists = Lists(catalog, Path.cwd())
    for file in files:
        lists.read(file)
    gathered = gather(lists.asks)
    return gathered._replace(notes=lists.all_notes() + gathered.notes)


def listed(names: Iterable[str], most: int = MAX_NAMES_SHOWN) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:most]) + (f" and {len(distinct) - most} more" if len(distinct) > most else "")


def as_path(path: Path, start: Path) -> str:
    """As a request writes it."""
    relative = Path(os.path.relpath(path, start)).as_posix()
    return relative if relative.split("/")[0] in (".", "..") else f"./{relative}"


class Lists:
    """Paths in `asks` start at `start`. In a `repository`, an absolute path to anywhere else is its author's own."""

    def __init__(self, catalog: Catalog, start: Path, repository: Path | None = None) -> None:
        self.asks: list[Ask] = []
        self.notes: list[str] = []
        self.reader = Reader()
        self._names = package_names(catalog)
        self._tools = {"pip", *catalog.platforms.build_requirements}
        self._start, self._repository = start, repository
        self._remarks: dict[tuple[str, Path], list[str]] = {}

    def all_notes(self) -> list[str]:
        remarks = [text.format(self._shown(file), listed(names, 40)) for (text, file), names in self._remarks.items()]
        return remarks + self.notes

    def read(self, file: Path) -> None:
        if file.suffix.lower() in (".yml", ".yaml"):
            self._environment(file)
        elif file.name in PROJECT_FILES:
            read_text(file)  # Refuses one that is missing.
            metadata = declared_metadata(file.parent)
            self.notes += [f"{metadata.unread}. Add them with --pkg."] if metadata.unread else []
            self.project(file.parent, metadata)
        elif file.suffix.lower() == ".toml":
            raise InputError(f"Can't tell what kind of file {file} is.", "Of TOML files, only pyproject.toml is read.")
        else:
            self._lines(self.reader.file(file))

    def project(self, folder: Path, metadata: Metadata, extras: Sequence[str] = ()) -> None:
        """What it needs in order to run, with those extras."""
        file = folder / metadata.declared_in
        if metadata.requires_python:
            self.asks.append(Ask("python", metadata.requires_python.replace(" ", ""), file))
        sources = read_pyproject(folder).get("tool", {}).get("uv", {}).get("sources", {})
        locations = {parse_wish(name).name: located(each) for name, each in sources.items() if isinstance(each, dict)}
        for text in metadata.requires:
            of_extra = re.search(r'(?:; | and )extra == "([^"]+)"$', text)
            if not of_extra or of_extra[1] in extras:
                text = text.removesuffix(of_extra[0]).strip() if of_extra else text
                if (wish := parse_wish(text)).name != "torch" and (location := locations.get(wish.name)):
                    text = f"{wish.name} @ {location}" + (f" ; {wish.marker}" if wish.marker else "")
                self._package(Line("package", text, file, 0))

    def _environment(self, file: Path) -> None:
        data: Any = yamlfile.parse(read_text(file).encode(), file, lines=True)
        if not isinstance(data, dict) or not isinstance(data.get("dependencies"), list):
            raise InputError(f"{file} has no `dependencies` list.", "For a cudaenv request, use -f in place of -r.")
        self.reader.files.append(file)
        specs, for_pip = [], []
        for entry in data["dependencies"]:
            if isinstance(entry, str):
                specs += [Line("package", entry, file, getattr(entry, "line", 0))] if entry else []
            elif isinstance(entry, dict) and list(entry) == ["pip"] and isinstance(entry["pip"] or [], list):
                for_pip += [(getattr(text, "line", 0), str(text)) for text in entry["pip"] or []]
            else:
                line = getattr(next(iter(entry), None), "line", "?")
                raise InputError(
                    f"{file}, line {line}: can't read the dependency {entry}.",
                    "List conda packages, and `- pip:` with a list.",
                )
        self._conda_specs(specs)
        self._lines(self.reader.lines(for_pip, file))
        if isinstance(variables := data.get("variables"), dict):
            self._remark("The variables in {} aren't set: {}. --env NAME=VALUE sets one.", file, *variables)

    def _conda_specs(self, lines: Iterable[Line]) -> None:
        pins: dict[str, tuple[int, Ask]] = {}
        for line in lines:
            try:
                kind, text, rank = read_spec(line.text, self._names.conda)
            except InputError as error:
                raise InputError(f"{line.place}: {error.message}", error.hint) from None
            if kind == "pkg":
                self._package(line._replace(text=text))
            elif kind == "supplied":
                self._leave_to_the_plan(line.file, text)
            elif kind == "conda":
                self.asks.append(Ask("conda", text, line.file))
                self._remark("Of the packages in {}, these come from conda-forge: {}.", line.file, text.split()[0])
            elif text and (kind not in pins or rank < pins[kind][0]):
                pins[kind] = (rank, Ask(cast(Field, kind), text, line.file))
        self.asks += [ask for _, ask in pins.values()]

    def _lines(self, lines: list[Line]) -> None:
        self._conda_specs(line for line in lines if _CONDA_EXPORT.fullmatch(line.text))
        for line in lines:
            if line.kind == "option":
                self._remark("The options in {} are left to your own pip settings: {}.", line.file, line.text)
            elif line.kind == "no_binary":
                self.asks.append(Ask("no_binary", line.text, line.file))
            elif not _CONDA_EXPORT.fullmatch(line.text):
                self._package(line)

    def _package(self, line: Line) -> None:
        # GitHub no longer answers git://, and pip no longer reads the short form of ssh.
        text = line.text.replace("git+git://github.com/", "git+https://github.com/")
        text = re.sub(r"git\+(\w+@[\w.-]+):", r"git+ssh://\1/", text)
        text = re.sub(r"^file:(?!//)", "", text)
        editable = line.kind == "editable" and "://" not in text
        try:
            wish = parse_wish(text, editable)
        except InputError as error:
            raise InputError(f"{line.place if line.number else line.file}: {error.message}", error.hint) from None
        if wish.has_source and not (wish := self._with_usable_source(wish, line)).text:
            return
        if not wish.has_source and (meant := self._names.placeholders.get(wish.name)):
            self._remark(
                "{} has names that only hold a place on PyPI: {}.", line.file, f"{wish.name} is taken as {meant}"
            )
            # The placeholder's own versions, 0.0 and the like, say nothing of the real package.
            wish = parse_wish(meant + ("" if wish.specifier.startswith("==0.0") else wish.specifier))
        # A label such as +pt113cu117 names a prebuilt wheel; cudaenv builds that release itself.
        plain = wish.text if wish.has_source else re.sub(r"\+[\w.]+", "", wish.text)
        if wish.has_source:
            self.asks.append(Ask("editable" if wish.editable else "pkg", plain, line.file))
        elif wish.name == "torch" and not wish.marker:
            bounds = re.sub(r"\+(?!cu\d+\b)[\w.]+", "", wish.specifier)
            self.asks += [Ask("torch", bounds, line.file)] if bounds else []
        elif wish.name in self._tools or (wish.name != "torch" and comes_with_torch(wish.name)):
            if wish.specifier or wish.name not in self._tools:
                self._leave_to_the_plan(line.file, wish.name)
        elif wish.name in PARTS and wish.name != "torch":  # People list Python itself, though pip can't install it.
            self.asks += [Ask(cast(Field, wish.name), wish.specifier, line.file)] if wish.specifier else []
        else:
            self.asks.append(Ask("constraint" if line.kind == "constraint" else "pkg", plain, line.file))

    def _with_usable_source(self, wish: Wish, line: Line) -> Wish:
        """Its text is empty if nothing can stand in for a source that isn't here."""
        release = _release_in(unquote(str(wish.url or wish.path)).partition("#")[0])
        marker = f" ; {wish.marker}" if wish.marker else ""
        if wish.url:
            if not release or not re.search(r"^torch==|\+.*(cu|torch|pt)\d", release):
                return wish
            self._remark(
                "{} names wheels made for one torch or CUDA, so their releases are taken: {}.", line.file, release
            )
            return parse_wish(release + marker)
        extras = f"[{','.join(wish.extras)}]" if wish.extras else ""
        is_named = bool(re.match(r"[\w.-]+\s*(\[.*\])?\s*@", wish.text))
        if path := self._find(str(wish.path), line.file):
            text = (
                as_path(path, self._start) if self._repository or not Path(str(wish.path)).is_absolute() else str(path)
            )
            return parse_wish(f"{wish.name}{extras} @ {text}{marker}" if marker else text + extras, wish.editable)
        if release or is_named:
            taken = release or wish.name + extras
            self._remark("{} names files on its author's machine, so these come from the index: {}.", line.file, taken)
            return parse_wish(taken + marker)
        if self._repository and Path(str(wish.path)).expanduser().is_absolute():
            self.notes.append(f"Left out {wish.path}, of {self._shown(line.file)}: it is on its author's machine.")
            return wish._replace(text="")
        if self._repository:  # It may be an empty submodule, or be left out by name; the caller will tell.
            return parse_wish(as_path(line.file.parent / str(wish.path), self._start), True)
        raise InputError(f"{line.place}: {wish.path} doesn't exist.", "Correct or remove that line.")

    def _find(self, written: str, file: Path) -> Path | None:
        """pip starts at the folder that it is run in, and conda at the file's."""
        given = Path(os.path.expanduser(written))  # noqa: PTH111 (pathlib's raises for an unknown user.)
        if self._repository and given.is_absolute() and not given.is_relative_to(self._repository):
            return None
        candidates = [folder / given for folder in (file.parent, self._repository or self._start)]
        present = [path for path in candidates if os.path.exists(path)]  # noqa: PTH110 (pathlib's raises for a long name.)
        projects = [path for path in present if path.is_file() or any((path / name).exists() for name in PROJECT_FILES)]
        return next(iter(projects or present), None)

    def _leave_to_the_plan(self, file: Path, name: str) -> None:
        self._remark("Not taken from {}, since the plan brings its own: {}.", file, name)

    def _remark(self, sentence: str, file: Path, *names: str) -> None:
        self._remarks.setdefault((sentence, file), []).extend(names)

    def _shown(self, file: Path) -> str:
        return as_path(file, self._repository).removeprefix("./") if self._repository else str(file)


def _release_in(location: str) -> str | None:
    try:
        name, version, _, _ = parse_wheel_filename(location.rpartition("/")[2])
    except InvalidWheelFilename:
        return None
    return f"{name}=={version}"
