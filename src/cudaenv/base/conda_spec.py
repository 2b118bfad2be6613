"""conda's way to write a requirement, such as `conda-forge::eigen >=3.4`."""

from cudaenv.base.errors import InputError


def name_of(spec: str) -> str:
    from rattler import MatchSpec
    from rattler.exceptions import InvalidMatchSpecError

    try:
        return str(MatchSpec(spec).name.normalized)
    except InvalidMatchSpecError as error:
        raise InputError(
            f"Can't read the conda package {spec!r}: {error}.", "Write it as conda does: 'openblas>=0.3'."
        ) from None
