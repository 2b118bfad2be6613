"""An installed environment as a place to compile in."""

import os
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cudaenv.base import paths, processes
from cudaenv.base.versions import matches, number
from cudaenv.catalog import Catalog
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
        return ToolkitLayout.at(Path(self.activation.variables["CUDA_PATH"]))

    def run_environment(self) -> dict[str, str]:
        """What `cudaenv run` gives."""
        return self.activation.applied_to(dict(os.environ))

    def build_environment(self) -> dict[str, str]:
        return self.activation.applied_to({name: os.environ[name] for name in _INHERITED if name in os.environ})

    def installed(self) -> dict[str, Distribution]:
        found = distributions(path=[str(self.prefix.site_packages)])
        return {canonicalize_name(each.name): each for each in found if each.name}

    def lacking(self, requirements: Iterable[str]) -> list[str]:
        """Those that the environment doesn't meet. Any torch will do, and so will conda's CMake and ninja."""
        plan, installed = self.lock.plan, self.installed()
        platform = Catalog().platforms.platforms[plan.platform]
        markers = platform.markers(self.lock.python)

        def is_met(requirement: Requirement) -> bool:
            name = canonicalize_name(requirement.name)
            if name in platform.packages or (requirement.marker and not requirement.marker.evaluate(markers)):
                return True
            return name in installed and (
                name == "torch" or matches(installed[name].version, str(requirement.specifier))
            )

        return [text for text in requirements if not is_met(Requirement(text))]

    def compile_trial(self, folder: Path) -> tuple[processes.Finished, Path]:
        program = folder / f"trial{EXE}"
        numbers = list(map(number, self.lock.plan.archs))
        targets = [f"-gencode=arch=compute_{target},code=sm_{target}" for target in numbers]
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
