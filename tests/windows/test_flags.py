"""How the launcher reads and rewrites the arguments of nvcc and of cl."""

import pytest

from cudaenv.base.payload.launcher import cl, flags

TORCH = r"-IC:\My Env\Lib\site-packages\Torch\include"
RECIPE = {"cxx_standard": 20, "cxx_flags": ["-DOLD"], "include": ["cfloat"], "targets": ["120"], "first": ["wrap"]}


def gencodes(targets):
    return [f"-gencode=arch=compute_{target},code=sm_{target}" for target in targets.split()]


@pytest.mark.parametrize(
    ("own", "wanted", "result"),
    [
        ("100f 90a", "90 103", "90a 100f"),
        ("120f 80", "121", "120f"),
        ("120f 80", "80 120 121", "80 120f"),
        ("100f 103f 80", "103", "103f"),
        ("100f 103a", "100 103", "100f 103a"),
        ("103f 80", "100", "100"),
        ("100a 80", "103", "103"),
        ("100f 80", "101 110", "101 110"),
        ("101f 80", "101 103", "101f 103"),
        ("120f 90a", "121a", "121a"),
        ("120f", "86", "120f"),
    ],
)
def test_a_family_s_target_serves_its_later_members(own, wanted, result):
    assert flags.only_targets(gencodes(own), wanted.split()) == gencodes(result)


@pytest.mark.parametrize(
    "mode",
    [
        *("-rdc true", "-rdc=true", "--relocatable-device-code true", "--relocatable-device-code=true"),
        *("-dc", "--device-c", "-dlink", "--device-link", "-rdc=false -rdc true"),
    ],
)
def test_relocatable_code_keeps_its_targets_in_every_spelling(mode):
    args = [*mode.split(), "-arch=sm_80"]
    assert flags.only_targets(args, ["120"]) == args


def test_code_that_is_not_relocatable_gets_the_wanted_targets():
    assert flags.only_targets(["-rdc", "false", "-arch", "sm_80"], ["120"]) == ["-rdc", "false", *gencodes("120")]


@pytest.mark.parametrize("mode", ["-c", "--compile", "-dc", "--device-c", "-dw"])
def test_every_way_to_compile_gets_the_forced_headers(mode):
    assert flags.rewritten("nvcc", [mode, "a.cu"], RECIPE)[:3] == ["-Iwrap", "-include", "cfloat"]


@pytest.mark.parametrize(
    "spelling",
    [
        *("-std c++{}", "--std c++{}", "-std=c++{}", "--std=c++{}", "-std=gnu++{}", "/std:c++{}", "-std:c++{}"),
        *("-Xcompiler /std:c++{}", "-Xcompiler=-O2,-std=c++{},-g"),
    ],
)
def test_the_standard_is_raised_in_every_spelling(spelling):
    for given, result in (("17", "20"), ("1z", "20"), ("98", "20"), ("2a", "2a"), ("23", "23"), ("latest", "latest")):
        raised = flags.raise_standard([TORCH, *spelling.format(given).split()], 20)
        assert raised[1:] == spelling.format(result).split()


def test_a_name_that_only_looks_like_a_standard_stays():
    args = [TORCH, "-I", "c++17", "-Ilibs/std:c++17/x"]
    assert flags.raise_standard(args, 20) == args


def test_cl_gets_the_whole_recipe():
    given = ["/c", TORCH, "/Tpmodule.cpp", "/std:c++17"]
    assert cl.rewritten(given, RECIPE) == ["/Iwrap", "/FIcfloat", *given[:-1], "/std:c++20", "-DOLD"]


def test_cl_is_given_a_standard_only_for_torch_s_headers():
    assert cl.rewritten(["-c", TORCH, "a.cpp", "-std=c++17"], RECIPE)[-1] == "/std:c++20"
    assert not any("std" in arg for arg in cl.rewritten(["-c", "a.cpp"], RECIPE))


@pytest.mark.parametrize("source", ["/Tcplain.c", "PLAIN.C", "/TC plain.txt"])
def test_c_gets_no_cxx_header_or_flag(source):
    assert cl.rewritten(["/c", *source.split()], RECIPE) == ["/Iwrap", "/c", *source.split()]


def test_cl_is_left_alone_when_it_does_not_compile():
    assert cl.rewritten([], RECIPE) == []


def test_gcc_s_flags_are_spelled_as_cl_s():
    given = ["-include", "cstdint", "-fpermissive", "-Wno-error", "-fPIC", "-std=gnu++17", "-DA=1", "/bigobj", "-W3"]
    assert cl.spelled(given) == ["/FIcstdint", "/permissive", "/std:c++17", "-DA=1", "/bigobj", "-W3"]
