"""Compare torch.yaml and toolkits.yaml with the wheels that PyTorch and NVIDIA ship. Runs on linux-64.

Example: python -m scripts.refresh_facts --only torch --write
"""

import argparse
import sys
from pathlib import Path

from pypi_simple import PYPI_SIMPLE_ENDPOINT, NoSuchProjectError

from cudaenv.base import yamlfile
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Toolkit, TorchTable

from . import tables, toolkit_facts, torch_facts
from .index import UnreadableError

DATA = Path(__file__).parents[2] / "src/cudaenv/catalog/data"


def _torch(index: str, file: Path) -> dict[str, object]:
    table = yamlfile.load(file, TorchTable)
    return {"index": table.index, "releases": torch_facts.refreshed(index, table.releases, Catalog([DATA]))}


def _toolkits(index: str, file: Path) -> list[Toolkit]:
    return toolkit_facts.refreshed(index, yamlfile.load(file, list[Toolkit]))


READERS = {"torch": _torch, "toolkits": _toolkits}


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.refresh_facts", description=__doc__)
    parser.add_argument("--write", action="store_true", help="apply the changes; otherwise exit with 1 if any")
    parser.add_argument("--only", choices=list(READERS), help="refresh one of the two files")
    parser.add_argument("--index", default=PYPI_SIMPLE_ENDPOINT, help="a mirror that answers range requests")
    parser.add_argument("--data", type=Path, default=DATA, help="the folder that holds the files")
    options = parser.parse_args(argv)

    stale = False
    for name in [options.only] if options.only else READERS:
        file = options.data / f"{name}.yaml"
        try:
            before = file.read_text(encoding="utf-8")
            after = tables.render(READERS[name](options.index, file), before)
        except (UnreadableError, NoSuchProjectError, OSError) as error:
            print(f"{file.name} is unchanged: {error}", file=sys.stderr)
            return 2
        print(tables.changes(file.name, before, after) or f"{file.name} is up to date.\n", end="")
        if options.write:
            yamlfile.write_atomically(file, after)
        stale |= after != before
    return int(stale and not options.write)


if __name__ == "__main__":
    sys.exit(main())
