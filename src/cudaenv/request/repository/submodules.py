"""Submodules that a clone or a download left empty."""

import configparser
import os
import shlex
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from cudaenv.base.errors import InputError
from cudaenv.fetch.requirements import read_text
from cudaenv.request.repository.projects import Found
from cudaenv.request.repository.survey import Survey


def empty_submodules(survey: Survey, without: Collection[str]) -> dict[Path, str]:
    """The command that fills each, by its folder."""
    root, empty = survey.root, {}
    git = "git" if root == Path.cwd() else f"git -C {shlex.quote(os.path.relpath(root))}"
    for folder, url in _declared(survey):
        path = root / folder
        if folder.as_posix() not in without and path.is_dir() and {entry.name for entry in path.iterdir()} <= {".git"}:
            is_clone = (root / ".git").exists()
            clone = f"clone --recursive {shlex.join([url, folder.as_posix()])}"
            empty[folder] = f"{git} {'submodule update --init --recursive' if is_clone else clone}"
    return empty


def refuse_if_needed(empty: dict[Path, str], projects: Iterable[Found]) -> None:
    """A setup.py that names an empty folder would fail only once the environment has been made."""
    for project in projects:
        paths = [text for text in project.metadata.setup.strings if " " not in text]
        for folder in (folder for folder in empty if folder.is_relative_to(project.folder)):
            if any(folder.relative_to(project.folder).as_posix() in text for text in paths):
                raise InputError(
                    f"Building {project.name} needs {folder.as_posix()}, which is an empty submodule.",
                    f"Fill it: {empty[folder]}\nOr go on without it: --without {folder.as_posix()}",
                )


def _declared(survey: Survey) -> Iterator[tuple[Path, str]]:
    """The folder and the URL of each one, those of submodules too."""
    for file in (file for file in survey.files if file.name == ".gitmodules"):
        parser = configparser.RawConfigParser(strict=False, allow_no_value=True)
        try:
            parser.read_string("\n".join(map(str.strip, read_text(survey.root / file).splitlines())), str(file))
        except configparser.Error as error:
            raise InputError(f"Can't read {file}: {' '.join(str(error).split())}", "Correct it.") from None
        yield from (
            (file.parent / each["path"], each.get("url") or "URL") for each in parser.values() if each.get("path")
        )
