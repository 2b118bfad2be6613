"""The request, as one immutable value."""

import re
from typing import Any

import msgspec

from cudaenv.base.errors import InputError
from cudaenv.base.redact import without_login
from cudaenv.request.wishes import Wish, parse_wish

DEFAULT_PLATFORM = "linux-64"
LIST_KEYS = ("gpu", "pkg", "editable", "no_binary", "conda", "env", "constraint", "repo_file", "without", "wheel_index")
SWITCH_KEYS = ("keep_pins", "merge")
MAX_ENTRIES = 2000
MAX_ENTRY_LENGTH = 2000


class Request(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    gpu: tuple[str, ...] = ()
    pkg: tuple[str, ...] = ()
    editable: tuple[str, ...] = ()
    no_binary: tuple[str, ...] = ()
    conda: tuple[str, ...] = ()
    env: tuple[str, ...] = ()
    torch: str | None = None
    cuda: str | None = None
    python: str | None = None
    gcc: str | None = None
    msvc: str | None = None
    driver: str | None = None
    platform: str | tuple[str, ...] | None = None  # One stays plain text, as the first formats have it.
    toolkit: str | None = None
    glibc: str | None = None
    repo: str | None = None
    repo_file: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    constraint: tuple[str, ...] = ()
    keep_pins: bool | None = None
    wheel_index: tuple[str, ...] = ()
    merge: bool | None = None

    def __post_init__(self) -> None:
        entries = [entry for field in self.__struct_fields__ for entry in self._entries(field)]
        if len(entries) > MAX_ENTRIES or any(len(entry) > MAX_ENTRY_LENGTH for entry in entries):
            raise InputError(
                f"The request is over the limit of {MAX_ENTRIES} entries of {MAX_ENTRY_LENGTH} characters.",
                "Check that it is the right input.",
            )

    @property
    def platforms(self) -> tuple[str, ...]:
        return self._entries("platform") or (DEFAULT_PLATFORM,)

    def _entries(self, field: str) -> tuple[str, ...]:
        value = getattr(self, field)
        return value if isinstance(value, tuple) else (value,) if isinstance(value, str) else ()

    def replace(self, **changes: Any) -> "Request":
        return msgspec.structs.replace(self, **changes)

    def wishes(self) -> list[Wish]:
        return [parse_wish(text) for text in self.pkg] + [parse_wish(text, True) for text in self.editable]

    def variables(self) -> dict[str, str]:
        for entry in self.env:
            if not re.fullmatch(r"[A-Za-z_]\w*=[^\0\n]*", entry, re.ASCII):
                raise InputError(f"Can't read the variable {entry!r}.", "Write it as NAME=VALUE.")
        return {name: value for name, _, value in (entry.partition("=") for entry in self.env)}

    def wheel_indexes(self) -> dict[str, str]:
        """Each one's address, by the name that a lock knows it by. A lock's own request has the names alone."""
        indexes: dict[str, str] = {}
        for entry in self.wheel_index:
            named = re.fullmatch(r"(\w[\w.-]*)=(.*)", entry, re.ASCII)
            name, address = named.groups() if named else ("index", entry)
            if without_login(address) != address:
                raise InputError("--wheel-index holds a login, which would be stored.", "Put it in ~/.netrc instead.")
            if indexes.setdefault(name, address) != address:
                raise InputError(
                    f"Two wheel indexes are named {name}.", "Give each its own name: --wheel-index NAME=URL."
                )
        return indexes

    def to_args(self) -> list[str]:
        """The command-line arguments that say the same."""
        args = []
        for field in self.__struct_fields__:
            flag = field.replace("_", "-")
            if isinstance(value := getattr(self, field), bool):
                args.append(f"--{flag}" if value else f"--no-{flag}")
            args += [word for entry in self._entries(field) for word in (f"--{flag}", entry)]
        return args

    def updated_with(self, other: "Request") -> "Request":
        """Packages add up, and one that is named again is replaced. Everything else `other` gives wins."""
        named_again = {wish.key for wish in other.wishes()}
        kept = [wish for wish in self.wishes() if wish.key not in named_again]
        changes = {
            field: value for field in self.__struct_fields__ if (value := getattr(other, field)) not in (None, ())
        }
        changes["pkg"] = tuple(wish.text for wish in kept if not wish.editable) + other.pkg
        changes["editable"] = tuple(wish.text for wish in kept if wish.editable) + other.editable
        for field in ("no_binary", "conda", "constraint", "without", "wheel_index"):
            changes[field] = tuple(dict.fromkeys(getattr(self, field) + getattr(other, field)))
        changes["env"] = tuple(f"{name}={value}" for name, value in (self.variables() | other.variables()).items())
        return self.replace(**changes)


class Declared(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a repository's files, or those named with -r, ask for. These pins may move; the user's own never do.

    `origins` gives the file of each pin, by the package's name or by `python`, `torch`, `cuda` or `gcc`.
    `date` is the day of the repository's last commit, as 2022-07-31.
    """

    request: Request = Request()
    origins: dict[str, str] = {}
    date: str | None = None
