"""The pins of a request that a repository's files gave it. These may move; the user's own never do."""

from collections.abc import Mapping
from typing import NamedTuple

from cudaenv.request import Request, parse_wish

KEYS = ("torch", "python", "cuda", "gcc")


class Pin(NamedTuple):
    """`field` is the request's key that holds `text`, and `origin` the file that it came from."""

    field: str
    name: str
    text: str
    origin: str

    @property
    def bounds(self) -> str:
        if self.field == "conda":
            return self.text.partition(self.name)[2].strip()
        return self.text if self.field in KEYS else parse_wish(self.text).specifier

    @property
    def label(self) -> str:
        """As a person would name it: `torch 1.12.1`, `numpy==1.19.2`."""
        return f"{self.name} {self.text}" if self.field in KEYS else f"{self.name}{self.bounds}"

    def bounded(self, bounds: str) -> str | None:
        """Its text with other bounds, or with none."""
        if self.field in KEYS:
            return bounds or None
        if self.field == "conda":
            return f"{self.name} {bounds}".strip()
        wish = parse_wish(self.text)
        extras = f"[{','.join(wish.extras)}]" if wish.extras else ""
        return f"{self.name}{extras}{bounds}" + (f" ; {wish.marker}" if wish.marker else "")


def movable_pins(request: Request, origins: Mapping[str, str]) -> list[Pin]:
    """`origins` is that of `Declared`."""
    fixed = ("cuda",) if request.toolkit else ()
    keys = [key for key in KEYS if key in origins and key not in fixed and getattr(request, key) not in (None, "none")]
    pins = [Pin(key, key, getattr(request, key), origins[key]) for key in keys]
    for field in ("pkg", "constraint"):
        for wish in map(parse_wish, getattr(request, field)):
            if wish.name in origins and not wish.has_source:
                pins.append(Pin(field, wish.name, wish.text, origins[wish.name]))
    if request.conda and any(name.startswith("conda:") for name in origins):
        from cudaenv.base.conda_spec import name_of

        named = {text: name_of(text) for text in request.conda}
        pins += [Pin("conda", n, text, origins[f"conda:{n}"]) for text, n in named.items() if f"conda:{n}" in origins]
    return pins


def with_texts(request: Request, texts: Mapping[Pin, str | None]) -> Request:
    """Each pin replaced by its new text, or dropped if that is None."""
    changes: dict[str, object] = {pin.field: text for pin, text in texts.items() if pin.field in KEYS}
    for field in {pin.field for pin in texts} - set(KEYS):
        new = {pin.text: text for pin, text in texts.items() if pin.field == field}
        changes[field] = tuple(text for old in getattr(request, field) if (text := new.get(old, old)))
    return request.replace(**changes)
