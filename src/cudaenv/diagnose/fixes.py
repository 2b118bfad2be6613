"""Words a symptom's fix: a few sentences, then commands for the log's own shell and system."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from cudaenv.base.versions import number
from cudaenv.diagnose import cures
from cudaenv.diagnose.clues import Clues
from cudaenv.diagnose.matching import Match
from cudaenv.diagnose.modules import providing
from cudaenv.diagnose.shells import POSIX
from cudaenv.diagnose.suggestion import build_args, create_args, fitting_torch
from cudaenv.diagnose.symptoms import Commands, Symptom
from cudaenv.diagnose.text import printable

_FIELD = re.compile(r"(?<!\$)\{(\w+)\}")
# No shell gives these characters a meaning inside quotes. Any other text of a log stays out of commands.
_HARMLESS = re.compile(r"\w[\w.+=<>,/-]*", re.ASCII)
# Every toolkit from 11.1 compiles these, and every later GPU runs the last one's PTX.
_COMMON_TARGETS = ("7.5", "8.0", "8.6")
_TOOLKIT = "${CUDA_HOME:-${CONDA_PREFIX:-/usr/local/cuda}}"
_INSTALLERS = {
    "apt": ("apt-get", "install", "-y"),
    "dnf": ("dnf", "install", "-y"),
    "conda": ("conda", "install", "-y", "-c", "conda-forge"),
    "winget": ("winget", "install"),
    "brew": ("brew", "install"),
}
# The only variables of the user's shell that steer a build of cudaenv's own.
_READ_FROM_THE_SHELL = ("MAX_JOBS",)
_IN_THE_ENVIRONMENT = ("python ", "nvcc ")
_OUTSIDE_IT = ("conda ", "export ", "python -m pip ")


class OwnBuild(NamedTuple):
    """A build or check that cudaenv ran itself. `published` is whether its source is a release, not a local folder."""

    package: str = ""
    published: bool = False


def filled(text: str, fields: dict[str, str]) -> str:
    return _FIELD.sub(lambda field: printable(fields.get(field[1], field[0])), text)


def fix_text(match: Match, clues: Clues, own: OwnBuild | None, *, suggest: bool) -> str:
    symptom, fields = match.symptom, _fields(match, clues, own)
    commands = symptom.windows if clues.is_windows and symptom.windows else symptom.commands
    commands = _with_fields(commands or Commands(), fields)
    if provided := commands.provide and providing(commands.provide, clues):
        commands = provided
        if _as_flags(provided):
            match = msgspec.structs.replace(match, symptom=msgspec.structs.replace(symptom, own=None))
    if own or clues.values("cudaenv"):
        return "\n".join(_own_fix(match, commands, fields, clues))
    text = filled(commands.fix or symptom.fix, match.sighting.captures)
    if commands.build and not clues.requirement:
        text += " Run this in the package's source folder."
    if clues.shell != POSIX and (commands.set or commands.unset or commands.prepend):
        text += f" In {clues.shell.name}:"
    lines = [*_command_lines(commands, clues)]
    if not lines and commands.torch is not None:
        commands = Commands(cudaenv={})  # No torch fits the rest of that machine.
    return "\n".join([text, *lines, *_with_cudaenv(symptom, commands, clues, suggest)])


def _with_cudaenv(symptom: Symptom, commands: Commands, clues: Clues, suggest: bool) -> list[str]:
    def create(args: list[str]) -> str:
        where = "In the project's folder:\n" if "--repo" in args else ""
        return where + clues.shell.command("cudaenv", "create", *args)

    is_curable = suggest and cures.offer(clues.evidence, "")
    if is_curable and (args := build_args({}, clues, keep_versions=True)):
        return [cures.offer(clues.evidence, create(args))]
    if commands.cudaenv is not None:
        args = build_args(commands.cudaenv, clues, keep_versions=False)
        return [create(args)] if args else []
    if suggest and symptom.create is not None and (args := create_args(symptom.create, clues)):
        return ["Or build in an environment that fits:", create(args)]
    return []


def _fields(match: Match, clues: Clues, own: OwnBuild | None) -> dict[str, str]:
    """What commands may hold."""
    targets = ";".join([clues.gpu.target] if clues.gpu else _COMMON_TARGETS)
    package = (own and own.package) or (clues.package and clues.package.name) or ""
    captured = match.sighting.captures | {"package": package}
    return {name: value for name, value in captured.items() if _HARMLESS.fullmatch(value)} | {
        "archs": targets if clues.gpu else f"{targets}+PTX",
        "sms": number(targets),
        "python": clues.request.python or "3",
        "toolkit": f"{_TOOLKIT}/targets/{'sbsa' if clues.values('linux-aarch64') else 'x86_64'}-linux",
        "torch_index": clues.catalog.torch_index.rstrip("/"),
    }


def _with_fields(commands: Commands, fields: dict[str, str]) -> Commands:
    """Without any step that needs a field which the log didn't give."""
    steps = {}
    for key, step in msgspec.to_builtins(commands).items():
        text = msgspec.json.encode(step).decode()
        if key == "fix":
            steps[key] = step
        elif set(_FIELD.findall(text)) <= set(fields):
            steps[key] = msgspec.json.decode(filled(text, fields))
    return msgspec.convert(steps, Commands)


