"""Finds facts in the text of shipped files."""

import re
from collections import Counter
from collections.abc import Iterable

from packaging.utils import parse_wheel_filename

from cudaenv.base.versions import key

from .index import UnreadableError


def _all(pattern: str, text: str, what: str) -> list[str]:
    if not (found := re.findall(pattern, text)):
        raise UnreadableError(f"can't find {what}")
    return found


def target_list(targets: Iterable[str]) -> str:
    return " ".join(sorted(set(targets), key=lambda target: (key(target), target)))


def _dotted(sms: Iterable[str]) -> str:
    return target_list(re.sub(r"(\da?)$", r".\1", sm) for sm in sms)


def torch_cuda(version_py: str) -> str | None:
    """None for a build without CUDA."""
    found = re.search(r"^cuda\b.*= '([\d.]+)'", version_py, re.MULTILINE)
    return found[1] if found else None


def torch_archs(cuda_config_h: str) -> str:
    return _dotted(_all(r"code=sm_(\d+)", cuda_config_h, "the GPU code in CUDAConfig.h"))


def torch_cxx11_abi(torch_config_cmake: str) -> bool:
    """Releases that have only the new ABI no longer name it."""
    return "_GLIBCXX_USE_CXX11_ABI=0" not in torch_config_cmake


def torch_targets(cpp_extension_py: str) -> str:
    listed = _all(r"supported_arches = \[([^]]+)]", cpp_extension_py, "supported_arches in cpp_extension.py")[0]
    return target_list(re.findall(r"['\"](\d+\.\da?)['\"]", listed))


def torch_cxx_standard(cpp_extension_py: str) -> int:
    """The commonest: an example in a docstring may name another."""
    standards = _all(r"-std=c\+\+(\d\d)", cpp_extension_py, "a C++ standard in cpp_extension.py")
    return int(Counter(standards).most_common(1)[0][0])


def torch_min_gcc(headers_and_readme: str) -> str:
    pattern = r"(?:We need GCC|gcc) (\d+)[\d.]* or (?:later|newer)"
    return max(_all(pattern, headers_and_readme, "the oldest gcc"), key=int)


def pythons(wheel_names: Iterable[str], platform: str) -> set[str]:
    """Those with a wheel for a platform such as win_amd64. Free-threaded builds don't count."""
    tags = [tag for name in wheel_names for tag in parse_wheel_filename(name)[3]]
    return {
        f"{tag.interpreter[2]}.{tag.interpreter[3:]}"
        for tag in tags
        if re.search(platform, tag.platform) and not tag.abi.endswith("t")
    }


def max_gcc(host_config_h: str) -> str:
    return _all(r"#if __GNUC__ > (\d+)", host_config_h, "the newest gcc in host_config.h")[0]


def msvc_bounds(host_config_h: str) -> tuple[str, str]:
    line = _all(r"#if (_MSC_VER < \d+ \|\| _MSC_VER >= \d+)", host_config_h, "the MSVC range in host_config.h")[0]
    oldest, refused = key(line)
    return f"{oldest / 100:.2f}", f"{(refused - 1) / 100:.2f}"


def cccl_version(cub_version_cuh: str) -> str:
    number = int(_all(r"#define CUB_VERSION (\d+)", cub_version_cuh, "CUB_VERSION")[0])
    return f"{number // 100_000}.{number // 100 % 1000}.{number % 100}"


def ptxas_targets(help_text: str) -> str:
    """Family targets such as sm_100f are left out, since torch takes none."""
    option = _all(r"(?s)--gpu-name <.*?Allowed values for this option:(.*?)\.\s", help_text, "ptxas's targets")[0]
    return _dotted(re.findall(r"'sm_(\d+a?)'", option))
