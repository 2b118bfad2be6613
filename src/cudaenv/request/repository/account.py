"""Says what was taken from a repository, and what was left."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from cudaenv.request.foreign import listed
from cudaenv.request.repository.lists import Choice
from cudaenv.request.repository.projects import TOP, Projects
from cudaenv.request.repository.survey import Survey


def of_files(taken: Sequence[str], choice: Choice) -> Iterator[str]:
    yield f"Taken from the repository: {listed(taken, 30)}." if taken else "The repository lists no packages."
    if others := [file.as_posix() for file in choice.alternatives if file.as_posix() not in taken]:
        also = f" It also has {listed(choice.only_in_the_other, 30)}." if choice.only_in_the_other else ""
        yield (
            f"Left as alternatives: {listed(others)}. --repo-file {shlex.quote(others[0])} takes that one instead, "
            f"and can be repeated.{also}"
        )
    if aside := [file.as_posix() for file in choice.aside if file.as_posix() not in taken]:
        yield f"Left as being for development, docs, other platforms or a subfolder: {listed(aside)}."


def of_folders(projects: Projects, empty: dict[Path, str], survey: Survey) -> Iterator[str]:
    if built := [_named(each.folder) + ("" if each.editable else " (not editable)") for each in projects.built]:
        yield f"To build and install: {listed(built, 60)}. --without PATH leaves one out."
    elif Path("CMakeLists.txt") in survey.files:
        yield "CMakeLists.txt is no Python project. Build it yourself, with `cudaenv run -- cmake`."
    if left := [f"{_named(folder)} ({reason})" for folder, reason in projects.left.items()]:
        yield f"Not built: {listed(left, 30)}. --repo-file PATH builds one."
    for folder, command in empty.items():
        yield f"The submodule {folder.as_posix()} is empty, so nothing in it is taken. Fill it: {command}"
    if survey.loops:
        yield f"Links that form a cycle were not followed: {listed(map(Path.as_posix, survey.loops))}."


def _named(folder: Path) -> str:
    return "the repository itself" if folder == TOP else folder.as_posix()
