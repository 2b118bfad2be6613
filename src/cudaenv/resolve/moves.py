"""Says where a pin that steers the plan went, and which rule drove it there."""

from collections.abc import Iterator
from typing import NamedTuple

from cudaenv.base.errors import InputError
from cudaenv.base.versions import span
from cudaenv.request import parse_wish
from cudaenv.resolve.conflict import clashing_rules, in_one_sentence
from cudaenv.resolve.movable import KEYS, Pin
from cudaenv.resolve.moving import Alternative, Mover
from cudaenv.resolve.plan import Plan
from cudaenv.resolve.search import Search

LEFT_OUT = "left out"


class Move(NamedTuple):
    """`text` is the pin as it would be written now, or None if it is left out. `rule` is empty if no rule forced it."""

    pin: Pin
    now: str
    text: str | None
    rule: str
    reason: str


def moves(mover: Mover, chosen: Alternative, plan: Plan) -> Iterator[Move]:
    for pin in chosen.moved:
        if pin.field in KEYS or chosen.problem.holds_for(parse_wish(pin.text), plan.python):
            yield Move(pin, *_destination(pin, chosen, plan), *_cause(pin, mover, chosen, plan))


def _destination(pin: Pin, chosen: Alternative, plan: Plan) -> tuple[str, str | None]:
    if pin.name == "torch" and plan.torch:
        version = plan.torch.version
        return f"{version}+{plan.torch.tag}", version if pin.field == "torch" else pin.bounded(f"=={version}")
    if pin.field in KEYS:
        value = {"python": plan.python, "cuda": plan.cuda, "gcc": plan.compiler.version}.get(pin.field, "none")
        return ("MSVC", None) if pin.field == "gcc" and plan.compiler.name != "gcc" else (value, value)
    text, old = chosen.texts[pin], parse_wish(pin.text)
    if not text:
        return LEFT_OUT, None
    if (parse_wish(text).name, parse_wish(text).extras) != (old.name, old.extras):
        return text, text
    planned = plan.package(pin.name)
    return (planned.version, pin.bounded(f"=={planned.version}")) if planned and planned.version else ("any", text)


def _cause(pin: Pin, mover: Mover, chosen: Alternative, plan: Plan) -> tuple[str, str]:
    """Tells it against the torch that was chosen, where that makes for one short sentence."""
    held = {other: text for other, text in chosen.texts.items() if other not in chosen.moved} | {pin: pin.text}
    try:
        problem = mover.problem(held)
        if pin.name != "torch" and plan.torch:
            problem = problem.variant(problem.request.replace(torch=f"{plan.torch.version}+{plan.torch.tag}"))
    except InputError as error:
        able = [torch.version for torch in Search(mover.loose).torches if torch and pin.name == "torch"]
        if not able:
            return "unknown-version", error.message.removesuffix(".")
        gpus = " and ".join(gpu.name for gpu in mover.loose.gpus)
        return "unknown-version", f"cudaenv can supply {gpus} only with torch {span(able)}"
    if any(Search(case).is_solvable() for case in problem.cases()):
        return "", ""
    clash = clashing_rules(problem)
    # Which index has a build is beside the point where no build of that torch would do.
    if pin.name == "torch" and "torch-on-pypi" in clash:
        anywhere = problem.variant(pypi_only=False)
        clash = clash if Search(anywhere).is_solvable() else clashing_rules(anywhere)
    return next(iter(clash), ""), in_one_sentence(clash)
