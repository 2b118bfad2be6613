"""Asks a publisher for its wheels. One that doesn't answer costs seconds, and only once."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit
from urllib.request import url2pathname

import requests
from requests.adapters import HTTPAdapter

from cudaenv.base import progress
from cudaenv.catalog.publishers import Publisher
from cudaenv.fetch.http import Http

MIRROR_VARIABLE = "CUDAENV_PUBLISHERS"
PATIENCE_SECONDS = 4


class Publishers:
    def __init__(self, http: Http) -> None:
        self.http = http
        self._silent: set[str] = set()

    def located(self, publisher: Publisher) -> Publisher | None:
        """At the user's mirror, which has a folder of each one's name. Whoever keeps to PyPI asks no publisher."""
        mirror = os.environ.get(MIRROR_VARIABLE) or ("none" if self.http.network.pypi_only else "")
        if mirror == "none":
            return None
        return publisher._replace(address=f"{mirror.rstrip('/')}/{publisher.name}") if mirror else publisher

    def files(self, publisher: Publisher, places: Mapping[str, bool]) -> Iterator[tuple[str, str]]:
        """The name and URL of each file found. `places` says of each whether it is a page."""
        from pypi_simple import RepositoryPage

        address = publisher.address if "://" in publisher.address else Path(publisher.address).resolve().as_uri()
        for place, is_page in places.items():
            if (found := self._open(publisher, f"{address.rstrip('/')}/{quote(place)}", is_page)) is None:
                continue
            url, page = found
            links = [link.url for link in RepositoryPage.from_html(page, url).links] if is_page else [url]
            yield from ((unquote(urlsplit(link).path).rpartition("/")[2], link.partition("#")[0]) for link in links)

    def _open(self, publisher: Publisher, url: str, is_page: bool) -> tuple[str, bytes] | None:
        """Of a page, its final address and its text. Of a wheel, only that it is there."""
        if url.startswith("file:"):
            path = Path(url2pathname(urlsplit(url).path), "index.html" if url.endswith("/") else "")
            return (url, path.read_bytes() if is_page else b"") if path.is_file() else None
        if (host := urlsplit(url).netloc) in self._silent or self.http.network.offline:
            return None
        session = self.http.session(url)
        session.mount(url, HTTPAdapter())  # With no retries.
        try:
            with session.get(url, stream=True, timeout=PATIENCE_SECONDS) as response:
                # A storage bucket answers 403 for what it lacks.
                if response.status_code in (403, 404):
                    return None
                response.raise_for_status()
                return (response.url, response.content) if is_page else (url, b"")
        except requests.RequestException as error:
            self._silent.add(host)
            reason = f"status {error.response.status_code}" if error.response is not None else "no answer"
            progress.note(
                f"Can't reach the publisher {publisher.name} ({reason}), so its packages are built from source."
            )
            return None
