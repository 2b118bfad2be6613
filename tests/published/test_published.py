"""Publishers' wheels, against local stand-ins that have the real file names."""

import socket
import struct

import pytest
from support.environments import lock_of
from support.packages import builds, project_files, sdist, wheel, write_files

from cudaenv.catalog.publishers import build_fit

TORCH = ("--gpu", "rtx5090", "--torch", "2.8.0+cu128", "--python", "3.12")
FLASH = "flash_attn-2.8.3+cu12torch2.8cxx11abiTRUE-cp312-cp312-linux_x86_64.whl"
SCATTER = "torch_scatter-2.1.2+pt28cu128-cp312-cp312-linux_x86_64.whl"
THIRD = "tiny_source-1.0+cu.12.8.torch.2.8-py3-none-any.whl"


def with_code(name, version, target, module="published = True"):
    """Its library holds the header of one cubin."""
    cubin = struct.pack("<H2xIQ12xI8xQ", 2, 48, 0, target, 0)
    library = b".nv_fatb" + struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(cubin)) + cubin
    folder = name.replace("-", "_")
    return wheel(name, version, files={f"{folder}/__init__.py": module, f"{folder}/kernels.so": library}).content


@pytest.fixture
def publishers(mirror, monkeypatch):
    monkeypatch.setenv("CUDAENV_PUBLISHERS", f"{mirror.url}/publishers")
    mirror.add(sdist("flash-attn", "2.8.3"), sdist("torch-scatter", "2.1.2"))
    mirror.add(*(wheel(name, "1.0") for name in ("ninja", "packaging", "psutil")))
    return mirror.files


@pytest.fixture
def third_party(mirror, tmp_path, monkeypatch):
    """Gives the flags that name an index with a wheel of tiny-source, whose Python module is `module`."""
    facts = "name: tiny-source\nsource: a test\nconfidence: measured\nhas_kernels: false\nimports: [tiny_source]\n"
    monkeypatch.setenv("CUDAENV_DATA", str(write_files(tmp_path / "data", {"packages/tiny-source.yaml": facts})))

    def serve(module):
        mirror.files[f"/third/tiny-source/{THIRD}"] = with_code("tiny-source", "1.0", 120, module)
        mirror.files["/third/tiny-source/"] = f"<a href='{THIRD.replace('+', '%2B')}'>x</a>".encode()
        return ("--pkg", "tiny-source", "--wheel-index", f"friend={mirror.url}/third")

    return serve


def test_the_makers_wheels_are_locked_by_name_and_hash(cudaenv, mirror, publishers):
    publishers[f"/publishers/flash-attention/v2.8.3/{FLASH}"] = with_code("flash-attn", "2.8.3", 120)
    publishers[f"/publishers/pyg/torch-2.8.0+cu128/{SCATTER}"] = with_code("torch-scatter", "2.1.2", 120)
    links = [SCATTER.replace("cp312", "cp311"), SCATTER.replace("2.1.2", "2.1.1"), SCATTER]
    page = "".join(f"<a href='torch-2.8.0%2Bcu128/{name.replace('+', '%2B')}'>x</a>" for name in links)
    publishers["/publishers/pyg/torch-2.8.0+cu128.html"] = page.encode()
    cudaenv.ok("lock", *TORCH, "--pkg", "flash-attn==2.8.3", "--pkg", "torch-scatter")
    found = {(each.publisher, each.file) for each in lock_of(cudaenv.folder).published.values()}
    assert found == {("flash-attention", FLASH), ("pyg", SCATTER)}
    assert mirror.address not in (cudaenv.folder / "cudaenv.lock").read_text()
    cudaenv.ok("lock", "--no-binary", "flash-attn")
    assert list(lock_of(cudaenv.folder).published) == ["torch-scatter"]


def test_a_wheel_with_no_code_for_the_gpu_is_passed_over(cudaenv, publishers):
    publishers[f"/publishers/flash-attention/v2.8.3/{FLASH}"] = with_code("flash-attn", "2.8.3", 90)
    assert "no code for sm_120" in cudaenv.ok("lock", *TORCH, "--pkg", "flash-attn==2.8.3").stderr
    assert not lock_of(cudaenv.folder).published


def test_a_publisher_that_never_answers_costs_one_note(cudaenv, publishers):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        env = {"CUDAENV_PUBLISHERS": f"http://127.0.0.1:{silent.getsockname()[1]}"}
        result = cudaenv.ok("lock", *TORCH, "--pkg", "flash-attn==2.8.3", "--pkg", "torch-scatter", env=env)
    assert result.stderr.count("Can't reach the publisher") == 1


def test_a_named_index_spares_the_build_and_its_bytes_are_checked(cudaenv, mirror, third_party, tmp_path):
    cudaenv.ok("create", *TORCH, *third_party("published = True"))
    cudaenv.ok("run", "--", "python", "-c", "from tiny_source import published")
    assert not builds()
    assert mirror.address not in (cudaenv.folder / "cudaenv.lock").read_text()
    third_party("published = 'changed since'")
    colleague = ("sync", "--locked", "--prefix", tmp_path / "other")
    assert THIRD in cudaenv.fails(5, *colleague, env={"CUDAENV_CACHE_DIR": tmp_path / "cache"}).stderr
    mirror.remove("/third/")
    assert "from source instead" in cudaenv.ok(*colleague, env={"CUDAENV_CACHE_DIR": tmp_path / "cache"}).stderr


def test_a_wheel_that_does_not_load_gives_way_to_a_build(cudaenv, third_party):
    result = cudaenv.ok("create", *TORCH, *third_party("raise ImportError('undefined symbol: _ZN3c10')"))
    assert "undefined symbol" in result.stderr
    assert builds() == ["tiny-source"]


def test_the_user_s_own_folder_is_never_replaced(cudaenv, third_party):
    write_files(cudaenv.folder / "own", project_files("tiny-source", "1.0"))
    cudaenv.ok("lock", *TORCH, "--pkg", "./own", *third_party("")[2:])
    assert not lock_of(cudaenv.folder).published


def test_a_login_in_an_index_s_address_is_refused(cudaenv, mirror):
    result = cudaenv.fails(2, "lock", *TORCH, "--wheel-index", f"http://me:s3cret@{mirror.address}/third")
    assert ".netrc" in result.stderr
    assert "s3cret" not in result.output
    assert not list(cudaenv.folder.iterdir())


@pytest.mark.parametrize(
    ("local", "fit"),
    [
        ("pt210cu128", 2),
        ("cu.12.8.torch.2.10", 2),
        ("cu128torch2.10.1", 2),
        ("cu12torch2.10cxx11abitrue", 1),
        ("pt210cu126", 1),
        ("cu12torch2.10cxx11abifalse", 0),
        ("cu12torch2.1cxx11abitrue", 0),
        ("cu13torch2.10", 0),
        ("pt21cu128", 0),
        ("pt210cpu", 0),
        ("", 0),
    ],
)
def test_what_a_local_version_says(local, fit):
    assert build_fit(local, "2.10.1", "12.8", True) == fit
