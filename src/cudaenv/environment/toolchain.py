"""An installed environment as a place to compile in."""

import os
from pathlib import Path
from typing import NamedTuple

from cudaenv.base import paths, processes
from cudaenv.environment.prefix import Activation, Prefix
from cudaenv.environment.toolkit import EXE, ToolkitLayout
from cudaenv.lock.model import Lock

# A build sees only these of the user's variables. Any other could change the binary behind the cache's back.
_INHERITED = (
    *(
        "CCACHE_STATSLOG",
        "CCACHE_MAXSIZE",
        "PATH",
        "HOME",
        "USER",
        "LOGNAME",
        "LANG",
        "LC_ALL",
        "TZ",
        "TMPDIR",
        "TEMP",
        "TMP",
    ),
    *("SYSTEMROOT", "COMSPEC", "PATHEXT", "USERPROFILE", "PROGRAMFILES", "PROGRAMFILES(X86)", "PROGRAMDATA"),
    *("WINDIR", "SYSTEMDRIVE", "APPDATA", "LOCALAPPDATA", "PROCESSOR_ARCHITECTURE", "NUMBER_OF_PROCESSORS"),
)


class Toolchain(NamedTuple):
    lock: Lock
    prefix: Prefix
    activation: Activation

    @property
    def toolkit(self) -> ToolkitLayout:
        return ToolkitLayout.at(Path(self.activation.variables["CUDA_HOME"]))

    def run_environment(self) -> dict[str, str]:
        """What `cudaenv run` gives."""
        return self.activation.applied_to(dict(os.environ))

    def build_environment(self) -> dict[str, str]:
        return self.activation.applied_to({name: os.environ[name] for name in _INHERITED if name in os.environ})

    def compile_trial(self, folder: Path) -> tuple[processes.Finished, Path]:
        program = folder / f"trial{EXE}"
        numbers = [arch.replace(".", "") for arch in self.lock.plan.archs]
        targets = [f"-gencode=arch=compute_{number},code=sm_{number}" for number in numbers]
        (folder / "trial.cu").write_bytes((paths.PAYLOAD / "trial.cu").read_bytes())
        command: processes.Command = [
            self.toolkit.program("nvcc"),
            "-std=c++17",
            *targets,
            "trial.cu",
            "-o",
            program.name,
        ]
        return processes.run(command, self.build_environment(), folder), program
