"""What only Windows' own functions can tell."""

import re
import sys
from pathlib import Path

from cudaenv.base.payload.launcher.short_names import short

# cl and nvcc open no path over 259 characters, and torch's headers lie up to 140 below an environment's folder.
LONGEST_PREFIX = 110
_QUERY_LIMITED_INFORMATION = 0x1000


def suits_tools(path: Path) -> bool:
    """Spaces do no harm here. nvcc fails on letters outside ASCII, and cmd and ninja on some signs."""
    return len(str(path)) <= LONGEST_PREFIX and bool(re.fullmatch(r"[\w :\\/.~+-]+", str(path), re.ASCII))


def for_tools(path: Path) -> Path:
    return path if suits_tools(path) else short(path)


def program_of(pid: int) -> Path | None:
    """None for a process that has ended or may not be looked at. psutil's way to ask fails under Wine."""
    if sys.platform != "win32":
        return None
    import ctypes
    from ctypes.wintypes import DWORD, HANDLE

    kernel, buffer = ctypes.windll.kernel32, ctypes.create_unicode_buffer(2**15)
    process = HANDLE(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, pid))
    found = kernel.QueryFullProcessImageNameW(process, 0, buffer, ctypes.byref(DWORD(len(buffer))))
    kernel.CloseHandle(process)
    return Path(buffer.value).resolve() if found else None
