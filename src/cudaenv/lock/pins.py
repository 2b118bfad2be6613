"""Keeps the previous lock's versions where an extra index would hide them.

uv seeks a preferred version only in the first index that lists it, and gives the version up if the files there are for
another Python. A constraint is sought in every index.
"""

from collections.abc import Callable, Iterable
from typing import Any

from cudaenv.fetch import uv
from cudaenv.fetch.http import Http
from cudaenv.lock.compile import Question, UnsatisfiableError, compile_requirements


def compile_keeping_pins(question: Question, http: Http, fits: Callable[[str], bool]) -> list[dict[str, Any]]:
    """`fits` tells whether a file is a wheel for the target."""
    pins = question.preferences
    extra_indexes = () if http.network.offline else http.network.pypi.extra_urls

    def first_hidden(names: Iterable[str]) -> str | None:
        for name in names:
            for index in extra_indexes:
                files = [file.filename for file in http.files(name, [index]) or () if file.version == pins[name]]
                if files and not any(map(fits, files)):
                    return name
        return None

    try:
        packages = compile_requirements(question, http.network)
    except UnsatisfiableError as error:
        mentioned = (name for name in pins if uv.mentions(str(error), name))
        if "no wheels" not in str(error) or not (hidden := first_hidden(mentioned)):
            raise
    else:
        chosen = {package["name"]: package["version"] for package in packages}
        if not (hidden := first_hidden(name for name in pins if chosen.get(name, pins[name]) != pins[name])):
            return packages
    freed = question._replace(preferences={name: version for name, version in pins.items() if name != hidden})
    held = freed._replace(constraints=[*question.constraints, f"{hidden}=={pins[hidden]}"])
    try:
        return compile_keeping_pins(held, http, fits)
    except UnsatisfiableError:
        return compile_keeping_pins(freed, http, fits)