def _command_lines(commands: Commands, clues: Clues) -> Iterator[str]:
    shell = clues.shell
    pip = ("uv", "pip", "install") if clues.values("uv") else ("python", "-m", "pip", "install")
    usable = [name for name in commands.system if name in clues.managers] or commands.system.keys() & {"conda"}
    if manager := next(iter(usable), None):
        sudo = ("sudo",) if manager in ("apt", "dnf") and not clues.values("root") else ()
        if manager == "apt":
            yield shell.command(*sudo, "apt-get", "update")
        yield shell.command(*sudo, *_INSTALLERS[manager], *commands.system[manager])
    if commands.torch is not None:
        if not (torch := fitting_torch(commands.torch, clues)):
            return
        index = f"{clues.catalog.torch_index.rstrip('/')}/{torch.tag}"
        yield shell.command(*pip, f"torch=={torch.version}+{torch.tag}", "torchvision", "--index-url", index)
    if commands.pip:
        yield shell.command(*pip, *commands.pip)
    yield from map(shell.unset, commands.unset)
    yield from (shell.set(name, value) for name, value in commands.set.items())
    yield from (shell.prepend(name, folder) for name, folder in commands.prepend.items())
    yield from commands.run
    if commands.build:
        requirement = clues.requirement or "."
        anew = ["--no-cache-dir", "--force-reinstall", "--no-deps"] if commands.build == "anew" else []
        if anew and re.fullmatch(r"\w[\w.-]*", requirement):
            anew += ["--no-binary", requirement]
        yield shell.command(*pip, "--no-build-isolation", *anew, requirement)


def _own_fix(match: Match, commands: Commands, fields: dict[str, str], clues: Clues) -> Iterator[str]:
    """cudaenv's builds see neither the user's variables nor what pip or apt installed, so all goes in its flags."""
    symptom = match.symptom
    if symptom.own:
        text, flags = symptom.own.fix, [filled(word, fields) for word in symptom.own.flags]
    else:
        text, flags = commands.fix or symptom.fix, _as_flags(commands)
        flags = flags or [word for key, value in (symptom.create or {}).items() for word in (f"--{key}", value)]
    text = filled(text, match.sighting.captures)
    if flags and not any(map(_FIELD.search, flags)):
        yield f"{text} Run this, or add its flags to the command that failed:"
        yield clues.shell.command("cudaenv", "create", *flags)
    else:
        yield text
        steps = [] if symptom.own else [step for step in commands.run if not step.startswith(_OUTSIDE_IT)]
        yield from (f"cudaenv run -- {step}" if step.startswith(_IN_THE_ENVIRONMENT) else step for step in steps)
    yield from (clues.shell.set(name, value) for name, value in commands.set.items() if name in _READ_FROM_THE_SHELL)


def _as_flags(commands: Commands) -> list[str]:
    pairs = [
        *(commands.torch or commands.cudaenv or {}).items(),
        *(("conda", name) for name in commands.system.get("conda", ())),
        *(("pkg", requirement) for requirement in commands.pip if not requirement.startswith("-")),
        *(("env", f"{name}={value}") for name, value in commands.set.items() if name not in _READ_FROM_THE_SHELL),
    ]
    return [word for key, value in pairs for word in (f"--{key}", value)]
