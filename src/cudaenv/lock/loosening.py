"""Moves the declared pins that only the index can judge: those with no wheel, and those that clash.

The listings show the first kind at no cost. For the second, every exact pin becomes a floor and uv takes the lowest
release above each, so that one run finds them all. Then each pin that moved is tried once more as it was written.
"""

from collections.abc import Sequence
from enum import IntEnum

from packaging.version import Version

from cudaenv.base.versions import matches
from cudaenv.fetch import uv
from cudaenv.lock.clash import sentence
from cudaenv.lock.compile import UnsatisfiableError
from cudaenv.lock.settling import Answer, Settler, Terms
from cudaenv.lock.shortfall import BetterSetError, ShortfallError
from cudaenv.request import parse_wish
from cudaenv.resolve.movable import Pin
from cudaenv.resolve.moves import LEFT_OUT, Move
from cudaenv.resolve.wanted import exact_version

MAX_SECOND_TRIES = 25


class Slack(IntEnum):
    AS_WRITTEN = 0
    OR_LATER = 1
    ANY = 2


class Loosener:
    """`is_own_python` says that the plan's Python is the one that the pins were written for."""

    def __init__(self, settler: Settler, pins: Sequence[Pin], is_own_python: bool) -> None:
        self.settler = settler
        self.shelf = settler.supply.shelf(settler.problem)
        self.python = settler.plan.python
        self.is_own_python = is_own_python
        self.causes: dict[Pin, tuple[str, str]] = {}
        self.left_out: list[Pin] = []
        self.slack: dict[Pin, Slack] = {}
        self.anchors: dict[Pin, Version] = {}
        self.shelf.listings.read(pin.name for pin in pins)
        for pin in pins:
            self._screen(pin)

    def solve(self) -> tuple[Answer, list[Move]]:
        answer = self._nearest_answer()
        for pin in self._beyond_need(answer)[:MAX_SECOND_TRIES]:
            if pin in self._beyond_need(answer):
                answer = self._second_try(pin, answer)
        moves = [Move(pin, LEFT_OUT, None, *self.causes[pin]) for pin in self.left_out]
        for pin in self._moved(answer):
            now = answer.versions[pin.name]
            cause = self.causes.get(pin, ("dependency", "it doesn't fit the other packages"))
            moves.append(Move(pin, now, pin.bounded(f"=={now}"), *cause))
        return answer, moves

    def _screen(self, pin: Pin) -> None:
        name, shelf, listing = pin.name, self.shelf, self.shelf.listings[pin.name]
        if listing is not None and pin.field != "constraint" and (why := self._why_absent(name)):
            if self.settler.supply.may_leave_out(name):
                self.left_out.append(pin)
                self.causes[pin] = ("not-on-index", f"{why}; name a source with --pkg '{name} @ URL'")
            return
        if not pin.bounds:
            return
        self.slack[pin], self.anchors[pin] = Slack.AS_WRITTEN, shelf.anchor(name, pin.bounds)
        releases = shelf.releases(name, pin.bounds)
        if not listing or (releases and not shelf.lacks(name, pin.bounds, self.python)):
            return
        can_be_built = bool(releases and releases[-1].has_sdist)
        if can_be_built and (self.is_own_python or name in self.settler.building.no_binary):
            return
        nearest = shelf.nearest(name, pin.bounds, self.python)
        if not (nearest := nearest or (None if can_be_built else shelf.nearest_sdist(name, pin.bounds, self.python))):
            return
        self.slack[pin], self.anchors[pin] = Slack.OR_LATER, nearest.version
        if not releases:
            self.causes[pin] = ("no-release", "the index has no such release")
        elif glibc := shelf.glibc_needed(releases[-1]):
            self.causes[pin] = ("glibc", f"its wheels need glibc {glibc}, which --glibc {glibc} allows")
        else:
            self.causes[pin] = ("no-wheel", f"it has no wheel for Python {self.python}")

    def _why_absent(self, name: str) -> str:
        if not (releases := self.shelf.listings[name]):
            return "the index has no such package"
        pythons = self.settler.problem.catalog.platforms.pythons
        for release in reversed(releases):
            if release.has_sdist or any(self.shelf.has_wheel(release, python) for python in pythons):
                return ""
        glibc = self.shelf.glibc_needed(releases[-1])
        return f"its wheels need --glibc {glibc}" if glibc else "the index has no source of it, and no wheel that fits"

    def _terms(self, slack: dict[Pin, Slack], ceilings: dict[Pin, str]) -> Terms:
        texts: dict[str, str | None] = dict.fromkeys(pin.text for pin in self.left_out)
        lowest, only_binary = [], []
        for pin, given in slack.items():
            if given == Slack.AS_WRITTEN:
                continue
            bounds = f">={self.anchors[pin]}" if given == Slack.OR_LATER else ""
            texts[pin.text] = text = pin.bounded(bounds + (f",<={ceilings[pin]}" if bounds and pin in ceilings else ""))
            if self.shelf.newest(pin.name, bounds, self.python):
                only_binary.append(pin.name)
                # A constraint asks for nothing, so it is made a requirement only once it is known to be in use.
                lowest += [text] if text and bounds and (pin.field != "constraint" or pin in ceilings) else []
        preferences = {pin.name: str(self.anchors[pin]) for pin, given in slack.items() if given}
        return Terms(texts, lowest, only_binary, preferences)

    def _nearest_answer(self) -> Answer:
        settler, building, is_first = self.settler, self.settler.building, True
        while True:
            try:
                answer = settler.answer(self._terms(self.slack, {}), may_choose_torch=True)
                in_use = {pin: answer.versions[pin.name] for pin in self._moved(answer) if pin.field == "constraint"}
                return settler.answer(self._terms(self.slack, in_use)) if in_use else answer
            except UnsatisfiableError as error:
                output = uv.explanation(str(error), limit=None)
                if (self.is_own_python or not self.slack) and building.allow_building(output):
                    continue
                if is_first and self.slack and building.may_change_python and "Python" in output:
                    python = self.python
                    raise BetterSetError(sentence(output), lambda other: other.python == python) from None  # noqa: B023
                if not (self._loosen(output, is_first) or self._start_anew(output)):
                    raise
                is_first = False

    def _loosen(self, output: str, is_first: bool) -> bool:
        blamed = [pin for pin, given in self.slack.items() if given < Slack.ANY and uv.mentions(output, pin.name)]
        if not blamed:
            return False
        # Those that haven't given way yet go first, since the others may have been named only in passing.
        least = min(self.slack[pin] for pin in blamed)
        exact = [pin for pin in self.slack if is_first and exact_version(pin.bounds) and self._has_later_wheel(pin)]
        for pin in exact:
            self.slack[pin] = max(self.slack[pin], Slack.OR_LATER)
        for pin in blamed:
            if self.slack[pin] == least and (least or pin not in exact):
                self.slack[pin] = Slack.OR_LATER if not least and self._has_later_wheel(pin) else Slack.ANY
        return True

    def _has_later_wheel(self, pin: Pin) -> bool:
        return bool(self.shelf.newest(pin.name, f">={self.anchors[pin]}", self.python))

    def _start_anew(self, output: str) -> bool:
        """No move helps, so what stood in the way goes, and the pins have another chance."""
        if not (self.settler.building.allow_building(output) or self.settler.waive_agreements(output)):
            return False
        self.slack = {pin: Slack.OR_LATER if pin in self.causes else Slack.AS_WRITTEN for pin in self.slack}
        return True

    def _moved(self, answer: Answer) -> list[Pin]:
        versions = answer.versions
        return [pin for pin in self.slack if pin.name in versions and not matches(versions[pin.name], pin.bounds)]

    def _beyond_need(self, answer: Answer) -> list[Pin]:
        """Those that have moved further than the listings showed that they must."""
        versions = answer.versions
        return [p for p in self._moved(answer) if p not in self.causes or Version(versions[p.name]) != self.anchors[p]]

    def _second_try(self, pin: Pin, answer: Answer) -> Answer:
        """Either shows that the pin can stay where it was, or at its first wheel, or says why it can't."""
        anchor, imposed, screened = str(self.anchors[pin]), self.settler.imposed(), self.causes.get(pin)
        firm = [wish for wish in map(parse_wish, imposed) if all(wish.text != other.text for other in self.slack)]
        against = [w for w in firm if w.name == pin.name and not w.marker and not matches(anchor, w.specifier)]
        if against and (screened or exact_version(pin.bounds)):
            rule, reason = "database", imposed[against[0].text]
        else:
            others = {other: answer.versions[other.name] for other in self._moved(answer) if other != pin}
            slack = {other: self.slack[other] if other in others else Slack.AS_WRITTEN for other in self.slack}
            at_first_wheel = {pin: anchor} if screened else {}
            slack |= dict.fromkeys(at_first_wheel, Slack.OR_LATER)
            try:
                return self.settler.answer(self._terms(slack, others | at_first_wheel))
            except UnsatisfiableError as error:
                whose = {other.name: f"{other.name} moves to {version}" for other, version in others.items()} | imposed
                rule, reason = "dependency", sentence(uv.explanation(str(error), limit=None), whose, pin.name)
            except ShortfallError as shortfall:
                rule, reason = "dependency", str(shortfall)
        self.causes[pin] = (screened[0], f"{screened[1]}, and {reason}") if screened else (rule, reason)
        return answer
