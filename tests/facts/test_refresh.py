"""The refresh script, against a local index of tiny wheels that are laid out like the real ones."""

import io
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from packaging.specifiers import SpecifierSet
from packaging.version import Version
from refresh_facts import parse, tables, torch_facts
from refresh_facts.__main__ import main
from refresh_facts.index import UnreadableError

from cudaenv.base import yamlfile
from cudaenv.base.paths import SHIPPED_DATA
from cudaenv.catalog.model import Toolkit, TorchBuild, TorchTable

TORCH_YAML = """\
# A comment that stays.
index: file:///wheels
releases:
- series: 7.0
  versions:
    7.0.0: {torchvision: ==1.0, torchaudio: ==7.0.0}
  python: [3.9, 3.10]
  cxx_standard: 14
  min_gcc: 5
  targets: 8.0
  builds:
  - {platforms: linux-64 win-64, cuda: 12.6, archs: 8.0, pypi: true}
  - {platforms: linux-64 win-64, cuda: 12.8, archs: 8.0}
  source: the rest is hearsay
  confidence: reported
"""
TOOLKITS_YAML = """\
- version: 20.0
  targets: 8.0
  compilers:
    gcc: [7, 9]
    msvc: [19.10, 19.29]
  cccl: 1.0.0
  own_driver: 700.1
  min_driver: 700
  min_windows_driver: 701
  source: release notes
  confidence: documented
"""


