"""Writes the lists in docs/reference/cures.md from the shipped data: python scripts/cures_page.py"""

import re
from pathlib import Path

from cudaenv.base import paths
from cudaenv.catalog import Catalog
from cudaenv.catalog.cures import all_cures, all_incurable

PAGE = Path(__file__).parents[1] / "docs/reference/cures.md"


def render(page: str, catalog: Catalog) -> str:
    """Replaces what stands between each pair of markers."""
    cures = all_cures(catalog).values()
    lists = {
        "cures": ["|cure|the change that it undoes|what can differ|", "|-|-|-|"]
        + [f"|`{cure.id}`|{cure.change}|{cure.caution}|" for cure in cures if cure.change],
        "packages": [", ".join(f"`{cure.id}`" for cure in cures if not cure.change) + "."],
        "incurable": ["|the change|why|", "|-|-|"]
        + [f"|{each.change}|{each.reason}|" for each in all_incurable(catalog).values()],
    }

    def filled(found: re.Match[str]) -> str:
        return "\n".join([f"<!--{found[1]}-->", *lists[found[1]], "<!--end-->"])

    return re.sub(r"<!--(\w+)-->.*?<!--end-->", filled, page, flags=re.DOTALL)


if __name__ == "__main__":
    PAGE.write_text(render(PAGE.read_text(encoding="utf-8"), Catalog([paths.SHIPPED_DATA])), encoding="utf-8")
