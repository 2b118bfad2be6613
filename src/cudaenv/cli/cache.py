"""`cudaenv cache`."""

import typer

from cudaenv.cli.options import Json
from cudaenv.cli.output import show_json, show_table, show_text

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def show(context: typer.Context, as_json: Json = False) -> None:
    """Show what the cache holds; prune or clear it. CUDAENV_CACHE_DIR moves it.

    Example: cudaenv cache
    """
    context.obj = as_json
    if context.invoked_subcommand:
        return
    from cudaenv.base import storage
    from cudaenv.environment import housekeeping

    usage = housekeeping.usage()
    size, shared = (sum(column) for column in zip(*usage.values(), strict=True))
    if as_json:
        parts = {part.section: used._asdict() for part, used in usage.items()}
        show_json({"path": storage.root(), "size": size, "shared": shared, "parts": parts})
        return
    show_table((part.section, _size(used.size), part.about) for part, used in usage.items())
    show_text(f"{_size(size)} in {storage.root()}, of which environments share {_size(shared)}.")


@app.command()
def prune(context: typer.Context, as_json: Json = False) -> None:
    """Delete the downloads that no environment uses, and old logs. Built wheels stay.

    Example: cudaenv cache prune
    """
    from cudaenv.environment import housekeeping

    _show_freed(housekeeping.prune(), as_json or context.obj)


@app.command()
def clear(context: typer.Context, as_json: Json = False) -> None:
    """Delete everything in the cache, built wheels too. Environments go on working.

    Example: cudaenv cache clear
    """
    from cudaenv.environment import housekeeping

    _show_freed(housekeeping.clear(), as_json or context.obj)


def _show_freed(freed: int, as_json: bool) -> None:
    if as_json:
        show_json({"freed": freed})
    else:
        show_text(f"Freed {_size(freed)}.")


def _size(count: int) -> str:
    from rich.filesize import decimal

    return decimal(count)