class Index(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        files, name = self.server.files, self.path.strip("/")
        links = "".join(f'<a href="/{f}">{f}</a>' for f in files if f.startswith(name.replace("-", "_") + "-"))
        body, headers, status = files.get(name, links.encode()), {"Content-Type": "text/html"}, 200
        if "Range" in self.headers and self.server.ranges:
            first, last = map(int, re.findall(r"\d+", self.headers["Range"]))
            body, headers, status = body[first : last + 1], {"Content-Range": f"bytes {first}-{last}/{len(body)}"}, 206
        self.server.sent += len(body)
        self.send_response(status if body else 404)
        for header in (headers | {"Content-Length": len(body)}).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def index():
    with ThreadingHTTPServer(("127.0.0.1", 0), Index) as server:
        server.files, server.ranges, server.sent = {}, True, 0
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def refresh(index, tmp_path):
    (tmp_path / "torch.yaml").write_text(TORCH_YAML)
    (tmp_path / "toolkits.yaml").write_text(TOOLKITS_YAML)
    place = ["--index", f"http://127.0.0.1:{index.server_port}", "--data", str(tmp_path)]
    return lambda *args: main([*place, "--only", *args])


def publish(index, name, members=None, requires=(), tag="py3-none-any"):
    metadata = "".join(f"Requires-Dist: {text}\n" for text in requires)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path, text in {**(members or {}), f"{name}.dist-info/METADATA": metadata}.items():
            archive.writestr(path, text)
    index.files[f"{name}-{tag}.whl"] = content.getvalue()


def publish_torch(index, version, builder="supported_arches = ['12.0', '8.0',\n '9.0a']\nflags = ['-std=c++20']"):
    members = {
        "torch/version.py": "cuda: Optional[str] = '12.8'",
        "torch/utils/cpp_extension.py": builder,
        "torch/include/ATen/cuda/CUDAConfig.h": "arch=compute_80,code=sm_80;arch=compute_120,code=sm_120",
        "torch/include/c10/util/C++17.h": "We need GCC 11 or later",
        "torch/lib/big.so": bytes(10_000_000),
    }
    publish(index, f"torch-{version}", members, tag="cp311-cp311-manylinux_2_28_x86_64")
    for tag in ("cp312-cp312-manylinux_2_28_x86_64", "cp313-cp313-manylinux_2_28_x86_64"):
        publish(index, f"torch-{version}", tag=tag)
    for tag in ("cp311-cp311-win_amd64", "cp312-cp312-win_amd64"):
        publish(index, f"torch-{version}", tag=tag)
    publish(index, "torchvision-1.1", requires=["numpy", "torch (==7.0.0)"])
    publish(index, "torchaudio-7.0.0")


def publish_toolkit(index, version):
    publish(
        index, f"cuda_toolkit-{version}", requires=[f"nvidia-cuda-{part}=={version}.*" for part in ("nvcc", "cccl")]
    )
    ptxas = "#!/bin/sh\necho \"--gpu-name <name> Allowed values for this option: 'sm_90','sm_90a',\n'sm_100f'. \""
    host_config = "#if __GNUC__ > 15\n#if _MSC_VER < 1920 || _MSC_VER >= 1950"
    publish(index, f"nvidia_cuda_nvcc-{version}", {"n/bin/ptxas": ptxas, "n/include/crt/host_config.h": host_config})
    publish(index, f"nvidia_cuda_cccl-{version}", {"n/include/cub/version.cuh": "#define CUB_VERSION 301204"})


def test_changes_are_shown_and_written_only_on_request(index, refresh, tmp_path, capsys):
    publish_torch(index, "7.0.0")
    assert refresh("torch") == 1
    assert "@@ series: 7.0\n" in (shown := capsys.readouterr().out)
    assert "+  cxx_standard: 20\n" in shown
    assert (tmp_path / "torch.yaml").read_text() == TORCH_YAML
    assert index.sent < 2_000_000

    assert refresh("torch", "--write") == 0
    assert (tmp_path / "torch.yaml").read_text().startswith("# A comment that stays.\nindex: file:///wheels\n")
    assert refresh("torch") == 0
    assert capsys.readouterr().out.endswith("torch.yaml is up to date.\n")


def test_torch_is_corrected_and_a_new_series_added(index, refresh, tmp_path):
    publish_torch(index, "7.0.0")
    publish_torch(index, "7.1.0")
    publish(index, "torch-7.2.0rc1")
    refresh("torch", "--write")
    old, new = yamlfile.load(tmp_path / "torch.yaml", TorchTable).releases
    assert old.versions == {"7.0.0": {"torchvision": "==1.1", "torchaudio": "==7.0.0"}}
    assert (old.python, old.min_gcc, old.targets) == (("3.11", "3.12"), "11", "8.0 9.0a 12.0")
    assert old.builds == (
        TorchBuild("linux-64 win-64", "12.6", "8.0"),
        TorchBuild("linux-64 win-64", "12.8", "8.0 12.0", pypi=True),
    )
    assert (old.source, old.confidence) == ("PyPI's wheels of 7.0.0; the rest is hearsay", "measured")
    assert new.builds == (TorchBuild("linux-64", "12.8", "8.0 12.0", pypi=True),)
    assert new.versions["7.1.0"] == {"torchvision": ">1.1", "torchaudio": ">=7.0.0"}


def test_toolkits_are_read_from_their_newest_complete_update(index, refresh, tmp_path):
    for version in ("20.0.0", "20.0.1", "20.0.2", "20.1.0"):
        publish_toolkit(index, version)
    del index.files["nvidia_cuda_nvcc-20.0.2-py3-none-any.whl"]
    assert refresh("toolkits", "--write") == 0
    old, new = yamlfile.load(tmp_path / "toolkits.yaml", list[Toolkit])
    assert (old.targets, old.cccl, old.own_driver) == ("9.0 9.0a", "3.12.4", "700.1")
    assert old.compilers == {"gcc": ("7", "15"), "msvc": ("19.20", "19.49")}
    assert old.source == "NVIDIA's wheels of 20.0.1; release notes"
    assert new.version == "20.1"
    assert "copied from 20.0" in new.source


def test_a_wheel_of_an_unknown_layout_changes_nothing(index, refresh, tmp_path, capsys):
    publish_torch(index, "7.0.0", builder="flags = ['-std=c++20']")
    assert refresh("torch", "--write") == 2
    assert "torch 7.0.0: can't find supported_arches" in capsys.readouterr().err
    assert (tmp_path / "torch.yaml").read_text() == TORCH_YAML


def test_an_index_without_ranges_is_refused(index, refresh, capsys):
    publish_toolkit(index, "20.0.0")
    index.ranges = False
    assert refresh("toolkits") == 2
    assert "range requests" in capsys.readouterr().err


def test_a_listed_jetson_outlives_a_refresh():
    listed = [TorchBuild("linux-aarch64", "13.2", "8.0 8.6 8.7")]
    read = TorchBuild("linux-aarch64", "13.2", "8.0 9.0", pypi=True)
    assert torch_facts.with_build(listed, read, ["8.7"])[0].archs == "8.0 8.7 9.0"


def test_a_companion_is_open_ended_once_a_release_stops_pinning():
    needs = {Version("1"): SpecifierSet("==7.0"), Version("2"): SpecifierSet(">=7.0")}
    assert [torch_facts.companion(Version(torch), needs) for torch in ("6", "7.0", "8")] == [None, ">=1", ">=2"]


def test_parsers():
    assert parse.torch_cuda("cuda: Optional[str] = None\nhip = '6.1'") is None
    assert parse.torch_cuda("debug = False\ncuda = '11.7'") == "11.7"
    assert not parse.torch_cxx11_abi('set(TORCH_CXX_FLAGS "-D_GLIBCXX_USE_CXX11_ABI=0")')
    assert parse.torch_cxx_standard("-std=c++20 -std=c++17 -std=c++17") == 17
    assert parse.torch_min_gcc("We need GCC 9 or later. Use gcc 11.3.0 or newer") == "11"
    assert parse.pythons(["t-1-cp314-cp314t-win_amd64.whl", "t-1-cp39-cp39-win_amd64.whl"], "win") == {"3.9"}
    with pytest.raises(UnreadableError, match="CUB_VERSION"):
        parse.cccl_version("")


def test_the_shipped_toolkits_are_in_the_form_that_the_script_writes():
    text = (SHIPPED_DATA / "toolkits.yaml").read_text()
    assert tables.render(yamlfile.load(SHIPPED_DATA / "toolkits.yaml", list[Toolkit]), text) == text
