"""The compatibility page: one HTML file that needs no server or network."""

import base64
import hashlib
from importlib.resources import files
from pathlib import Path
from string import Template

import msgspec

from cudaenv import __version__
from cudaenv.base import yamlfile
from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.request import Request
from cudaenv.workflow.page.table import Table, tabulate

_MARK = b'<meta name="generator" content="cudaenv'


def write_page(path: Path, scope: Request) -> Table:
    """`scope` may name the GPUs, packages and platforms. A file that is not such a page is never replaced."""
    if path.exists() and not _is_page(path):
        raise InputError(f"{path} exists, and is not a page that cudaenv wrote.", "Name another file with -o.")
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent}.", "Make it, or name another file with -o.")
    table = tabulate(Catalog(), scope)
    yamlfile.write_atomically(path, _html(table).encode())
    return table


def _is_page(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(1024)
    return not start or _MARK in start


def _html(table: Table) -> str:
    page, style, script = ((files(__name__) / f"page.{kind}").read_text("utf-8") for kind in ("html", "css", "js"))
    return Template(page).substitute(
        version=__version__,
        style=style,
        style_hash=_digest(style),
        script=script,
        script_hash=_digest(script),
        # With no "<" in it, nothing in a team's data can end the element that holds it.
        data=msgspec.json.encode(table).decode().replace("<", r"\u003c"),
    )


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
