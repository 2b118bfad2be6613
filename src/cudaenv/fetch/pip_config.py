"""The Python package indexes, from uv's settings or else pip's."""

import configparser
import os
import ssl
import sys
import tomllib
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import platformdirs

from cudaenv.base import yamlfile
from cudaenv.base.errors import InputError

_UV_KEYS_KEPT = ("native-tls", "system-certs", "keyring-provider", "http-proxy", "https-proxy", "no-proxy")


class IndexConfig(NamedTuple):
    """`url` is None for the libraries' default index. `uv_settings` are passed on as they are."""

    url: str | None
    extra_urls: tuple[str, ...]
    ca_bundle: str | None
    proxy: str | None
    insecure_hosts: tuple[str, ...]
    uv_settings: dict[str, Any]

    @property
    def urls(self) -> tuple[str, ...]:
        """The main index comes last, and is empty if it is the default."""
        return (*self.extra_urls, self.url or "")


def read_index_config() -> IndexConfig:
    env, pip, uv = os.environ, _pip_settings(), _uv_settings()
    listed = [
        (index.get("default", False), _uv_index_url(index))
        for index in uv.get("index", [])
        if not index.get("explicit")
    ]
    defaults = [
        _unnamed(env.get("UV_DEFAULT_INDEX", "")),
        env.get("UV_INDEX_URL"),
        env.get("PIP_INDEX_URL"),
        *(url for default, url in listed if default),
        uv.get("index-url"),
        pip.get("index-url"),
    ]
    uv_extras = [
        *map(_unnamed, f"{env.get('UV_INDEX', '')} {env.get('UV_EXTRA_INDEX_URL', '')}".split()),
        *(url for default, url in listed if not default),
        *uv.get("extra-index-url", []),
    ]
    # Extra indexes are searched in the way of the tool that they were set up for.
    strategy = env.get("UV_INDEX_STRATEGY") or uv.get(
        "index-strategy", "first-index" if uv_extras else "unsafe-best-match"
    )
    certificates = (
        pip.get("cert"),
        env.get("SSL_CERT_FILE"),
        env.get("REQUESTS_CA_BUNDLE"),
        env.get("CURL_CA_BUNDLE"),
        _system_bundle(uv),
    )
    insecure = f"{pip.get('trusted-host', '')} {env.get('UV_INSECURE_HOST', '')}".split()
    proxy = pip.get("proxy") or uv.get("https-proxy")
    return IndexConfig(
        url=next((_as_url(url) for url in defaults if url), None),
        extra_urls=tuple(map(_as_url, uv_extras or pip.get("extra-index-url", "").split())),
        ca_bundle=next((str(Path(file).expanduser()) for file in certificates if file), None),
        proxy=proxy if not proxy or "://" in proxy else f"http://{proxy}",
        insecure_hosts=(*insecure, *uv.get("allow-insecure-host", [])),
        uv_settings={name: uv[name] for name in _UV_KEYS_KEPT if name in uv} | {"index-strategy": strategy},
    )


def _system_bundle(uv: dict[str, Any]) -> str | None:
    """Where uv is told to trust the system's certificates, the files that cudaenv fetches itself follow."""
    names = ("native-tls", "system-certs")
    variables = (os.environ.get(f"UV_{name.upper().replace('-', '_')}", "") for name in names)
    wanted = any(uv.get(name) for name in names) or any(value.lower() in ("1", "true") for value in variables)
    return ssl.get_default_verify_paths().cafile if wanted else None


def _as_url(location: str) -> str:
    return location if "://" in location else Path(location).expanduser().absolute().as_uri()


def _unnamed(index: str) -> str:
    name, _, url = index.partition("=")
    return _uv_index_url({"name": name, "url": url}) if url and "/" not in name else index


def _uv_index_url(index: dict[str, Any]) -> str:
    stem = "UV_INDEX_" + str(index.get("name", "")).upper().replace("-", "_")
    user, password = os.environ.get(f"{stem}_USERNAME", ""), os.environ.get(f"{stem}_PASSWORD", "")
    login = f"{quote(user, safe='')}:{quote(password, safe='')}@" if user or password else ""
    return str(index.get("url", "")).replace("://", f"://{login}", 1)


def _pip_settings() -> dict[str, str]:
    """pip's files, from the least binding to the most, then its variables."""
    name = "pip.ini" if os.name == "nt" else "pip.conf"
    chosen = os.environ.get("PIP_CONFIG_FILE")
    site = platformdirs.site_config_dir("pip", appauthor=False, multipath=True).split(os.pathsep)
    user: list[str | Path] = [
        Path.home() / ".pip",
        Path.home() / ".config/pip",
        platformdirs.user_config_path("pip", False, roaming=True),
    ]
    files = [Path(folder, name) for folder in (*site, "/etc", *([] if chosen else user), sys.prefix)]
    parser = configparser.RawConfigParser(strict=False)
    try:
        parser.read([] if chosen == os.devnull else [*files, *([chosen] if chosen else [])], encoding="utf-8-sig")
    except (configparser.Error, UnicodeDecodeError) as error:
        raise InputError(
            f"Can't read pip's settings: {str(error).splitlines()[0]}", "`pip config debug` lists the files."
        ) from None
    settings = [item for part in ("global", "install") if parser.has_section(part) for item in parser.items(part)]
    settings += [(name[4:].lower(), value) for name, value in os.environ.items() if name.startswith("PIP_")]
    return {name.replace("_", "-"): value for name, value in settings}


def _uv_settings() -> dict[str, Any]:
    if os.environ.get("UV_NO_CONFIG", "0") not in ("", "0", "false"):
        return {}
    home = os.environ.get("XDG_CONFIG_HOME") or os.environ.get("APPDATA") or Path.home() / ".config"
    files = [Path("/etc/uv/uv.toml"), Path(home, "uv/uv.toml"), Path("pyproject.toml"), Path("uv.toml")]
    settings: dict[str, Any] = {}
    for file in [Path(os.environ["UV_CONFIG_FILE"])] if os.environ.get("UV_CONFIG_FILE") else files:
        if file.is_file():
            try:
                table = tomllib.loads(file.read_text(encoding="utf-8-sig"))
            except ValueError as error:
                raise InputError(f"{file}: {error}.", "Correct the TOML.") from None
            table = table.get("tool", {}).get("uv", {}) if file.name == "pyproject.toml" else table
            indexes = yamlfile.convert(table.get("index", []), list[dict[str, Any]], f"{file}: index")
            for index in indexes:
                if "://" not in (url := str(index.get("url", ""))):
                    index["url"] = str(file.parent / url)
            settings |= table | table.get("pip", {}) | {"index": indexes + settings.get("index", [])}
    return settings
