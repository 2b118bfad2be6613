"""`cudaenv list`."""

import textwrap
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from packaging.utils import canonicalize_name

from cudaenv.base.versions import sm
from cudaenv.catalog import Catalog
from cudaenv.cli.options import Json
from cudaenv.cli.output import show_json, show_table, show_text

app = typer.Typer(help="Show what the database knows.\n\nExample: cudaenv list gpus")
_ORIGINS = {
    "sdist": "PyPI's sdist",
    "wheel": "PyPI's wheel",
    "tag": "its repository's tag",
    "user": "your git URL",
}


@app.command()
def gpus(as_json: Json = False) -> None:
    """The GPU names, by architecture.

    Example: cudaenv list gpus
    """
    entries = Catalog().architectures.values()
    if as_json:
        show_json(
            [{"name": name, "arch": entry.cc, "family": entry.family} for entry in entries for name in entry.names]
        )
        return
    for entry in entries:
        names = ", ".join(name.replace(" ", "\0") for name in entry.names) or "no product names yet"
        heading = f"{sm(entry.cc):8}{entry.family:11}"
        show_text(
            textwrap.fill(names, 110, initial_indent=heading, subsequent_indent=" " * len(heading)).replace("\0", " ")
        )


@app.command()
def packages(as_json: Json = False) -> None:
    """The packages that the database has facts about. Others work under the general rules.

    Example: cudaenv list packages
    """
    catalog = Catalog()
    if as_json:
        show_json(
            [
                {"name": package.name, "versions": package.versions, "origin": package.origin}
                | msgspec.to_builtins(package)
                for package in catalog.packages()
            ]
        )
        return
    rows = [
        (
            package.name,
            next(iter(package.versions), "-"),
            _ORIGINS[package.origin],
            str(len(package.facts)),
            str(len(catalog.records(package.name))),
        )
        for package in catalog.packages()
    ]
    show_table([("package", "newest", "comes from", "facts", "builds"), *rows])


@app.command()
def builds(
    package: Annotated[str | None, typer.Argument(help="Only this package's.")] = None, as_json: Json = False
) -> None:
    """The real builds on record.

    Example: cudaenv list builds torchsort
    """
    records = Catalog().records(canonicalize_name(package)) if package else Catalog().all_records()
    if as_json:
        show_json([msgspec.structs.asdict(record) for record in records])
        return
    rows = [
        (
            record.package,
            record.version,
            record.torch or "-",
            record.cuda,
            record.compiler,
            record.python,
            " ".join(map(sm, record.archs)),
            record.result,
            "; ".join(
                filter(
                    None,
                    [
                        f"forced past {', '.join(record.forced)}" if record.forced else None,
                        record.cause,
                        record.ran_on,
                    ],
                )
            ),
        )
        for record in records
    ]
    show_table([("package", "version", "torch", "cuda", "compiler", "python", "target", "result", ""), *rows])


@app.command()
def page(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")] = Path(
        "compatibility.html"
    ),
    gpu: Annotated[list[str] | None, typer.Option(metavar="GPU", help="Only this GPU. Repeatable.")] = None,
    pkg: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this package. Repeatable.")] = None,
    platform: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="linux-64 (the default), linux-aarch64 or win-64. Repeatable."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Write a web page that shows which torch and CUDA work for each GPU and package.

    Example: cudaenv list page -o compatibility.html
    """
    from cudaenv.request import Request
    from cudaenv.workflow.page import write_page

    output = output.expanduser()
    table = write_page(output, Request(gpu=tuple(gpu or ()), pkg=tuple(pkg or ()), platform=tuple(platform or ())))
    if as_json:
        show_json({"file": output, "gpus": len(table.gpus), "packages": len(table.packages)})
    else:
        show_text(f"Wrote {output}. Open it in a browser; it needs no server or network.")
