"""What a program that drives cudaenv can see: flags, JSON keys and exit statuses."""

import typer

from cudaenv.cli.main import make_app
from support.packages import project_files, write_files

# In order, since each works on what those before it left.
TOUR = (
    "plan --gpu rtx5090 --pkg gsplat",
    "plan --gpu rtx5090 --torch 2.1",
    "plan --gpu no-such-gpu",
    "lock --gpu a100 --torch none --pkg tiny-source",
    "sync --offline",
    "sync --download-only",
    "create",
    "sync",
    "add ./good",
    "add ./bad",
    "verify",
    "build ./good",
    "export environment",
    "diagnose build.log",
    "list gpus",
    "list packages",
    "list builds",
    "matrix --gpu h100 --pkg torchsort --torch 2.11 --data data --dry-run",
    "cache",
    "cache prune",
    "remove",
)


def flags():
    def of(name, command):
        yield name, sorted(flag for parameter in command.params for flag in parameter.opts if flag.startswith("-"))
        for inner, subcommand in getattr(command, "commands", {}).items():
            yield from of(f"{name} {inner}", subcommand)

    return dict(of("cudaenv", typer.main.get_command(make_app())))


def key_paths(value, start=""):
    if isinstance(value, list):
        return {path for entry in value for path in key_paths(entry, f"{start}[]")}
    if isinstance(value, dict):
        return {
            path for key, entry in value.items() for path in (f"{start}.{key}", *key_paths(entry, f"{start}.{key}"))
        }
    return set()


def tour(cudaenv):
    """The status and the JSON keys of each command."""
    write_files(cudaenv.folder / "good", project_files("good", "1.0"))
    write_files(cudaenv.folder / "bad", project_files("bad", "1.0", build="raise SystemExit('error: no')"))
    write_files(cudaenv.folder, {"build.log": "nvcc fatal   : Unsupported gpu architecture 'compute_120'\n"})
    results = {command: cudaenv(*command.split(), "--json") for command in TOUR}
    return {
        command: {"status": result.status, "keys": sorted(key_paths(result.json))}
        for command, result in results.items()
    }
