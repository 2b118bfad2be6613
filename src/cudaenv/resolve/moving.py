"""Decides which old pins give way to the GPU: as few as can be, each to the nearest value that works."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple

from cudaenv.base.errors import InputError
from cudaenv.base.versions import key, series
from cudaenv.catalog import Catalog
from cudaenv.catalog.torch_parts import COMPANIONS
from cudaenv.request import Request, parse_wish
from cudaenv.resolve.conflict import conflict
from cudaenv.resolve.movable import KEYS, Pin, with_texts
from cudaenv.resolve.problem import Problem, agreements, steers
from cudaenv.resolve.search import Search

# How long libraries take to support a new Python.
_SETTLING = timedelta(days=180)
_Texts = dict[Pin, str | None]


class Alternative(NamedTuple):
    """One reading of a request. `texts` has what stands in for each pin that steers the plan."""

    problem: Problem
    texts: _Texts

    @property
    def moved(self) -> list[Pin]:
        return [pin for pin, text in self.texts.items() if text != pin.text]


class Mover:
    """`python_cost` says how many pins a Python has no wheel for. `context` goes to each `Problem`."""

    def __init__(
        self,
        request: Request,
        catalog: Catalog,
        pins: Sequence[Pin] = (),
        python_cost: Callable[[Problem, str], int] = lambda _, __: 0,
        **context: Any,
    ) -> None:
        self.request = request
        self.python_cost = python_cost
        steering = [
            pin for pin in pins if pin.field in KEYS or (pin.field != "conda" and steers(parse_wish(pin.text), catalog))
        ]
        self.pins = sorted((pin for pin in steering if _loose(pin, catalog) != pin.text), key=_importance)
        self.loosest = {pin: _loose(pin, catalog) for pin in self.pins}
        self.loose = Problem(with_texts(request, self.loosest), catalog, **context)

    def alternatives(self) -> Iterator[Alternative]:
        """Those that have a plan, the least changed first. Raises a ConflictError if no move would help."""
        if not self._cases({}):
            raise conflict(self.loose)
        for held in self._holdings({}, self.pins):
            for texts in self._nearest(held, [pin for pin in self.pins if pin not in held]):
                for case in self._cases(texts):
                    for pythons in self._python_groups(case, texts):
                        problem = case if pythons == case.pythons else case.variant(among=pythons)
                        if Search(problem).is_solvable():
                            yield Alternative(problem.alone(), self.loosest | texts)

    def problem(self, texts: _Texts) -> Problem:
        """With the pins that `texts` doesn't name left open."""
        return self.loose.variant(with_texts(self.request, self.loosest | texts)) if texts else self.loose

    def _cases(self, texts: _Texts) -> list[Problem]:
        try:
            return [case for case in self.problem(texts).cases() if Search(case).is_solvable()]
        except InputError:  # The pin is older than anything in the database, or contradicts another.
            return []

    def _holdings(self, held: _Texts, pins: list[Pin]) -> Iterator[_Texts]:
        """A pin is let go only where it can't stand beside those that matter more."""
        if not pins:
            yield held
            return
        if self._cases(more := held | {pins[0]: pins[0].text}):
            yield from self._holdings(more, pins[1:])
        yield from self._holdings(held, pins[1:])

    def _nearest(self, texts: _Texts, pins: list[Pin]) -> Iterator[_Texts]:
        if not pins:
            yield texts
            return
        for text in dict.fromkeys(self._values(pins[0], self._cases(texts)[0])):
            if text != pins[0].text and self._cases(more := texts | {pins[0]: text}):
                yield from self._nearest(more, pins[1:])

    def _values(self, pin: Pin, problem: Problem) -> list[str | None]:
        """What might stand in for a pin: what the last lock had, and then the nearest first."""
        previous, values = problem.previous, []
        if pin.name == "torch":
            versions = [torch.version for torch in Search(problem).torches if torch]
            values = [previous.torch.version] if previous and previous.torch else []
            values += [version for version in versions if version == pin.bounds.removeprefix("==").partition("+")[0]]
            values += _by_nearness(map(series, versions), _anchor(pin)[:2])
            wildcard = {value: f"=={value}" + ("" if value.count(".") > 1 else ".*") for value in values}
            return [value if pin.field == "torch" else pin.bounded(wildcard[value]) for value in values] or [None]
        if pin.field == "cuda":
            own = {torch.build.cuda for torch in Search(problem).torches if torch}
            nearest = _by_nearness((toolkit.version for toolkit in problem.toolkits), _anchor(pin)[:2])
            values = [previous.cuda] if previous else []
            values += sorted(nearest, key=lambda version: version not in own)
        elif pin.field == "gcc" and problem.platform.compiler == "gcc":
            values = [previous.compiler.version] if previous else []
            values += _by_nearness(problem.compilers, _anchor(pin)[:1])
        elif pin.field not in KEYS:
            wish = parse_wish(pin.text)
            if named := agreements(problem.catalog).cuda_in_name(wish.name, wish.extras):
                return [named.by_major[other] for other in sorted(named.by_major, key=lambda n: abs(n - named.major))]
            if facts := problem.catalog.package(pin.name):
                earlier = previous and previous.package(pin.name)
                values = [earlier.version] if earlier and earlier.version else []
                values = [f"=={value}" for value in (*values, *_by_nearness(facts.versions, _anchor(pin)))]
        return [*map(pin.bounded, values), self.loosest[pin]]

    def _python_groups(self, problem: Problem, texts: _Texts) -> list[list[str]]:
        """Those that keep the most pins come first."""
        pythons = problem.pythons
        if moved := next((pin for pin in self.pins if pin.field == "python" and texts[pin] != pin.text), None):
            nearest = _by_nearness(pythons, _anchor(moved)[:2])
            earlier = problem.previous and problem.previous.python
            nearest.sort(key=lambda python: (python != earlier, self.python_cost(problem, python)))
            return [[python] for python in nearest]
        if problem.date:
            late = [python for python in pythons if settled_on(python, problem.catalog) > problem.date]
            pythons = [python for python in pythons if python not in late] + sorted(late, key=key)
        costs = {python: self.python_cost(problem, python) if len(pythons) > 1 else 0 for python in pythons}
        return [[python for python in pythons if costs[python] == cost] for cost in sorted(set(costs.values()))]


