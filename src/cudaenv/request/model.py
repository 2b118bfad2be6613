"""The request, as one immutable value."""

import re
from typing import Any

import msgspec

from cudaenv.base.errors import InputError
from cudaenv.request.wishes import Wish, parse_wish

DEFAULT_PLATFORM = "linux-64"
LIST_KEYS = ("gpu", "pkg", "editable", "no_binary", "conda", "env")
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
    platform: str | None = None
    toolkit: str | None = None

    def __post_init__(self) -> None:
        entries = self.to_args()[1::2]
        if len(entries) > MAX_ENTRIES or any(len(entry) > MAX_ENTRY_LENGTH for entry in entries):
            raise InputError(
                f"The request is over the limit of {MAX_ENTRIES} entries of {MAX_ENTRY_LENGTH} characters.",
                "Check that it is the right input.",
            )

    def replace(self, **changes: Any) -> "Request":
        return msgspec.structs.replace(self, **changes)

    def wishes(self) -> list[Wish]:
        return [parse_wish(text) for text in self.pkg] + [parse_wish(text, True) for text in self.editable]

    def variables(self) -> dict[str, str]:
        for entry in self.env:
            if not re.fullmatch(r"[A-Za-z_]\w*=[^\0\n]*", entry, re.ASCII):
                raise InputError(f"Can't read the variable {entry!r}.", "Write it as NAME=VALUE.")
        return {name: value for name, _, value in (entry.partition("=") for entry in self.env)}

    def to_args(self) -> list[str]:
        """The command-line arguments that say the same."""
        args = []
        for field in self.__struct_fields__:
            value = getattr(self, field)
            for entry in value if field in LIST_KEYS else [value]:
                if entry is not None:
                    args += [f"--{field.replace('_', '-')}", entry]
        return args

    def updated_with(self, other: "Request") -> "Request":
        """Packages add up, and one that is named again is replaced. Everything else `other` gives wins."""
        named_again = {wish.key for wish in other.wishes()}
        kept = [wish for wish in self.wishes() if wish.key not in named_again]
        changes = {field: value for field in self.__struct_fields__ if (value := getattr(other, field))}
        changes["pkg"] = tuple(wish.text for wish in kept if not wish.editable) + other.pkg
        changes["editable"] = tuple(wish.text for wish in kept if wish.editable) + other.editable
        changes["no_binary"] = tuple(dict.fromkeys(self.no_binary + other.no_binary))
        changes["conda"] = tuple(dict.fromkeys(self.conda + other.conda))
        changes["env"] = tuple(f"{name}={value}" for name, value in (self.variables() | other.variables()).items())
        return self.replace(**changes)
