"""Git repositories: tags, and checkouts of one commit with its submodules."""

import os
import re
import shutil
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qs, unquote, urljoin, urlsplit

from cudaenv.base import processes, storage
from cudaenv.base.errors import ExternalError, InputError
from cudaenv.fetch import Network
from cudaenv.fetch.failures import disk_full, is_disk_full


class GitLocation(NamedTuple):
    repository: str
    ref: str
    subdirectory: str | None


def parse_git_url(url: str) -> GitLocation:
    """Splits pip's `git+URL@REF#subdirectory=PATH`."""
    parts = urlsplit(url.removeprefix("git+"))
    path, _, ref = parts.path.partition("@")
    return GitLocation(f"{parts.scheme}://{parts.netloc}{path}", unquote(ref) or "HEAD", subdirectory_of(url))


def subdirectory_of(url: str) -> str | None:
    return next(iter(parse_qs(urlsplit(url).fragment).get("subdirectory", [])), None)


def _git(args: list[str], repository: str, network: Network, cwd: Path | None = None) -> processes.Finished:
    if not shutil.which("git"):
        raise ExternalError(f"{repository} needs git, which isn't installed.", "Install git.")
    env = {
        name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    }
    settings = [("core.autocrlf", "false")]
    if (login := network.with_login(repository)) != repository:
        # For the whole server, where the repository's submodules are likely to be too.
        settings.append((f"url.{urljoin(login, '/')}.insteadOf", urljoin(repository, "/")))
    if repository.startswith("file:"):
        settings.append(("protocol.file.allow", "always"))  # A local repository's submodules are local too.
    for name, value in settings:
        count = int(env.get("GIT_CONFIG_COUNT", 0))
        env |= {
            f"GIT_CONFIG_KEY_{count}": name,
            f"GIT_CONFIG_VALUE_{count}": value,
            "GIT_CONFIG_COUNT": str(count + 1),
        }
    return processes.run(["git", *args], env | {"GIT_TERMINAL_PROMPT": "0"}, cwd)


def _require(result: processes.Finished, repository: str) -> str:
    if result.status:
        reason = " ".join(result.output.split())[:600]
        if is_disk_full(reason):
            raise disk_full(reason)
        raise ExternalError(
            f"git can't fetch {repository}: {reason}",
            "Check the URL and your access. For a mirror, set git's url.<mirror>.insteadOf.",
        )
    return result.output


def tags(repository: str, network: Network) -> list[str]:
    network.require(repository)
    listing = _require(_git(["ls-remote", "--tags", "--refs", "--", repository], repository, network), repository)
    return re.findall(r"\trefs/tags/(\S+)", listing)


def checkout(repository: str, ref: str, network: Network) -> tuple[str, Path]:
    """The commit that `ref` names, and a cached checkout of it, which nobody may change."""
    cache = storage.section("git")
    if re.fullmatch(r"[0-9a-f]{40}", ref) and (cache / ref).is_dir():
        return ref, cache / ref
    network.require(repository)
    with storage.scratch() as scratch:
        tree = scratch / "tree"
        tree.mkdir()

        def git(*args: str) -> processes.Finished:
            return _git(list(args), repository, network, tree)

        _require(git("init", "--quiet"), repository)
        _require(git("remote", "add", "--", "origin", repository), repository)
        wanted = "FETCH_HEAD"
        if git("fetch", "--quiet", "--depth=1", "--", "origin", ref).status:
            # An abbreviated commit can't be asked for, so fetch all and look for it.
            _require(git("fetch", "--quiet", "--tags", "origin"), repository)
            wanted = ref
        found = git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{wanted}^{{commit}}")
        if found.status:
            raise InputError(f"{repository} has no branch, tag or commit {ref!r}.", "Check the part after the @.")
        commit = found.output.split()[-1]
        with storage.cache_entry(commit, repository):
            if not (cache / commit).is_dir():
                _require(git("checkout", "--quiet", commit), repository)
                _require(git("submodule", "update", "--quiet", "--init", "--recursive"), repository)
                # It holds the address that was really used, which may be a mirror's.
                (tree / ".git/FETCH_HEAD").unlink(missing_ok=True)
                tree.rename(cache / commit)
    return commit, cache / commit
