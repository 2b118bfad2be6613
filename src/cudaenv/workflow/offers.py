"""Turns the requests that a conflict suggests into ones that the user can run as they stand."""

from collections.abc import Callable, Iterator

from cudaenv.base import progress
from cudaenv.base.errors import ConflictError, CudaenvError, ExternalError
from cudaenv.request import Declared, Request, parse_wish
from cudaenv.resolve.conflict import NoPlanError
from cudaenv.resolve.movable import KEYS, movable_pins, with_texts
from cudaenv.resolve.wanted import exact_version
from cudaenv.workflow.requests import Assembled

MAX_LOCKED = 2
_OWN = "your request"
# Gives the request as it is once its movable pins have moved.
Attempt = Callable[[Assembled], Request]


def with_planned_offers(error: ConflictError, assembled: Assembled, plan: Attempt) -> ConflictError:
    """With no index to ask, an exact pin can't be known to suit another torch or Python, so it becomes a floor."""
    offers = []
    for offer in _suggested(error, assembled):
        try:
            request = plan(offer) if offer.declared else offer.request
        except CudaenvError:
            continue
        if (request.torch, request.python) != (assembled.request.torch, assembled.request.python):
            request = _with_floors(request, assembled.request)
        offers.append(request)
    return _offering(error, offers)


def with_locked_offers(error: ConflictError, assembled: Assembled, lock: Attempt) -> ConflictError:
    """Each is locked first, with the user's own pins free to move, and is offered with those where they went."""
    suggested, offers = list(_suggested(error, assembled)), []
    if not isinstance(error, NoPlanError) and (assembled.request.keep_pins or _own_pins(assembled.request, KEYS)):
        suggested = [assembled._replace(request=assembled.request.replace(keep_pins=None))]
    for offer in suggested:
        progress.step("That request can't be met. Trying a near one")
        declared = offer.declared or Declared()
        keys = () if isinstance(error, NoPlanError) else KEYS
        loose = Declared(declared.request, _own_pins(offer.request, keys) | declared.origins, declared.date)
        try:
            request = lock(offer._replace(declared=loose))
        except ExternalError:
            break
        except CudaenvError:
            continue
        offers.append(request.replace(keep_pins=False if assembled.request.keep_pins else None))
        if len(offers) == MAX_LOCKED:
            break
    return _offering(error, [offer for offer in offers if offer != assembled.request])


def _suggested(error: ConflictError, assembled: Assembled) -> Iterator[Assembled]:
    """The resolver saw the request joined with a repository's, so only what it changed is carried over."""
    if not isinstance(error, NoPlanError):
        return
    own, seen = assembled.request, error.request
    for fix in error.nearest:
        changes = {
            name: getattr(fix, name) for name in fix.__struct_fields__ if getattr(fix, name) != getattr(seen, name)
        }
        for name in {"pkg", "editable", "conda", "constraint"} & set(changes):
            gone = {_key(name, text) for text in getattr(seen, name) if text not in getattr(fix, name)}
            added = [text for text in getattr(fix, name) if text not in getattr(seen, name)]
            changes[name] = (*(text for text in getattr(own, name) if _key(name, text) not in gone), *added)
        if (request := own.replace(**changes)) != own:
            yield Assembled(request, assembled.logins, None if own.repo and not request.repo else assembled.declared)


def _key(field: str, text: str) -> object:
    return text if field == "conda" else parse_wish(text, field == "editable").key


def _own_pins(request: Request, keys: tuple[str, ...]) -> dict[str, str]:
    names = [wish.name for wish in map(parse_wish, (*request.pkg, *request.constraint)) if wish.specifier]
    return dict.fromkeys([*names, *(key for key in keys if getattr(request, key) not in (None, "none"))], _OWN)


def _with_floors(request: Request, asked: Request) -> Request:
    from cudaenv.catalog import Catalog
    from cudaenv.resolve.problem import steers

    catalog = Catalog()
    pins = [pin for pin in movable_pins(request, _own_pins(asked, ())) if pin.field not in KEYS]
    exact = {pin: exact_version(pin.bounds) for pin in pins if not steers(parse_wish(pin.text), catalog)}
    return with_texts(request, {pin: pin.bounded(f">={version}") for pin, version in exact.items() if version})


def _offering(error: ConflictError, offers: list[Request]) -> ConflictError:
    details = {name: value for name, value in error.details.items() if name != "fixes"}
    return ConflictError(error.message, error.hint, [offer.to_args() for offer in dict.fromkeys(offers)], **details)
