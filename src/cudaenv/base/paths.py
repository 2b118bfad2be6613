"""Where cudaenv keeps things."""

import os
from pathlib import Path

REQUEST_FILE = "cudaenv.yaml"
LOCK_FILE = "cudaenv.lock"
DEFAULT_PREFIX = ".cudaenv"
META_DIR = "cudaenv-meta"
SHIPPED_DATA = Path(__file__).parents[1] / "catalog" / "data"
PAYLOAD = Path(__file__).parent / "payload"


def cache_dir() -> Path:
    if chosen := os.environ.get("CUDAENV_CACHE_DIR"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_cache_path("cudaenv", appauthor=False)


def data_layers() -> list[Path]:
    """The shipped database, then a team's folders. A later layer wins."""
    overlays = os.environ.get("CUDAENV_DATA", "").split(os.pathsep)
    return [SHIPPED_DATA, *(Path(folder).expanduser() for folder in overlays if folder)]


def local(root: Path, path: str | None) -> Path:
    """Where a path from a request or a lock leads on this machine."""
    return (root / Path(str(path)).expanduser()).resolve()
