"""An Apptainer definition, and the files that it copies."""

from pathlib import Path

from cudaenv.backends.container import definition, layout
from cudaenv.backends.container.kit import kit_files, source_copies, team_headers
from cudaenv.base import paths
from cudaenv.lock.model import Lock
from cudaenv.workflow.export import files

SUPPORT = ".cudaenv-apptainer"


def lacks(lock: Lock) -> list[str]:
    said = [f"It can't hold your mirrors or logins. To use them, bind a folder of secrets to {layout.SECRETS}."]
    if local := [source.name for source in lock.sources if source.path]:
        said.append(f"It has a copy of {', '.join(local)} as of this export, which no edit reaches. Export again then.")
    return said


def support_files(lock: Lock, root: Path) -> layout.Files:
    """A definition has no way to leave files out, so it gets a copy of every local source."""
    return {**kit_files(), **source_copies(lock.sources, root), **team_headers(lock)}


def definition_file(lock: Lock, copied: layout.Files, base_image: str | None) -> str:
    layout.architecture(lock.plan.platform, lock.request)
    about = [
        f"Exported for {lock.plan.summary}.",
        f"Run `apptainer build env.sif FILE` on {lock.plan.platform}, in the folder that has {SUPPORT}/.",
    ]
    lines = [
        *definition.header(definition.checked_base(base_image or layout.defaults().base_image)),
        *definition.section("setup", [f'mkdir -p "$APPTAINER_ROOTFS{layout.SECRETS}"']),
        *definition.section("files", [*definition.copies(SUPPORT, copied), f"{paths.LOCK_FILE} {layout.LOCK}"]),
        *definition.section("post", [" ".join(layout.SETUP), *definition.installing()]),
        *definition.ending(),
    ]
    return files.commented([files.NOTICE, *about, *lacks(lock)]) + "\n".join(lines) + "\n"
