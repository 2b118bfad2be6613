"""This machine's mirrors, certificates and logins, as the files that scripts/settings.sh looks for."""

import os
import shlex
import ssl
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import getproxies, url2pathname

import requests
import tomli_w

from cudaenv.backends.container import layout
from cudaenv.backends.container.layout import Files, Mount
from cudaenv.base import yamlfile
from cudaenv.catalog import Catalog
from cudaenv.fetch import Network

_TIMEOUTS = ("UV_HTTP_TIMEOUT", "PIP_DEFAULT_TIMEOUT")


def network_access(network: Network, variables: Mapping[str, str] | None = None) -> tuple[list[Mount], Files]:
    """What a container needs in order to download as this machine does."""
    mirrors = [Mount(folder, folder.as_posix(), read_only=True) for folder in _local_mirrors(network)]
    files = _secret_files(network, variables or {})
    return mirrors, {f"{layout.SECRETS}/{name}": content for name, content in files.items()}


def exports(variables: Mapping[str, str]) -> str:
    return "".join(f"export {name}={shlex.quote(value)}\n" for name, value in variables.items())


def _secret_files(network: Network, extra: Mapping[str, str]) -> dict[str, bytes]:
    index, conda = network.pypi, network.conda
    pip = {
        "index-url": index.url,
        "extra-index-url": " ".join(index.extra_urls),
        "trusted-host": " ".join(index.insecure_hosts),
        "proxy": index.proxy,
    }
    conda_bundle = Path(conda.ssl_verify).expanduser()
    condarc = {
        "mirrored_channels": {name: [url] for name, url in _channels(network).items()},
        "proxy_servers": {scheme: os.path.expandvars(url) for scheme, url in conda.proxy_servers.items()},
        "ssl_verify": "true" if conda_bundle.is_file() else conda.ssl_verify,
    }
    proxies = {f"{scheme}_proxy": url for scheme, url in getproxies().items() if scheme.isalpha()}
    variables = proxies | {name: os.environ[name] for name in _TIMEOUTS if name in os.environ}
    variables |= {"CUDAENV_TORCH_INDEX": network.torch_index} if network.torch_index else {}
    texts = {
        "pip": "[global]\n" + "".join(f"{name} = {value}\n" for name, value in pip.items() if value),
        "uv": tomli_w.dumps({name: value for name, value in index.uv_settings.items() if name != "keyring-provider"}),
        "condarc": yamlfile.dump(condarc),
        "variables": exports({**variables, **extra}),
    }
    files = {name: text.encode() for name, text in texts.items()}
    bundles = [
        index.ca_bundle,
        ssl.get_default_verify_paths().cafile,
        conda_bundle,
        requests.utils.DEFAULT_CA_BUNDLE_PATH,
    ]
    files["ca"] = b"\n".join(
        file.read_bytes() for file in dict.fromkeys(map(Path, filter(None, bundles))) if file.is_file()
    )
    if (netrc := Path(os.environ.get("NETRC", "~/.netrc")).expanduser()).is_file():
        files["netrc"] = netrc.read_bytes()
    return files


def _local_mirrors(network: Network) -> list[Path]:
    """The mirrors that are folders of this machine, and so have to be mounted."""
    urls = [network.pypi.url, *network.pypi.extra_urls, network.torch_index, *_channels(network).values()]
    folders = [Path(url2pathname(urlsplit(url).path)) for url in urls if url and url.startswith("file:")]
    # An index's pages link to files in a folder beside simple/.
    return sorted({folder.parent if folder.name == "simple" else folder for folder in folders if folder.is_dir()})


def _channels(network: Network) -> dict[str, str]:
    return {name: network.conda.channel_url(name) for name in Catalog().platforms.channels}
