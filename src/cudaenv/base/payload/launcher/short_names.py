"""Windows' short (8.3) names, which are in ASCII."""

from __future__ import annotations

import sys
from pathlib import Path


def short(path: Path) -> Path:
    """As far as the path exists. On a volume that keeps no such names, it stays as it is."""
    if sys.platform != "win32":
        return path
    import ctypes

    buffer = ctypes.create_unicode_buffer(2**15)
    if ctypes.windll.kernel32.GetShortPathNameW(str(path), buffer, len(buffer)):
        return Path(buffer.value)
    return short(path.parent) / path.name if path.name else path
