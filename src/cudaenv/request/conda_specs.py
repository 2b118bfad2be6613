"""What one line of a conda file asks for. A conda name is a PyPI name only through the database's known pairs."""

import re
from typing import NamedTuple

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from cudaenv.base.errors import InputError
from cudaenv.base.versions import key
from cudaenv.catalog.names import CondaNames


class CondaAsk(NamedTuple):
    """`kind` is a part of the plan, `pkg`, `conda`, or `supplied` for what the plan brings. A lower `rank` wins."""

    kind: str
    text: str
    rank: int = 0


def read_spec(spec: str, names: CondaNames) -> CondaAsk:
    from rattler import MatchSpec
    from rattler.exceptions import InvalidMatchSpecError

    try:
        parsed = MatchSpec(spec.strip().lower())
    except InvalidMatchSpecError:
        raise InputError(f"can't read the conda package {str(spec)!r}.", "Write it as name=version.") from None
    written, version = str(parsed.name.normalized), str(parsed.version or "").removeprefix("*")
    name = canonicalize_name(written)
    for part, packages in names.pins.items():
        if name in packages:
            return CondaAsk(part, _specifier(version), packages.index(name))
    # `conda list --export` marks so what pip installed.
    if on_pypi := name if parsed.build == "pypi_0" else names.on_pypi(name):
        bounds = _specifier(version)
        if on_pypi in names.longer_versions:
            bounds = re.sub(r"^(==\d+\.\d+\.\d+)$", r"\1.*", bounds)
        return CondaAsk("pkg", on_pypi + bounds)
    if names.is_supplied(name, exported=bool(parsed.build)):
        return CondaAsk("supplied", written)
    # The channel and the build are dropped: conda-forge has its own.
    return CondaAsk("conda", f"{names.on_conda_forge.get(name, written)} {version}".strip())


def _specifier(version: str) -> str:
    """conda's `1.2.*` or `>=1,<2`, as pip writes it. A version that pip can't read bounds nothing."""
    if len(choices := version.split("|")) > 1:
        if not all(re.fullmatch(r"(==)?[\d.]+\*?", choice) for choice in choices):
            return _specifier(choices[-1].strip("()"))
        lowest, *_, highest = sorted(map(key, choices))
        return f">={'.'.join(map(str, lowest))},<{'.'.join(map(str, (*highest[:-1], highest[-1] + 1)))}"
    clauses = [f"=={clause}" if clause[0].isdigit() else clause for clause in version.split(",") if clause]
    # To conda =1.2.3 means 1.2.3.*, but its writer means the one release.
    bounds = re.sub(r"^(==\d+\.\d+\.\d+[\w.]*?|==.*\+.*?)\.\*$", r"\1", ",".join(clauses))
    try:
        SpecifierSet(bounds)
    except InvalidSpecifier:
        return ""
    return bounds
