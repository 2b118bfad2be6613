"""`cudaenv build` and `cudaenv verify`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from cudaenv.cli.options import BackendOptions, Json, NetworkOptions, grouped
from cudaenv.cli.output import show_json, show_text
from cudaenv.cli.render import show_report
from cudaenv.fetch import Network
from cudaenv.workflow import projects


@grouped
def build(
    where: BackendOptions,
    access: NetworkOptions,
    path: Annotated[Path, typer.Argument(help="The folder with pyproject.toml or setup.py.")] = Path(),
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="Where the wheel goes.")] = Path(
        "dist"
    ),
    as_json: Json = False,
) -> None:
    """Build a project of your own into a verified wheel. The environment stays as it is.

    Example: cudaenv build ./my-extension
    """
    wheel, report = where.choice.open(projects.nearest(), access.open()).build(path, output)
    if as_json:
        show_json({"wheel": wheel, **msgspec.to_builtins(report)})
    else:
        show_report(report)
        show_text(f"Built {wheel}")


@grouped
def verify(where: BackendOptions, as_json: Json = False) -> None:
    """Check the environment's binaries against the target. On a GPU, run kernels too.

    Example: cudaenv verify
    """
    report = where.choice.open(projects.nearest(), Network()).verify()
    if as_json:
        show_json(report)
    else:
        show_report(report)
