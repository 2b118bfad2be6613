"""Who publishes built wheels of a package, and what a wheel's local version says that it was built for."""

import re
from typing import NamedTuple

from cudaenv.base import yamlfile
from cudaenv.base.errors import InputError
from cudaenv.base.versions import major, series
from cudaenv.catalog.model import Entry
from cudaenv.catalog.store import Catalog


class _Listed(Entry, frozen=True):
    name: str
    packages: tuple[str, ...]
    address: str
    layout: str
    source: str


class _Table(Entry, frozen=True):
    layouts: dict[str, tuple[str, ...]] = {}
    publishers: tuple[_Listed, ...] = ()


class Publisher(NamedTuple):
    """A third party's index is one too, with the simple API's page as its one place."""

    name: str
    address: str
    places: tuple[str, ...] = ("{name}/",)


def publishers_of(package: str, catalog: Catalog) -> list[Publisher]:
    tables = [yamlfile.load(file, _Table) for file in catalog.files("publishers.yaml")]
    layouts = {name: places for table in tables for name, places in table.layouts.items()}
    found = []
    for listed in {each.name: each for table in tables for each in table.publishers}.values():
        if listed.layout not in layouts:
            raise InputError(
                f"The publisher {listed.name} has the unknown layout {listed.layout}.", "Correct publishers.yaml."
            )
        found += [Publisher(listed.name, listed.address, layouts[listed.layout])] if package in listed.packages else []
    return found


def build_fit(local: str, torch: str, cuda: str, cxx11_abi: bool) -> int:
    """How well a label such as pt28cu128 or cu12torch2.8cxx11abitrue fits a torch build: 0 if not, and more is better.

    Any minor of torch's CUDA will do, since binaries link to its major.
    """
    named_torch = re.search(r"(?:torch|pt)\.?(\d+(?:\.\d+)*)", local)
    named_cuda = re.search(r"cu(?:da)?\.?(\d\d)\.?(\d?)", local)
    named_abi = re.search(r"cxx11abi(true|false)", local)
    if not named_torch or not named_cuda or (named_abi and (named_abi[1] == "true") != cxx11_abi):
        return 0
    spellings = {spelling for version in (torch, series(torch)) for spelling in (version, version.replace(".", ""))}
    if named_torch[1] not in spellings or int(named_cuda[1]) != major(cuda):
        return 0
    return 2 if f"{named_cuda[1]}.{named_cuda[2]}" == cuda else 1
