"""All that differs between Linux and Windows is asked of `system`, which is linux.py or windows.py."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from cudaenv.environment.prefix import Activation, Prefix
    from cudaenv.environment.toolkit import ToolkitLayout
    from cudaenv.resolve import Plan


class System(Protocol):
    def check_machine(self, plan: "Plan", prefix: "Prefix") -> None:
        """Refuses, before anything is changed, if that environment couldn't work here."""

    def refuse_in_use(self, prefix: "Prefix") -> None:
        """Where a running program's files can't be replaced."""

    def is_current(self, activation: "Activation") -> bool:
        """Whether the compiler that it takes from outside the environment is still there."""

    def toolkit_of(self, prefix: "Prefix", external: Path | None) -> "ToolkitLayout": ...

    def activation(self, plan: "Plan", prefix: "Prefix", toolkit: "ToolkitLayout") -> "Activation": ...

    def launchers(self, prefix: "Prefix", toolkit: "ToolkitLayout") -> dict[Path, bytes]:
        """The programs that stand in front of the compilers."""

    def furnish(self, prefix: "Prefix", toolkit: "ToolkitLayout", activation: "Activation") -> None:
        """Writes the shells' scripts, and what torch's builder needs."""

    def cmake_settings(self, prefix: "Prefix") -> list[str]: ...

    def first_folders(self, sets: Sequence[Path], prefix: "Prefix", env: dict[str, str], scratch: Path) -> list[Path]:
        """The parts of those header sets that are searched before all else."""

    def build_variables(self, prefix: "Prefix", env: dict[str, str], sets: Sequence[Path]) -> dict[str, str]:
        """What a build of cudaenv's own adds to `env`."""

    def run(self, command: Sequence[str], env: dict[str, str], prefix: "Prefix") -> int:
        """An empty command is the user's shell."""


system: System
if os.name == "nt":
    from cudaenv.environment import windows

    system = windows
else:
    from cudaenv.environment import linux

    system = linux
