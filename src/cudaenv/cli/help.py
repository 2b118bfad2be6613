"""`--help`: commands and options under headings, with every sentence whole."""

import re
from typing import Any

from typer.core import TyperCommand, TyperGroup

COMMAND_GROUPS = {
    "Make an environment": ("create", "plan", "lock", "sync", "add", "remove"),
    "Work in it": ("run", "shell", "build", "verify", "export"),
    "Find a fault": ("diagnose", "doctor"),
    "The database and the cache": ("list", "matrix", "cache"),
}
# By the names of the parameters.
OPTION_GROUPS = {
    "What to install": (
        "repo",
        "repo_file",
        "without",
        "pkg",
        "editable",
        "requirements",
        "conda",
        "constraint",
        "file",
    ),
    "Where it must run": ("gpu", "platform", "driver", "glibc"),
    "Versions": ("torch", "cuda", "python", "gcc", "msvc", "toolkit", "keep_pins", "upgrade"),
    "How to build": ("env", "no_binary", "wheel_index", "merge", "rebuild", "no_cure", "force"),
    "Where the environment is": ("prefix", "backend", "tag", "base_image", "network"),
    "Downloads": ("torch_index", "offline", "download_only"),
}


def _write(formatter: Any, rows: dict[str, tuple[str, str]], groups: dict[str, tuple[str, ...]], rest: str) -> None:
    """`rows` has a term and its description, by name. Those that no group names go under `rest`."""
    sections = {title: [rows.pop(name) for name in names if name in rows] for title, names in groups.items()}
    for title, section in (sections | {rest: list(rows.values())}).items():
        if section:
            with formatter.section(title):
                formatter.write_dl(section)


class Command(TyperCommand):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        for kind, groups, rest in (("argument", {}, "Arguments"), ("option", OPTION_GROUPS, "Options")):
            parameters = [parameter for parameter in self.get_params(ctx) if parameter.param_type_name == kind]
            rows = {str(each.name): row for each in parameters if (row := each.get_help_record(ctx))}
            _write(formatter, rows, groups, rest)


class Group(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        rows = {name: (name, re.split(r"(?<=\.)\s", command.help or "")[0]) for name, command in self.commands.items()}
        _write(formatter, rows, {} if ctx.parent else COMMAND_GROUPS, "Commands")
