"""How this machine reaches packages. None of it goes into a lockfile."""

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cudaenv.base.errors import ExternalError, InputError

if TYPE_CHECKING:
    from cudaenv.fetch.conda_config import CondaConfig
    from cudaenv.fetch.pip_config import IndexConfig


OFFLINE_HINT = "Run `cudaenv sync --download-only` where there is a network."


class Network:
    """`logins` maps a source URL as it is stored to the same URL with the credentials that were typed."""

    def __init__(
        self,
        *,
        torch_index: str | None = None,
        offline: bool = False,
        logins: Mapping[str, str] | None = None,
    ) -> None:
        self.torch_index = torch_index or os.environ.get("CUDAENV_TORCH_INDEX") or None
        self.offline = offline
        self.logins = dict(logins or {})
        if self.torch_index and not self.pypi_only and "://" not in self.torch_index:
            if not Path(self.torch_index).is_dir():
                raise InputError(
                    f"--torch-index {self.torch_index} is neither a URL nor a folder.",
                    "Start a URL with https://.",
                )
            self.torch_index = Path(self.torch_index).resolve().as_uri()

    @property
    def pypi_only(self) -> bool:
        return self.torch_index == "none"

    @cached_property
    def pypi(self) -> "IndexConfig":
        from cudaenv.fetch.pip_config import read_index_config

        return read_index_config()

    @cached_property
    def conda(self) -> "CondaConfig":
        from cudaenv.fetch.conda_config import read_conda_config

        return read_conda_config()

    def torch_index_url(self, tag: str) -> str:
        """The index of one CUDA build, such as cu126."""
        from cudaenv.catalog import Catalog

        if self.pypi_only:
            raise InputError(
                f"The lock has torch's {tag} build, which PyPI doesn't, but --torch-index is none.",
                "Name a mirror with --torch-index URL, or run `cudaenv lock --upgrade --torch-index none`.",
            )
        base = (self.torch_index or Catalog().torch_index).rstrip("/")
        return f"{base.removesuffix('/' + tag)}/{tag}"

    def require(self, what: str) -> None:
        """Call it before fetching `what`."""
        if self.offline:
            raise ExternalError(f"{what} isn't in the cache.", OFFLINE_HINT)

    def logged_in(self, logins: Mapping[str, str]) -> "Network":
        return Network(torch_index=self.torch_index, offline=self.offline, logins={**self.logins, **logins})

    def with_login(self, url: str) -> str:
        return self.logins.get(url, url)
