"""What setuptools needs for an editable of a project that was written for `setup.py develop`."""

from pathlib import Path

from cudaenv.fetch.setup_py import SetupPy, binary_folders


def editable_options(tree: Path, setup: SetupPy) -> dict[str, str]:
    """Also makes each binary's folder: git keeps no empty one, and setuptools fails on it after the whole compile."""
    folders = binary_folders(tree, setup)
    for folder in folders:
        folder.mkdir(parents=True, exist_ok=True)
    # Its default finder sees no folder without __init__.py. This mode puts the whole project on the path instead.
    is_bare = any(not (folder / "__init__.py").is_file() for folder in folders)
    return {"editable_mode": "compat"} if is_bare else {}
