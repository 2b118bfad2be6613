"""Which wheels a target can install, worked out without its interpreter."""

from functools import cache

from packaging import tags
from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from cudaenv.base.versions import key
from cudaenv.catalog.model import Platform


def rank(file: str, python: str, platform: Platform) -> int | None:
    """Where a wheel stands among those that the target can install; 0 is best."""
    supported = _supported_tags(python, platform.machine, platform.glibc)
    try:
        return min((supported[tag] for tag in parse_wheel_filename(file)[3] if tag in supported), default=None)
    except InvalidWheelFilename:
        return None


@cache
def _parsed(tag: str) -> frozenset[tags.Tag]:
    try:
        return tags.parse_tag(tag)
    except ValueError:
        return frozenset()


def fits(tag: str, python: str, platform: Platform) -> bool:
    """`tag` is the end of a wheel's name, such as cp312-cp312-win_amd64."""
    return not _supported_tags(python, platform.machine, platform.glibc).keys().isdisjoint(_parsed(tag))


@cache
def _supported_tags(python: str, machine: str, glibc: str | None) -> dict[tags.Tag, int]:
    platforms = [f"win_{machine.lower()}"]
    if glibc:
        platforms = [f"manylinux_2_{minor}_{machine}" for minor in range(key(glibc)[1], 0, -1)]
        platforms += [f"{legacy}_{machine}" for legacy in ("manylinux2014", "manylinux2010", "manylinux1", "linux")]
    interpreter = "cp" + python.replace(".", "")
    ordered = [
        *tags.cpython_tags(key(python), [interpreter], platforms),
        *tags.compatible_tags(key(python), interpreter, platforms),
    ]
    return {tag: rank for rank, tag in enumerate(ordered)}