def settled_on(python: str, catalog: Catalog) -> str:
    """The day by which libraries worked with this Python, or nothing if the database doesn't know."""
    released = catalog.platforms.python_dates.get(python)
    return str(date.fromisoformat(released) + _SETTLING) if released else ""


def _loose(pin: Pin, catalog: Catalog) -> str | None:
    """A name that holds a version of CUDA is a pin in itself."""
    if pin.field == "pkg":
        wish = parse_wish(pin.text)
        if (named := agreements(catalog).cuda_in_name(wish.name, wish.extras)) and named.strict:
            return None
    return pin.bounded("") if pin.bounds else pin.text


def _importance(pin: Pin) -> int:
    """Code depends most on its torch, and least on its compiler."""
    order = ["torch", *COMPANIONS, "a package", "python", "cuda", "gcc"]
    return order.index(pin.name if pin.name in order else "a package")


def _anchor(pin: Pin) -> tuple[int, ...]:
    """Where a pin points: at its version, or at the top of its range."""
    return max(key(clause.partition("+")[0]) for clause in pin.bounds.split(","))


def _by_nearness(versions: Iterable[str], anchor: tuple[int, ...]) -> list[str]:
    """Counted in releases. Of two that are as near, the later."""
    ordered = sorted(set(versions), key=key)
    place = sum(key(version) < anchor for version in ordered) - 0.25
    return sorted(ordered, key=lambda version: abs(ordered.index(version) - place))
