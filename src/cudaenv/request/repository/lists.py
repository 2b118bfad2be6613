"""Chooses among a repository's requirements files and conda environments."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from cudaenv.base.versions import key
from cudaenv.catalog.names import Layout
from cudaenv.fetch.requirements import MAX_BYTES, read_text
from cudaenv.request.repository.survey import Survey

_USUAL = ("environment", "requirements", "base", "main", "runtime", "env")
_FOR_PIP = re.compile(r"(.*[-_.])?(requirements?|reqs)([-_.].*|\d.*)?", re.IGNORECASE)


class Choice(NamedTuple):
    """`alternatives` might have been `taken`; `aside` are for something else, such as the docs.

    `only_in_the_other` are the packages of the first alternative, where that is a requirements file and conda's won.
    """

    taken: list[Path]
    alternatives: list[Path]
    aside: list[Path]
    only_in_the_other: list[str]


def choose_lists(survey: Survey, layout: Layout, names_in: Callable[[Path], set[str]]) -> Choice:
    """At most one of each kind. `names_in` gives the packages that a file asks for."""
    found = [file for file in survey.files if len(file.parts) <= 3 and _is_list(file, survey.root, layout)]
    for_running = [file for file in found if not _is_aside(file, layout)]
    candidates = [file for file in for_running if set(map(str.lower, file.parent.parts)) <= layout.list_folders]
    if not candidates and not any(
        file.name in ("setup.py", "pyproject.toml") for file in survey.files if not file.parent.parts
    ):
        candidates = [file for file in for_running if len(file.parts) == 2]  # All the code is a folder down.
    candidates.sort(key=_preference)
    conda = next((file for file in candidates if file.suffix != ".txt"), None)
    pip = next((file for file in candidates if file.suffix == ".txt"), None)
    wanted, covered = (names_in(pip), names_in(conda)) if conda and pip else (set(), set())
    # The same list, for another tool. conda's also tells Python and CUDA.
    twin = [pip] if pip and 2 * len(wanted & covered) > len(wanted) else []
    taken = [file for file in (conda, pip) if file and file not in twin]
    return Choice(
        taken,
        twin + [file for file in candidates if file not in (conda, pip)],
        [file for file in found if file not in candidates],
        sorted(wanted - covered) if twin else [],
    )


def _is_list(file: Path, root: Path, layout: Layout) -> bool:
    in_a_list_folder = file.parent.name.lower() in layout.list_folders
    if file.suffix == ".txt":
        return bool(_FOR_PIP.fullmatch(file.stem)) or file.parent.name.lower() == "requirements"
    if file.suffix not in (".yml", ".yaml") or not (
        in_a_list_folder or not file.parent.parts or re.search("env|conda", file.stem)
    ):
        return False
    if file.stem == "environment" and not file.parent.parts:
        return True
    is_small = (root / file).is_file() and (root / file).stat().st_size <= MAX_BYTES
    return is_small and bool(re.search(r"^dependencies\s*:", read_text(root / file), re.MULTILINE))


def _is_aside(file: Path, layout: Layout) -> bool:
    words, folders = re.findall(r"[a-z0-9]+", file.stem.lower()), {part.lower() for part in file.parent.parts}
    return bool(layout.side_words.intersection(words) or folders & (layout.side_folders | layout.vendor_folders))


def _preference(file: Path) -> tuple[object, ...]:
    """The plain name, then one for a GPU, then the highest versions in the name."""
    plain = _USUAL.index(file.stem.lower()) if file.stem.lower() in _USUAL else len(_USUAL)
    for_gpu = bool(re.search(r"gpu|cuda|cu\d|linux", file.stem.lower()))
    return len(file.parts), plain, not for_gpu, [*(-number for number in key(file.stem)), 1], len(file.name), file
