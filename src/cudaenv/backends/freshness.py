"""Whether a local project has changed since it was built. When in doubt, it has."""

import os
import re
from pathlib import Path

from cudaenv.base import paths
from cudaenv.environment.prefix import SITE_PACKAGES, Prefix, Ready, Watch
from cudaenv.fetch.tree import quick_fingerprint, source_files, time_of


def stale_paths(state: Ready, root: Path, prefix: Prefix) -> list[str]:
    """As the lock writes them."""
    stale = []
    for path, (editable, fingerprint) in state.local_sources.items():
        folder, watch = paths.local(root, path), state.watched.get(path)
        unchanged = quick_fingerprint(folder, editable, untraced=bool(watch and watch.untraced)) == fingerprint
        if not unchanged or not (_as_watched(watch, folder) if watch else not editable or _untouched(folder, prefix)):
            stale.append(path)
    return stale


def _as_watched(watch: Watch, folder: Path) -> bool:
    return watch.folder == str(folder) and all(time_of(folder / name) == moment for name, moment in watch.files.items())


def _untouched(folder: Path, prefix: Prefix) -> bool:
    """State 1 has neither the folder that an editable was built in, nor what its compiler read."""
    pointers = [*prefix.path.glob(f"{SITE_PACKAGES}/*.pth"), *prefix.path.glob(f"{SITE_PACKAGES}/*editable*.py")]
    leads_here = re.compile(re.escape(os.fsencode(folder)) + rb"(?![\w.-])")
    if not any(leads_here.search(file.read_bytes()) for file in pointers):
        return False
    made = time_of(prefix.ready_file) or 0
    return all((time_of(folder / file) or 0) <= made for file in source_files(folder) if file.suffix != ".py")
