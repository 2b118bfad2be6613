"""Finds a GPU by the ways that people and nvidia-smi spell it, and says which code runs on it."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from cudaenv.base.errors import InputError
from cudaenv.base.versions import key, major, sm
from cudaenv.catalog.model import Architecture

_CAPABILITY = re.compile(r"(?:sm|compute|cc)?[ _-]?(\d{1,2})\.?(\d)(a?)")
# Words for the maker, the form factor, the memory and the virtual slice, none of which change the chip.
_NOISE = re.compile(
    r"\bmig \d.*|\((?:tm|r|nvgpu|uuid:.*)\)|\b(?:nvidia|geforce|tesla|grid|laptop|notebook|mobile|gpu|with|max q"
    r"|design|generation|edition|workstation|server|sff|oem|founders|pcie|nvl\d*|sxm\d*|dgxs|hbm\w*|ac|v2"
    r"|\d{1,3} ?gb?|\d{1,2}[qc]|(?<=h20 )3e)\b"
)
# Words that people leave out. A name without them counts when only one architecture has it.
_OPTIONAL = frozenset({"quadro", "rtx", "gtx", "gt", "ada", "pro", "blackwell", "pascal", "jetson", "agx", "nx"})


class Gpu(NamedTuple):
    name: str
    target: str
    architecture: Architecture

    @property
    def label(self) -> str:
        return self.name if self.name == sm(self.target) else f"{self.name} ({sm(self.target)})"

    @property
    def device(self) -> "Gpu":
        """Without the wish for its architecture's own instructions: sm_90 for sm_90a."""
        return self._replace(target=self.architecture.cc)

    @property
    def is_arm_only(self) -> bool:
        """The mark is the board's, since a GH200 shares its architecture with the H100."""
        return self.architecture.jetson or self.name in self.architecture.arm_boards

    @property
    def min_driver(self) -> str:
        return self.architecture.boards.get(self.name, self.architecture.min_driver)

    @property
    def min_windows_driver(self) -> str:
        return self.architecture.min_windows_driver or self.architecture.min_driver


def runs(gpu: Gpu, compiled: Iterable[str], ptx: Iterable[str] = ()) -> bool:
    """Whether a binary with compiled code for some targets, and PTX for others, runs on this GPU."""
    if any(_compiled_runs(code, gpu.target, gpu.architecture.jetson) for code in compiled):
        return True
    return any(
        code.removesuffix("a") == gpu.architecture.cc
        if code.endswith("a")
        else not gpu.target.endswith("a") and key(code) <= key(gpu.target)
        for code in ptx
    )


def code_for(gpu: Gpu, targets: Iterable[str]) -> str | None:
    """The best of `targets` to compile for: the GPU's own, or else an earlier one that it runs."""
    return _code_for(gpu.target, gpu.architecture.jetson, tuple(targets))


@cache
def _code_for(own: str, jetson: bool, targets: tuple[str, ...]) -> str | None:
    usable = [code for code in targets if _compiled_runs(code, own, jetson) and (code == own or not code.endswith("a"))]
    return max(usable, key=key, default=None)


def _compiled_runs(code: str, target: str, jetson: bool) -> bool:
    """Code runs on later minors of its major, but not on a Jetson's, and not if it is for an `a` target."""
    if target.endswith("a"):
        return code == target
    if jetson or code.endswith("a"):
        return key(code) == key(target)
    return major(code) == major(target) and key(code) <= key(target)


def runs_on_device(compiled: Iterable[str], cc: str, architectures: Mapping[str, Architecture]) -> bool:
    """For a GPU that a machine reports, which the database may not know."""
    jetson = cc in architectures and architectures[cc].jetson
    return any(_compiled_runs(code, cc, jetson) for code in compiled)


def find_gpu(text: str, architectures: Mapping[str, Architecture]) -> Gpu:
    if found := _CAPABILITY.fullmatch(text.strip().lower()):
        cc = f"{int(found[1])}.{found[2]}"
        if cc in architectures:
            return Gpu(sm(cc + found[3]), cc + found[3], architectures[cc])
        if not text.strip().isdigit():
            known = ", ".join(sorted(architectures, key=key))
            raise InputError(f"No GPU has the compute capability {cc}.", f"Choose from {known}.")

    wanted = "".join(_words(text)).replace("nvidia", "").replace("geforce", "").removeprefix("tesla")
    number = next(iter(re.findall(r"\d+", wanted)), "")
    gpus = [Gpu(name, cc, entry) for cc, entry in architectures.items() for name in entry.names]
    similar = [gpu for gpu in gpus if number in gpu.name]
    choices = [gpu for gpu in similar if "".join(_words(gpu.name)) == wanted]
    choices = choices or [gpu for gpu in similar if wanted in _short_forms(gpu.name)]
    if len({gpu.target for gpu in choices}) == 1:
        # A server edition has the same chip, but may need a later driver.
        return min(choices, key=lambda gpu: ("server" in gpu.name.lower()) != ("server" in text.lower()))
    if choices:
        raise InputError(
            f"The GPU name {text!r} is ambiguous.", f"Say which: {', '.join(gpu.label for gpu in choices)}."
        )
    raise _unknown(text, wanted, gpus)


def _words(name: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", _NOISE.sub(" ", re.sub(r"[\s_-]+", " ", name.lower())))


def _short_forms(name: str) -> set[str]:
    options = [(word, "") if word in _OPTIONAL else (word,) for word in _words(name)]
    return {"".join(words) for words in product(*options)}


def _unknown(text: str, wanted: str, gpus: list[Gpu]) -> InputError:
    from difflib import get_close_matches

    names = {"".join(_words(gpu.name)): gpu.name for gpu in gpus}
    near = [names[match] for match in get_close_matches(wanted, names, n=5, cutoff=0.6)]
    suggestion = f"Did you mean {', '.join(near)}? " if near else ""
    return InputError(
        f"Unknown GPU {text!r}.",
        f"{suggestion}`cudaenv list gpus` has every name; a compute capability such as sm_89 works too.",
    )
