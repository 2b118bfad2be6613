"""Asks a Python index for its files, and downloads single files."""

import hashlib
import time
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from urllib.request import url2pathname

import requests
from packaging.utils import canonicalize_name
from requests.adapters import HTTPAdapter
from urllib3.exceptions import ProtocolError, ReadTimeoutError
from urllib3.util import Retry

from cudaenv.base import progress
from cudaenv.base.errors import ExternalError
from cudaenv.fetch.failures import ATTEMPTS, INDEX_HINT, hash_mismatch
from cudaenv.fetch.settings import Network

if TYPE_CHECKING:  # It is slow to import, and a sync from a warm cache never asks an index.
    from pypi_simple import DistributionPackage

TIMEOUT_SECONDS = 60
RETRIES = 3
CHUNK_BYTES = 2**20


class Http:
    def __init__(self, network: Network) -> None:
        self.network = network
        self._pages: dict[tuple[str, str], list[DistributionPackage] | None] = {}
        self._responses: dict[tuple[str, str], requests.Response | None] = {}
        self._sessions: dict[str, requests.Session] = {}

    def session(self, url: str) -> requests.Session:
        self.network.require(url)
        config, parts = self.network.pypi, urlsplit(url)
        session = requests.Session()
        retry = Retry(RETRIES, backoff_factor=0.5, status_forcelist=(429, 500, 502, 503, 504))
        session.mount(f"{parts.scheme}://", HTTPAdapter(max_retries=retry))
        insecure = {parts.hostname, f"{parts.hostname}:{parts.port}"} & set(config.insecure_hosts)
        # The session's own values lose to the environment's, so the environment is read here, once.
        found = session.merge_environment_settings(url, {}, None, None, None)
        session.trust_env = False
        session.verify = False if insecure else config.ca_bundle or True
        session.proxies = {"http": config.proxy, "https": config.proxy} if config.proxy else dict(found["proxies"])
        logins = [index for index in (url, *config.urls) if _origin(index) == _origin(url)]
        given = [login for index in logins if any(login := requests.utils.get_auth_from_url(index))]
        session.auth = given[0] if given else requests.utils.get_netrc_auth(url)
        return session

    def index_urls(self) -> list[str]:
        from pypi_simple import PYPI_SIMPLE_ENDPOINT

        return [url or PYPI_SIMPLE_ENDPOINT for url in self.network.pypi.urls]

    def files(self, name: str, indexes: list[str] | None = None) -> "list[DistributionPackage] | None":
        """Every file of a project, or None if no index has that name."""
        pages = [self._page(index, canonicalize_name(name)) for index in indexes or self.index_urls()]
        return [file for page in pages for file in page or []] if any(page is not None for page in pages) else None

    def _page(self, index: str, name: str) -> "list[DistributionPackage] | None":
        if (index, name) not in self._pages:
            self._pages[index, name] = self._read_page(index, name)
        return self._pages[index, name]

    def _read_page(self, index: str, name: str) -> "list[DistributionPackage] | None":
        from pypi_simple import ProjectPage

        if index.startswith("file:"):
            file = _local_path(index) / name / "index.html"
            return ProjectPage.from_html(name, file.read_bytes(), file.as_uri()).packages if file.is_file() else None
        try:
            return None if (page := self.page(index, name)) is None else ProjectPage.from_response(page, name).packages
        except ValueError as error:
            raise _unreachable(index, error) from None

    def page(self, index: str, name: str) -> requests.Response | None:
        """A project's page as the index sent it, or None if the index lacks the name."""
        from pypi_simple import ACCEPT_JSON_PREFERRED

        if (index, name) not in self._responses:
            if index not in self._sessions:
                self._sessions[index] = self.session(index)
            url, headers = f"{index.rstrip('/')}/{name}/", {"Accept": ACCEPT_JSON_PREFERRED}
            # An index kept in a storage bucket, as PyTorch's is, answers 403 for a name that it lacks.
            absent = (403, 404) if index in self.network.pypi.extra_urls else (404,)
            try:
                response = self._sessions[index].get(url, headers=headers, timeout=TIMEOUT_SECONDS)
                if response.status_code not in absent:
                    response.raise_for_status()
            except requests.RequestException as error:
                raise _unreachable(index, error) from None
            self._responses[index, name] = response if response.ok else None
        return self._responses[index, name]

    @property
    def is_silent_on_caching(self) -> bool:
        """Whether pages have been read, and none said how long it stays fresh."""
        pages = [page for page in self._responses.values() if page is not None]
        return bool(pages) and not any("cache-control" in page.headers for page in pages)

    def download(self, url: str, target: Path, sha256: str | None) -> str:
        """Returns the file's hash. A transfer that is cut short or damaged is tried again."""
        problem = ""
        for attempt in range(ATTEMPTS):
            time.sleep(attempt / 2)
            try:
                actual = self._save(url, target)
            except (requests.RequestException, FileNotFoundError) as error:
                problem = f"Can't download {target.name}: {_reason(error)}"
                # The session has already retried whatever failed before the first byte.
                if not error.args or not isinstance(error.args[0], ProtocolError | ReadTimeoutError):
                    break
                continue
            if sha256 in (None, actual):
                return actual
            if attempt:
                raise hash_mismatch(target.name)
        raise ExternalError(problem, INDEX_HINT)

    def _save(self, url: str, target: Path) -> str:
        hasher = hashlib.sha256()
        with target.open("wb") as file:
            size = None
            if url.startswith("file:"):
                chunks = iter([_local_path(url).read_bytes()])
            else:
                response = self.session(url).get(
                    url, stream=True, timeout=TIMEOUT_SECONDS, headers={"Accept-Encoding": "identity"}
                )
                response.raise_for_status()
                chunks, size = response.iter_content(CHUNK_BYTES), response.raw.length_remaining
            try:
                for chunk in chunks:
                    hasher.update(chunk)
                    file.write(chunk)
                    if file.tell() > CHUNK_BYTES:
                        progress.count(target.name, file.tell(), size, unit="bytes")
            finally:
                progress.counted(target.name)
        return hasher.hexdigest()


def _origin(url: str) -> tuple[str, str]:
    parts = urlsplit(url)
    return parts.scheme, parts.netloc.rpartition("@")[2].lower()


def _local_path(url: str) -> Path:
    return Path(url2pathname(urlsplit(url).path))


def _unreachable(index: str, error: Exception) -> ExternalError:
    return ExternalError(f"Can't reach the index {index}: {_reason(error)}", INDEX_HINT)


def _reason(error: Exception) -> str:
    return str(getattr(error.args[0], "reason", error) if error.args else error)
