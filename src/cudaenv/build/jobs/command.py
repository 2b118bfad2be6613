"""A compiler's command, taken apart into its file, its object and its flags."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_SUFFIXES = (".c", ".cc", ".cpp", ".cxx", ".cu")
_NAMES_RULE = ("-MF", "--dependency-output")
_NAMES_TARGET = ("-MT", "-MQ")
_WRITES_RULE = (
    "-MD",
    "-MMD",
    "--generate-dependencies-with-compile",
    "--generate-nonsystem-dependencies-with-compile",
)
# These read or write files that the make rule doesn't list.
_OTHER_FILES = ("@", "--options-file", "-optf", "-keep", "--keep", "-save-temps", "-gsplit-dwarf", "-fprofile", "-Wp,")


class Compile(NamedTuple):
    """`flags` starts with the compiler, and leaves out the source, the object and the make rule.

    `named` is the source as the command names it, and `targets` are the options that name the rule's target.
    """

    flags: tuple[str, ...]
    named: str
    object: Path
    rule: Path | None
    cwd: Path
    targets: tuple[str, ...] = ()

    @classmethod
    def parse(cls, args: list[str], cwd: Path) -> "Compile | None":
        """None unless it makes one object from one source, and nothing else."""
        flags, sources, objects, rules, targets = [], [], [], [], []
        remaining = iter(args)
        for arg in remaining:
            if arg == "-o":
                objects.append(next(remaining, ""))
            elif arg in _NAMES_RULE:
                rules.append(next(remaining, ""))
            elif arg in _NAMES_TARGET:
                targets += [arg, next(remaining, "")]
            elif arg.endswith(_SUFFIXES) and not arg.startswith("-"):
                sources.append(arg)
            elif arg not in _WRITES_RULE:
                flags.append(arg)
        if len(sources) != 1 or len(objects) != 1 or any(flag.startswith(_OTHER_FILES) for flag in flags):
            return None
        if {"-M", "-MM"} & set(flags) or objects[0].startswith("/dev/"):
            return None
        unnamed = [f"{objects[0].removesuffix('.o')}.d"] if set(args) & set(_WRITES_RULE) else []
        rule = next((cwd / name for name in reversed(unnamed + rules)), None)
        return cls(tuple(flags), sources[0], absolute(cwd, objects[0]), rule, cwd, tuple(targets))

    @property
    def source(self) -> Path:
        return self.cwd / self.named

    @property
    def is_cuda(self) -> bool:
        return any(Path(word).name == "nvcc" for word in self.flags[:6])

    @property
    def args(self) -> list[str]:
        """Its rule lists system headers too, since a cure may wrap one."""
        rule = ["-MD", "-MF", str(self.rule), *self.targets] if self.rule else []
        return [*self.flags, self.named, "-o", str(self.object), *rule]


def weight_of(unit: Sequence[Compile]) -> float:
    """A guess at the time of compiling them as one. Most goes to the headers, which nvcc reads three times."""
    size = sum(job.source.stat().st_size for job in unit if job.source.is_file())
    return (1 + size / 100_000) * (3 if any(job.is_cuda for job in unit) else 1)


def absolute(cwd: Path, name: str) -> Path:
    return Path(os.path.normpath(cwd / name))
