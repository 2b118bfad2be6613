"""The entry point: the table of commands, and the one place where errors become messages."""

import atexit
import errno
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer

from cudaenv import __version__
from cudaenv.base import progress
from cudaenv.base.errors import CudaenvError, ExternalError, InputError
from cudaenv.cli import help, meter, output

INTERRUPTED = 130

# Only the command that is run gets imported. A name may stand for a function or for a Typer group.
COMMANDS = {
    "plan": "cudaenv.cli.plan:plan",
    "create": "cudaenv.cli.create:create",
    "lock": "cudaenv.cli.create:lock",
    "add": "cudaenv.cli.create:add",
    "sync": "cudaenv.cli.sync:sync",
    "run": "cudaenv.cli.run:run",
    "shell": "cudaenv.cli.run:shell",
    "build": "cudaenv.cli.build:build",
    "verify": "cudaenv.cli.build:verify",
    "export": "cudaenv.cli.export:export",
    "diagnose": "cudaenv.cli.diagnose:diagnose",
    "doctor": "cudaenv.cli.doctor:doctor",
    "list": "cudaenv.cli.listing:app",
    "matrix": "cudaenv.cli.matrix:matrix",
    "cache": "cudaenv.cli.cache:app",
    "remove": "cudaenv.cli.create:remove",
}


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"cudaenv {__version__}")
        raise typer.Exit


def _top_level(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Make environments in which CUDA extensions build.

    Example: cudaenv create --gpu rtx5090 --repo .

    Example: cudaenv create --gpu rtx5090 --pkg torchsort
    """


def make_app(first_argument: str | None = None) -> typer.Typer:
    single = first_argument in COMMANDS
    app = typer.Typer(
        cls=help.Group,
        add_completion=not single,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(_top_level)
    for name, target in COMMANDS.items():
        if single and name != first_argument:
            continue
        module, _, attribute = target.partition(":")
        command = getattr(importlib.import_module(module), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, cls=help.Group)
        else:
            # Whatever follows the command of `run` belongs to that command.
            app.command(name, cls=help.Command, context_settings={"allow_interspersed_args": name != "run"})(command)
    return app


def invoke(args: Sequence[str]) -> int:
    """Runs one command line and returns its exit status."""
    own_args = args[: args.index("--")] if "--" in args else args
    progress.listen(meter.show_progress, meter.show_count)
    try:
        status = make_app(args[0] if args else None)(
            list(args) or ["--help"], prog_name="cudaenv", standalone_mode=False
        )
        return status if isinstance(status, int) else 0
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except BrokenPipeError:
        return 0
    except CudaenvError as raised:
        error = raised
    except typer.TyperException as raised:
        command = f"cudaenv {args[0]}" if args and args[0] in COMMANDS else "cudaenv"
        error = InputError(getattr(raised, "format_message", raised.__str__)(), f"See `{command} --help`.")
    except OSError as raised:
        error = _from_system(raised)
    finally:
        meter.end_progress()
        if processes := sys.modules.get("cudaenv.base.processes"):
            processes.kill_all()
    output.show_error(error, as_json="--json" in own_args)
    return error.status


def _from_system(error: OSError) -> CudaenvError:
    from cudaenv.base.storage import DISK_HINT

    place = f" ({error.filename})" if error.filename else ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return ExternalError(f"The disk is full{place}.", DISK_HINT)
    return ExternalError(
        f"{error.strerror or error}{place}.",
        "Check that path and its permissions, then run the command again.",
    )


def skip_teardown(status: int) -> None:
    """rattler's threads can crash an interpreter that is being torn down, which would replace the exit status."""
    if "rattler" in sys.modules:
        atexit._run_exitfuncs()
        with suppress(OSError):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # A batch system's stop cleans up as Ctrl-C does.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    status = invoke(sys.argv[1:])
    skip_teardown(status)
    sys.exit(status)
