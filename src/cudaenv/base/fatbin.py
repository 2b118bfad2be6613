"""Reads which GPUs a binary has code for. It needs no cuobjdump, which many machines lack."""

import mmap
import re
import struct
from collections.abc import Iterable, Iterator

from cudaenv.base.versions import key

# The magic number, the format's version and the header's size. The size of the entries follows.
_SIGNATURE = struct.pack("<IHH", 0xBA55ED50, 1, 16)
_CONTAINER = struct.Struct("<8xQ")
# The kind, the sizes of the header and of the code, the target, and flags.
_ENTRY = struct.Struct("<H2xIQ12xI8xQ")
_KINDS = {1: "compute", 2: "sm"}
_ONE_ARCHITECTURE_ONLY = 1 << 20


def targets_in(content: bytes | mmap.mmap) -> set[str]:
    """Names such as sm_90a for compiled code, and compute_90 for PTX."""
    return set(_entries(content))


def dotted(targets: Iterable[str], kind: str) -> tuple[str, ...]:
    """Those of one kind, `sm` or `compute`, written as 9.0a."""
    found = (re.fullmatch(rf"{kind}_(\d+)(\d)(a?)f?", target) for target in targets)
    return tuple(
        sorted({"{}.{}{}".format(*match.groups()) for match in found if match}, key=lambda arch: (key(arch), arch))
    )


def _entries(content: bytes | mmap.mmap) -> Iterator[str]:
    start = content.find(_SIGNATURE)
    while 0 <= start <= len(content) - _CONTAINER.size:
        place = start + _CONTAINER.size
        end = min(place + _CONTAINER.unpack_from(content, start)[0], len(content))
        while place + _ENTRY.size <= end:
            kind, header, size, target, flags = _ENTRY.unpack_from(content, place)
            if header < _ENTRY.size or place + header + size > end:
                break
            if kind in _KINDS:
                yield f"{_KINDS[kind]}_{target}{'a' if flags & _ONE_ARCHITECTURE_ONLY else ''}"
            place += header + size
        start = content.find(_SIGNATURE, place)
