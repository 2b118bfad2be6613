"""Fetches what an image's build needs, out here, where git has its logins and publishers and teams can be reached."""

import os
from pathlib import Path

from cudaenv.build.supply import Supplier


def fetch_sources(supplier: Supplier) -> list[Path]:
    """The entries of the cache that the build will look for: each source's wheel, or else the source."""
    found = []
    for source in supplier.lock.sources:
        wheel = supplier.ready_made(source)
        found += [wheel] if wheel else []
        # A publisher's wheel that doesn't load gives way to a build.
        if not wheel or supplier.takes_published(source.name):
            found.append(supplier.download(source))
    local = {supplier.local_path(source) for source in supplier.lock.sources if source.path}
    return [path if path.is_dir() else path.parent for path in found if path not in local]


def build_variables() -> dict[str, str]:
    return {"CUDAENV_PUBLISHERS": "none"} | ({"MAX_JOBS": jobs} if (jobs := os.environ.get("MAX_JOBS")) else {})
