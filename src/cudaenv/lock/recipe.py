"""How one source is built on one platform. Whoever builds, caches or exports it reads this and merges nothing."""

from collections.abc import Sequence

from cudaenv.base.versions import number
from cudaenv.catalog.cures import FolderName, HeaderName
from cudaenv.catalog.model import Entry, Settings, VariableName
from cudaenv.resolve.plan import Plan

# The database's older way to say `keep_targets`: this variable, empty.
ONLY_TARGETS = "CUDAENV_ONLY_TARGETS"
_NVCC_FLAGS = "NVCC_PREPEND_FLAGS"


class Recipe(Entry, frozen=True):
    """docs/reference/lockfile.md describes each field."""

    nvcc_flags: tuple[str, ...] = ()
    cxx_flags: tuple[str, ...] = ()
    env: dict[VariableName, str] = {}
    build_options: tuple[str, ...] = ()
    requirements: tuple[str, ...] = ()
    conda: tuple[str, ...] = ()
    cxx_standard: int = 0
    keep_targets: bool = False
    nvtx_stand_in: bool = False
    headers: dict[FolderName, str] = {}
    include: tuple[HeaderName, ...] = ()
    include_folders: tuple[FolderName, ...] = ()
    merge: bool = False
    apart: tuple[str, ...] = ()
    cures: tuple[str, ...] = ()

    def variables(self) -> dict[str, str]:
        """What it can say through the environment. The rest needs the launcher."""
        return ({_NVCC_FLAGS: " ".join(self.nvcc_flags)} if self.nvcc_flags else {}) | self.env


def recipe_for(name: str | None, plan: Plan, added: Sequence[Settings] = ()) -> Recipe:
    """From the plan's settings, that package's own, and `added`. With no name, it is what activation gives."""
    planned = plan.package(name) if name else None
    own = sum(added, planned.settings if planned else Settings())
    merged = plan.settings + own
    env = own.env | plan.settings.env  # The user's --env is among the plan's, and wins.
    # Flags that come as a variable join the remedies' flags, and don't replace them.
    in_variables = [word for part in (own, plan.settings) for word in part.env.get(_NVCC_FLAGS, "").split()]
    env.pop(_NVCC_FLAGS, None)
    if keep_targets := env.get(ONLY_TARGETS) == "":
        del env[ONLY_TARGETS]
    return Recipe(
        nvcc_flags=(*merged.nvcc_flags, *in_variables),
        cxx_flags=merged.cxx_flags,
        env=dict(sorted(env.items())),
        build_options=merged.build_options,
        requirements=tuple(dict.fromkeys(merged.requirements)),
        conda=tuple(dict.fromkeys(merged.conda)),
        cxx_standard=plan.torch.cxx_standard if plan.torch else 0,
        keep_targets=keep_targets,
        nvtx_stand_in=merged.nvtx_stand_in,
    )


def target_variables(archs: Sequence[str]) -> dict[str, str]:
    """What tells torch, CMake and setup files which GPUs to compile for."""
    return {
        "TORCH_CUDA_ARCH_LIST": ";".join(archs),
        "CUDAARCHS": ";".join(f"{number(arch)}-real" for arch in archs),
        # Without it, many packages quietly build for the CPU alone on a machine that has no GPU.
        "FORCE_CUDA": "1",
        "CMAKE_POLICY_VERSION_MINIMUM": "3.5",
    }
