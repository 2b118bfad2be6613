"""`cudaenv build`: a project of the user's own, to a verified wheel."""

import shutil
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cudaenv.base import progress, storage
from cudaenv.base.errors import InputError
from cudaenv.build.builder import Job, build_wheel, check_toolchain
from cudaenv.build.verify import Report, verify_wheel
from cudaenv.catalog import Catalog
from cudaenv.environment.toolchain import Toolchain
from cudaenv.fetch import Network, uv
from cudaenv.fetch.metadata import Metadata, read_metadata
from cudaenv.fetch.tree import has_cuda_sources


def build_project(folder: Path, output: Path, toolchain: Toolchain, network: Network) -> tuple[Path, Report]:
    """The environment is left as it is. Nothing reaches `output` unless it passes verification."""
    folder = folder.expanduser().resolve()
    metadata = read_metadata(folder)
    name = metadata.name or canonicalize_name(folder.name)
    has_cuda = has_cuda_sources(folder)
    with storage.scratch(plain=True) as scratch:
        extra = _install_missing(metadata, toolchain, network, scratch)
        if has_cuda:
            check_toolchain(toolchain)
        job = Job(name, folder, toolchain.lock.recipe(name), own=True, extra_packages=extra)
        wheel = build_wheel(job, toolchain, scratch).wheel
        report = verify_wheel(wheel, toolchain, has_cuda_sources=has_cuda, extra_packages=extra)
        output.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(wheel, output / wheel.name)), report


def _install_missing(metadata: Metadata, toolchain: Toolchain, network: Network, scratch: Path) -> Path | None:
    """What the project needs and the lock lacks goes into a folder that only this build sees."""
    if not (missing := toolchain.lacking((*metadata.build_requires, *(metadata.requires or ())))):
        return None
    replaced = {canonicalize_name(Requirement(text).name) for text in missing}
    if "torch" in replaced:
        raise InputError("The project needs torch, and this environment has none.", "Create one without --torch none.")
    present = {*toolchain.installed(), *Catalog().platforms.platforms[toolchain.lock.plan.platform].packages}
    progress.note(
        f"Not in cudaenv.lock, so installed for this build alone: {', '.join(missing)}. `cudaenv add` pins them."
    )
    (scratch / "present.txt").write_text("\n".join(present - replaced))
    args: list[str | Path] = ["pip", "install", "--python", toolchain.prefix.python, "--target", "extra"]
    status, output = uv.run_uv([*args, "--excludes", "present.txt", "--", *missing], network, scratch)
    if status and uv.is_outside_failure(output):
        raise uv.outside_failure(output, network, torch_index=False)
    if status:
        raise InputError(f"Can't install what the project needs: {uv.explanation(output)}", "Try `cudaenv add` for it.")
    return scratch / "extra"
