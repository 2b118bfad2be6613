"""One walk through a repository, which lists names and opens nothing."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from cudaenv.base import paths
from cudaenv.base.errors import InputError
from cudaenv.fetch.tree import NATIVE_SUFFIXES, ignored_by_git, is_generated

MAX_ENTRIES = 100_000
MAX_DEPTH = 40
# A folder in which this many files and folders turn up before any code is a data set.
DATA_ENTRIES = 2000
_CODE = (".py", ".toml", ".cfg", *NATIVE_SUFFIXES)
_LISTS = (".txt", ".yml", ".yaml", ".gitmodules")


class Survey:
    """`files` are those that may matter, relative to `root`. Links to folders are not followed."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files: list[Path] = []
        self.loops: list[Path] = []
        self._ignored = ignored_by_git(root)
        self._entries = self._code = 0
        self._walk(Path())
        self.files.sort()

    def _walk(self, folder: Path) -> None:
        entries, code, listed, subfolders = self._entries, self._code, len(self.files), []

        def is_data() -> bool:
            return bool(folder.parts) and self._code == code and self._entries - entries > DATA_ENTRIES

        for entry in self._list(folder):
            name = entry.name
            if (name.startswith(".") and name != ".gitmodules") or name == "__pycache__":
                continue
            if entry.is_dir(follow_symlinks=False):
                subfolders.append(folder / name)
            elif entry.is_symlink() and (self.root / folder).is_relative_to(os.path.realpath(entry.path)):
                self.loops.append(folder / name)
            elif name.endswith(_CODE + _LISTS) and folder / name not in self._ignored and _may_be_read(entry):
                self.files.append(folder / name)
                self._code += name.endswith(_CODE)
            if is_data():
                del self.files[listed:]
                return
        for subfolder in sorted(subfolders):
            if is_data():
                return
            is_output = subfolder.name in ("build", "dist") and (self.root / folder / "setup.py").exists()
            if not (subfolder in self._ignored or is_output or is_generated(self.root / subfolder)):
                self._walk(subfolder)

    def _list(self, folder: Path) -> Iterator[os.DirEntry[str]]:
        if len(folder.parts) > MAX_DEPTH or not os.access(self.root / folder, os.R_OK | os.X_OK):
            return
        with os.scandir(self.root / folder) as entries:
            for entry in entries:
                self._entries += 1
                if self._entries > MAX_ENTRIES:
                    raise InputError(
                        f"{self.root} is over the limit of {MAX_ENTRIES:,} files and folders, "
                        "not counting data sets and what git ignores.",
                        "Check that it is one repository. If so, put its outputs in .gitignore, or use -r and -e.",
                    )
                yield entry


def _may_be_read(entry: os.DirEntry[str]) -> bool:
    """A pipe would never end. A broken link is kept, so that reading it says what is wrong."""
    return (
        entry.is_file(follow_symlinks=False)
        or (entry.is_symlink() and not Path(entry.path).exists())
        or entry.is_file()
    )


def last_commit_date(root: Path) -> str | None:
    """Committing cudaenv's own files doesn't make old code new."""
    if not shutil.which("git"):
        return None
    own_files = [f":(exclude){name}" for name in (paths.REQUEST_FILE, paths.LOCK_FILE, ".gitignore")]
    command = ["git", "log", "-1", "--no-show-signature", "--format=%cs", "--", ".", *own_files]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, check=False).stdout.strip() or None
