import msgspec
import pytest

from cudaenv.base import machine
from cudaenv.base.payload.launcher.flags import only_targets, raise_standard
from cudaenv.build.cache import wheel_key
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Settings
from cudaenv.lock.model import CondaPackage, Lock, Source, Wheel
from cudaenv.request import Request
from cudaenv.resolve import Problem, resolve

replace = msgspec.structs.replace


def gencode(target):
    return f"-gencode=arch=compute_{target},code=sm_{target}"


@pytest.mark.parametrize(
    ("given", "wanted", "result"),
    [
        (["-gencode", "arch=compute_53,code=sm_53", "-O3"], ["120"], ["-O3", gencode(120)]),
        (["--generate-code=arch=compute_52,code=[compute_52,sm_52]"], ["75", "90"], [gencode(75), gencode(90)]),
        (["-arch=native"], ["89"], [gencode(89)]),
        ([gencode(80), gencode("90a")], ["90"], [gencode("90a")]),
        ([gencode("90a")], ["80", "90"], [gencode("90a")]),
        ([gencode("90a")], ["120"], [gencode("90a")]),
        (["-rdc=true", gencode(80)], ["120"], ["-rdc=true", gencode(80)]),
    ],
)
def test_a_project_s_own_targets_give_way(given, wanted, result):
    assert only_targets(given, wanted) == result


def test_the_standard_is_raised_only_for_torch_s_headers():
    assert raise_standard(["-I/x/torch/include", "-std=c++14"], 17)[1] == "-std=c++17"
    assert raise_standard(["-I/x/torch/include", "-std=gnu++20"], 17)[1] == "-std=gnu++20"
    assert raise_standard(["-std=c++14"], 17) == ["-std=c++14"]


def test_a_control_group_limits_cores_and_memory(tmp_path):
    (tmp_path / "proc/self").mkdir(parents=True)
    (tmp_path / "proc/self/cgroup").write_text("0::/job/step\n")
    group = tmp_path / "sys/fs/cgroup/job"
    (group / "step").mkdir(parents=True)
    (group / "step/cpu.max").write_text("max 100000\n")
    (group / "cpu.max").write_text("50000 100000\n")
    (group / "memory.max").write_text("1000000\n")
    assert (machine.usable_cores(tmp_path), machine.usable_memory(tmp_path)) == (1, 1_000_000)


def conda(name, sha256):
    return CondaPackage(name, "1", "0", 0, "conda-forge", "linux-64", f"{name}.conda", sha256)


def wheel(name, version):
    return Wheel(name, version, "pypi", f"{name}.whl", version)


def test_the_wheel_key_follows_what_decides_the_binary_and_nothing_else():
    request = Request(gpu=("t4",), torch="2.8")
    plan = resolve(Problem(request, Catalog())).plan
    source = Source("ours", "1", path=".", build_requires=("pybind11",))
    toolchain = (conda("cuda-nvcc-impl", "a"), conda("gxx_impl_linux-64", "b"))
    wheels = (wheel("torch", "2.8.0"), wheel("pybind11", "3.0"))
    lock = Lock(1, request, plan, toolchain, wheels)

    def key(content="code", **changes):
        return wheel_key(source, content, replace(lock, **changes), "")

    assert key(wheels=(*wheels, wheel("tqdm", "4"))) == key()
    assert key(conda=(*toolchain, conda("openssl", "c"), conda("libcurl", "d"))) == key()
    assert key(request=Request(gpu=("rtx2080",)), plan=replace(plan, min_driver="1")) == key()
    others = [
        key("edited"),
        key(conda=(conda("cuda-nvcc-impl", "other"), toolchain[1])),
        key(conda=(toolchain[0], conda("gxx_impl_linux-64", "other"))),
        key(wheels=(wheel("torch", "2.9.0"), wheels[1])),
        key(wheels=(wheels[0], wheel("pybind11", "2.0"))),
        key(plan=replace(plan, archs=("7.5", "8.0"))),
        key(plan=replace(plan, python="3.11")),
        key(plan=replace(plan, settings=Settings(nvcc_flags=("-G",)))),
        key(plan=replace(plan, settings=Settings(env={"DEBUG": "1"}))),
    ]
    assert len({key(), *others}) == len(others) + 1
