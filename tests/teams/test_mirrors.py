"""Mirrors, a company's CA, proxies and credentials, through the settings of pip, uv and conda."""

import os
import socket
import ssl
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest
from support.command import Cudaenv
from support.environments import NO_TORCH, cache_folder, files_holding, lock_of, version_in
from support.mirror import Mirror
from support.packages import conda_package, sdist, wheel, write_files

from cudaenv.base.redact import redact, without_login
from cudaenv.catalog import Catalog
from cudaenv.fetch import Network

SECRET = "s3cret"
ONLY_FILES = dict.fromkeys(("PIP_INDEX_URL", "PIP_CONFIG_FILE", "PIP_CERT", "CONDA_CHANNEL_ALIAS", "UV_NO_CONFIG"))


@pytest.fixture
def company(tmp_path: Path) -> Iterator[Mirror]:
    """An HTTPS mirror whose certificate is signed by tmp_path/ca.pem."""
    new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    for arguments in (
        "-subj /CN=company -keyout ca.key -out ca.pem -addext keyUsage=keyCertSign",
        "-subj /CN=mirror -keyout mirror.key -out mirror.pem -CA ca.pem -CAkey ca.key "
        "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    ):
        subprocess.run(f"{new} {arguments}".split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "mirror.pem", tmp_path / "mirror.key")
    server = Mirror(context)
    yield server
    server.close()


@pytest.fixture
def closed() -> Iterator[str]:
    """An address of ours at which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def test_ca_and_credentials_from_pip_conf_and_condarc(cudaenv: Cudaenv, company: Mirror, tmp_path: Path) -> None:
    company.login, base, ca = f"me:{SECRET}@!", f"https://me:{SECRET}%40%21@{company.address}", tmp_path / "ca.pem"
    settings = {
        ".config/pip/pip.conf": f"[global]\nindex-url = {base}/simple\ncert = {ca}\n",
        ".condarc": f"channel_alias: {base}/conda\nssl_verify: {ca}\n",
    }
    write_files(Path.home(), settings)
    request = ("--gpu", "a100", "--torch", "2.8+cu126", "--pkg", "tiny-source", "--torch-index", f"{base}/whl")
    result = cudaenv.ok("create", *request, env=ONLY_FILES)
    assert version_in(cudaenv.folder / ".cudaenv", "tiny_source") == "1.0"
    assert SECRET not in result.output
    assert not files_holding(SECRET, cudaenv.folder, cache_folder() / "logs", cache_folder() / "fetched")
    assert company.address not in (cudaenv.folder / "cudaenv.lock").read_text()


def test_an_unknown_ca_is_refused(cudaenv: Cudaenv, company: Mirror, locked: Path) -> None:
    env = {"PIP_INDEX_URL": f"{company.url}/simple", "UV_HTTP_RETRIES": "0"}
    assert "SSL_CERT_FILE" in cudaenv.fails(5, "sync", env=env).stderr
    assert not company.requests


def test_proxies_with_netrc(cudaenv: Cudaenv, mirror: Mirror, closed: str) -> None:
    """The mirror answers a proxy's kind of request too, and nothing else can reach the address that is set."""
    mirror.login = f"me:{SECRET}"
    settings = {
        ".config/pip/pip.conf": f"[global]\nindex-url = {closed}/simple\nproxy = a:{SECRET}@{mirror.address}\n",
        ".condarc": f"channels: [{closed}/conda/conda-forge]\nproxy_servers:\n  http: {mirror.url}\n",
        ".netrc": f"machine 127.0.0.1 login me password {SECRET}\n",
    }
    write_files(Path.home(), settings)
    result = cudaenv.ok("create", *NO_TORCH, "--pkg", "tiny-source", env=ONLY_FILES)
    assert SECRET not in result.output
    assert not files_holding(SECRET, cudaenv.folder, cache_folder())


@pytest.mark.parametrize(
    ("variable", "hint"),
    [("CONDA_CHANNEL_ALIAS", ".condarc"), ("PIP_INDEX_URL", "PIP_INDEX_URL"), ("CUDAENV_TORCH_INDEX", "--torch-index")],
)
def test_a_refused_login_names_the_setting_but_not_the_password(
    cudaenv: Cudaenv, mirror: Mirror, variable: str, hint: str
) -> None:
    guarded = Mirror()
    guarded.login = "me:another"
    env = {variable: guarded.variables(f"me:{SECRET}")[variable]}
    result = cudaenv.fails(5, "lock", "--gpu", "a100", "--torch", "2.8+cu126", "--json", env=env)
    guarded.close()
    assert hint in result.json["hint"]
    assert SECRET not in result.output
    assert not list(cudaenv.folder.iterdir())


def test_an_unreachable_torch_index_names_the_flag(cudaenv: Cudaenv, mirror: Mirror, closed: str) -> None:
    request = ("--gpu", "a100", "--torch", "2.8+cu126", "--torch-index", f"{closed}/whl")
    result = cudaenv.fails(5, "lock", *request, env={"UV_HTTP_RETRIES": "0"})
    assert "Can't reach PyTorch's index" in result.stderr
    assert "--torch-index none" in result.stderr


@pytest.mark.parametrize(
    ("variable", "hint"), [("PIP_INDEX_URL", "PIP_INDEX_URL"), ("CUDAENV_TORCH_INDEX", "--torch-index")]
)
def test_a_wrong_address_is_no_conflict_of_packages(cudaenv: Cudaenv, mirror: Mirror, variable: str, hint: str) -> None:
    env = {variable: f"{mirror.url}/mistyped"}
    assert hint in cudaenv.fails(5, "lock", "--gpu", "a100", "--torch", "2.8+cu126", env=env).stderr


def test_credentials_in_a_package_url_are_used_and_not_kept(cudaenv: Cudaenv, mirror: Mirror) -> None:
    private = Mirror()
    private.login = f"me:{SECRET}"
    private.add(sdist("private", "1.0"))
    index = private.variables(private.login)["PIP_INDEX_URL"]
    url = f"{index}/private/private-1.0.tar.gz?token={SECRET}"
    result = cudaenv.ok("create", *NO_TORCH, "--pkg", f"private @ {url}")
    private.close()
    assert SECRET not in result.output
    assert not files_holding(SECRET, cudaenv.folder, cache_folder())


def test_a_second_channel_is_locked_by_its_name(cudaenv: Cudaenv, mirror: Mirror) -> None:
    layout = Catalog().platforms.channels["nvidia"]
    mirror.add(*(conda_package(name, "11.8.0") for name in layout.toolkit), channel="nvidia")
    write_files(Path.home(), {"mambarc": f"custom_channels:\n  nvidia: http://me:{SECRET}@{mirror.address}/conda\n"})
    cudaenv.ok("lock", *NO_TORCH, "--cuda", "11.8", env={"MAMBARC": Path.home() / "mambarc"})
    assert {p.name for p in lock_of(cudaenv.folder).conda if p.channel == "nvidia"} == set(layout.toolkit)


def test_uvs_settings_come_before_pips(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    for name in ONLY_FILES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("UV_INDEX_OUR_MIRROR_USERNAME", "me")
    monkeypatch.setenv("UV_INDEX_OUR_MIRROR_PASSWORD", "a/b")
    indexes = (
        '[[index]]\nname = "our-mirror"\nurl = "https://uv.invalid/simple"\ndefault = true\n[[index]]\nurl = "own"\n'
    )
    write_files(Path.home(), {".config/pip/pip.conf": "[global]\nindex_url = https://pip.invalid/simple\n"})
    assert Network().pypi.url == "https://pip.invalid/simple"
    write_files(Path.home(), {".config/uv/uv.toml": indexes})
    assert Network().pypi.urls == ((Path.home() / ".config/uv/own").as_uri(), "https://me:a%2Fb@uv.invalid/simple")


@pytest.mark.parametrize(
    "condarc",
    [
        "channel_alias: https://m.invalid/$FOLDER/",
        "channels: [defaults, https://m.invalid/c/conda-forge/]",
        "custom_channels: {conda-forge: https://m.invalid/c}",
        "custom_multichannels: {conda-forge: [https://m.invalid/c/conda-forge]}",
        "mirrored_channels: {conda-forge: [https://m.invalid/c/conda-forge]}\nproxy_servers:\nssl_verify: ~",
    ],
)
def test_each_way_to_name_a_conda_mirror(condarc: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("CONDA_CHANNEL_ALIAS")
    monkeypatch.setenv("FOLDER", "c")
    Path(os.environ["HOME"], ".condarc").write_text(condarc)
    assert Network().conda.channel_url("conda-forge") == "https://m.invalid/c/conda-forge"


@pytest.mark.parametrize(
    ("url", "stored"),
    [
        (f"git+https://me:{SECRET}@h.invalid/r@v1", "git+https://h.invalid/r@v1"),
        (f"https://me@corp.invalid:{SECRET}@h.invalid/a.zip", "https://h.invalid/a.zip"),
        (f"https://h.invalid/a.zip?expires=1&X-Amz-Signature={SECRET}#sha256=0", "https://h.invalid/a.zip#sha256=0"),
        ("https://h.invalid/a.zip?ref=main", "https://h.invalid/a.zip?ref=main"),
        ("git+ssh://git@h.invalid/r", "git+ssh://git@h.invalid/r"),
    ],
)
def test_what_is_stored_and_shown_of_a_url(url: str, stored: str) -> None:
    assert without_login(url) == stored
    assert SECRET not in redact(f"Can't fetch {url}")


@pytest.mark.parametrize("tag", ["cp38-cp38-win_amd64", "py3-none-any"])
def test_an_extra_index_with_another_file_of_the_locked_version_hides_nothing(
    cudaenv: Cudaenv, mirror: Mirror, tag: str
) -> None:
    mirror.add(wheel("twice", "1.0"))
    cudaenv.ok("lock", *NO_TORCH, "--pkg", "twice")
    mirror.add(wheel("twice", "1.0", tag=tag, files={"twice/__init__.py": "__version__ = 'other'"}), index="extra")
    cudaenv.ok("sync", env={"PIP_EXTRA_INDEX_URL": f"{mirror.url}/extra"})
    assert cudaenv.ok("run", "--", "python", "-c", "import twice; print(twice.__version__)").stdout == "1.0\n"


@pytest.mark.parametrize("other_releases", [(), ("0.9", "2.0")])
def test_an_extra_index_with_the_locked_version_for_another_python_moves_no_pin(
    cudaenv: Cudaenv, mirror: Mirror, other_releases: tuple[str, ...]
) -> None:
    both = {"PIP_EXTRA_INDEX_URL": f"{mirror.url}/extra"}
    mirror.add(wheel("twice", "1.0"), wheel("later", "1.0"))
    mirror.add(wheel("top", "1.0", requires=["twice; sys_platform == 'linux'"]))
    mirror.add(wheel("twice", "1.0", tag="cp38-cp38-win_amd64"), index="extra")
    cudaenv.ok("lock", *NO_TORCH, "--pkg", "top", env=both)
    mirror.add(*(wheel("twice", version) for version in other_releases))
    cudaenv.ok("lock", "--pkg", "later", env=both)
    assert lock_of(cudaenv.folder).versions()["twice"] == "1.0"

    mirror.add(wheel("twice", "3.0"), wheel("needy", "1.0", requires=["twice>1"]))
    cudaenv.ok("lock", "--pkg", "needy", env=both)
    assert lock_of(cudaenv.folder).versions()["twice"] == "3.0"


def test_an_extra_index_that_answers_403_for_what_it_lacks_is_passed_over(cudaenv: Cudaenv, mirror: Mirror) -> None:
    mirror.add(sdist("plain", "1.0"))
    mirror.add(sdist("plain", "0.1"), index="extra")
    mirror.fail("^/extra/plain/", 403)
    cudaenv.ok("lock", *NO_TORCH, "--pkg", "plain", env={"PIP_EXTRA_INDEX_URL": f"{mirror.url}/extra"})
    assert lock_of(cudaenv.folder).versions()["plain"] == "1.0"
