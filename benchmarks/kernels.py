"""Compares the GPU machine code of two builds: python benchmarks/kernels.py CUOBJDUMP ONE.so OTHER.so"""

import re
import subprocess
import sys

# A file-local name holds a hash of the file that was compiled, after its own length.
_LOCAL_NAME = re.compile(r"(\d+)(?=_GLOBAL__N_|_INTERNAL_)")
_CODE = re.compile(r"^\.text\.(\S+)\n.*\n((?:0x.*\n)+)", re.MULTILINE)


def _portable(name):
    while found := _LOCAL_NAME.search(name):
        name = f"{name[: found.start()]}local{name[found.end() + int(found[1]) :]}"
    return name


def kernels(cuobjdump, binaries):
    """Each kernel's name and instructions. One that several files instantiate counts once."""
    listings = [subprocess.run([cuobjdump, "-elf", file], capture_output=True, text=True).stdout for file in binaries]
    return {(_portable(name), code) for listing in listings for name, code in _CODE.findall(listing)}


def compared(one, other):
    differing = sorted({name for name, _ in one ^ other})
    return f"{len(one & other)} kernels are the same and {len(differing)} differ {' '.join(differing[:5])}".strip()


if __name__ == "__main__":
    print(compared(*(kernels(sys.argv[1], [binary]) for binary in sys.argv[2:])))
