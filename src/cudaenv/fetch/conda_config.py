"""The conda channels' addresses, from conda's and mamba's settings."""

import os
from pathlib import Path
from typing import Any

import msgspec
import rattler
import tomli_w
from rattler.exceptions import ConfigError

from cudaenv.base import yamlfile
from cudaenv.base.errors import InputError

TIMEOUT_SECONDS = 3600
RETRIES = 3


class CondaConfig(msgspec.Struct, frozen=True):
    channel_alias: str = ""
    channels: list[str] = []
    custom_channels: dict[str, str] = {}
    custom_multichannels: dict[str, list[str]] = {}
    mirrored_channels: dict[str, list[str]] = {}
    proxy_servers: dict[str, str] = {}
    ssl_verify: str = "true"

    def channel_url(self, name: str) -> str:
        """Without a trailing slash. It may hold credentials."""
        mirrors = [
            *self.mirrored_channels.get(name, []),
            *(url for url in self.custom_multichannels.get(name, []) if "://" in url),
            *([f"{self.custom_channels[name].rstrip('/')}/{name}"] if name in self.custom_channels else []),
            *(url for url in self.channels if "://" in url and url.rstrip("/").endswith(f"/{name}")),
            *([f"{self.channel_alias.rstrip('/')}/{name}"] if self.channel_alias else []),
        ]
        return os.path.expandvars(mirrors[0] if mirrors else rattler.Channel(name).base_url).rstrip("/")

    def client(self) -> rattler.Client:
        verify = self.ssl_verify.lower() not in ("false", "no", "off", "0")
        bundle = Path(self.ssl_verify).expanduser()
        chosen = str(bundle) if bundle.is_file() else os.environ.get("REQUESTS_CA_BUNDLE")
        proxies = {
            scheme: os.path.expandvars(url) for scheme, url in self.proxy_servers.items() if scheme in ("http", "https")
        }
        before = dict(os.environ)
        try:
            config = rattler.Config.from_toml(tomli_w.dumps({"tls-no-verify": not verify, "proxy-config": proxies}))
            # rattler has no setting for a certificate file; it reads this variable as the client is made.
            os.environ.update({"SSL_CERT_FILE": chosen} if chosen else {})
            return rattler.Client.from_config(config, max_retries=RETRIES, timeout=TIMEOUT_SECONDS)
        except ConfigError:
            raise InputError(
                "Can't read proxy_servers in conda's settings.", "Give each as http://HOST:PORT."
            ) from None
        finally:
            if "SSL_CERT_FILE" in before:
                os.environ["SSL_CERT_FILE"] = before["SSL_CERT_FILE"]
            else:
                os.environ.pop("SSL_CERT_FILE", None)


def read_conda_config() -> CondaConfig:
    env, home = os.environ, Path.home()
    folders = [
        "/etc/conda",
        env.get("MAMBA_ROOT_PREFIX"),
        env.get("CONDA_ROOT"),
        Path(env.get("XDG_CONFIG_HOME") or home / ".config", "conda"),
        home / ".conda",
        home,
        env.get("CONDA_PREFIX"),
    ]
    if executable := env.get("CONDA_EXE"):
        folders.insert(1, Path(executable).parent.parent)
    files = [Path(folder, name) for folder in folders if folder for name in ("condarc", ".condarc", ".mambarc")]
    files += [Path(env[name]) for name in ("CONDARC", "MAMBARC") if env.get(name)]
    settings: dict[str, Any] = {}
    for file in filter(Path.is_file, files):
        data = yamlfile.convert(yamlfile.parse(yamlfile.read_bytes(file), file), dict[str, Any], file)
        for name, value in data.items():
            earlier = settings.get(name)
            if isinstance(value, dict) and isinstance(earlier, dict):
                settings[name] = earlier | value
            elif isinstance(value, list) and isinstance(earlier, list):
                settings[name] = value + earlier
            elif value not in ("", "~", "null"):
                settings[name] = value
    for name in ("channel_alias", "ssl_verify"):
        if value := env.get(f"CONDA_{name.upper()}") or env.get(f"MAMBA_{name.upper()}"):
            settings[name] = value
    if channels := env.get("CONDA_CHANNELS"):
        settings["channels"] = channels.split(",")
    return yamlfile.convert(settings, CondaConfig, "conda's settings", "Correct that entry of your .condarc.")
