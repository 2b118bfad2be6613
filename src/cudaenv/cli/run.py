"""`cudaenv run` and `cudaenv shell`."""

from typing import Annotated

import typer

from cudaenv.cli.options import BackendOptions, grouped
from cudaenv.fetch import Network
from cudaenv.workflow import projects


@grouped
def run(
    where: BackendOptions,
    command: Annotated[list[str], typer.Argument(help="The program and its arguments.")],
) -> int:
    """Run a command in the environment, and pass its exit status on.

    Example: cudaenv run -- python train.py
    """
    return where.choice.open(projects.nearest(), Network()).run(command)


@grouped
def shell(where: BackendOptions) -> int:
    """Start a shell in the environment. `exit` leaves it.

    Example: cudaenv shell
    """
    return where.choice.open(projects.nearest(), Network()).run([])
