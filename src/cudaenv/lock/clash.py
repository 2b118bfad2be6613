"""Boils uv's proof that nothing fits down to one sentence, of the few facts that the proof starts from."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cudaenv.lock.compile import OWN_NAMES

MAX_FACTS = 4
_NAME = r"[a-z0-9][a-z0-9.-]*"
_PACKAGE = rf"{_NAME}(?:\[[^\]]*\])?(?:\{{[^}}]*\}})?(?:[<>=!~][^\s]*(?: [<>=!]\S+)*)?"
_END = r"(?= and |, | which |\.(?: |$)|$)"
_DEPENDS = re.compile(rf"({_PACKAGE}) depends? on ({_PACKAGE}(?: and {_PACKAGE}(?=, we |, which ))?){_END}", re.I)
_LACKS = {
    r"has no (?:usable )?wheels(?: with a matching Python|(?! with))": "has no wheel for this Python",
    r"has no wheels with a matching platform": "has no wheel for this platform",
    r"was yanked": "was yanked",
    r"was not found": "is not on the index",
}


class _Fact(NamedTuple):
    subject: str
    says: str
    about: str = ""


def sentence(explanation: str, whose: Mapping[str, str] | None = None, leaving_out: str = "") -> str:
    """`whose` says who wants a requirement that the user didn't write; a bare name there stands for any bounds.

    The reason for a move is `leaving_out` that package's own pin.
    """
    facts = _facts(explanation)
    theirs = [fact for fact in facts if fact.subject not in OWN_NAMES]
    if direct := [fact for fact in theirs if leaving_out and leaving_out in (fact.about, _name(fact.subject))]:
        wanted = {fact.about for fact in direct}
        theirs = direct + [f for f in theirs if f not in direct and not f.about and _name(f.subject) in wanted]
    ours = [fact for fact in facts if fact.subject in OWN_NAMES and fact.about not in (*OWN_NAMES, leaving_out)]
    clauses = [f"{fact.subject} {fact.says}" for fact in theirs[:MAX_FACTS]]
    # What the request merely names is no pin to blame.
    pins = [fact.says.removeprefix("needs ") for fact in ours if fact.says != f"needs {fact.about}"]
    needed = {fact.about for fact in theirs}
    pins = [pin for pin in pins if _name(pin) in needed or not (needed or theirs)]
    owners = {_clauses(text): clause for text, clause in (whose or {}).items()}
    said = {pin: owners.get(_clauses(pin)) or owners.get((_name(pin), frozenset())) for pin in pins}
    imposed = list(dict.fromkeys(filter(None, said.values())))
    own = [pin for pin in pins if not said[pin]]
    against = [*imposed, *([f"the request has {' and '.join(own)}"] if own else [])]
    if not clauses and not against:
        return explanation.partition(", we can conclude")[0].removeprefix("Because ")[:300].removesuffix(".")
    return ", but ".join(filter(None, [" and ".join(clauses), " and ".join(against)]))


def _facts(explanation: str) -> list[_Fact]:
    """One for each pair of packages: the last, which is of the newest releases."""
    text = explanation.partition(" hint:")[0]
    text = re.sub(r"depends on one of: (\S+)(?: [a-z0-9.-]+[<>=]\S+)*", r"depends on \1", text)
    text = re.sub(r"we can conclude that .*?(?= (?:And b|B)ecause |$)", "we conclude.", text)
    text = re.sub(r"(?<=we know from \(\d\) that ).*?, we ", "so, we ", text)
    found: dict[tuple[str, str], _Fact] = {}
    for match in re.finditer(rf"(?={_DEPENDS.pattern})(?<![^\s])", text, re.I):
        subject = _tidy(match[1])
        for needed in map(_tidy, re.split(r" and (?![^{]*\})", match[2])):
            apart = needed if subject in OWN_NAMES else _name(needed)
            found[_name(subject), apart] = _Fact(subject, f"needs {needed}", _name(needed))
    for pattern, says in _LACKS.items():
        for match in re.finditer(rf"(?<![^\s])({_PACKAGE}) (?:which )?{pattern}", text.replace(" have ", " has ")):
            found[_name(match[1]), says] = _Fact(_tidy(match[1]), says)
    for match in re.finditer(rf"there (?:is no version|are no versions) of ({_PACKAGE})", text):
        found[_name(match[1]), ""] = _Fact(_tidy(match[1]), "is not on the index")
    return list(found.values())


def _name(package: str) -> str:
    return re.split(r"[\s\[{<>=!~]", package)[0]


def _clauses(requirement: str) -> tuple[str, frozenset[str]]:
    """uv writes them in an order of its own."""
    return _name(requirement), frozenset(re.findall(r"[<>=!~]+[\w.*]+", requirement.partition(";")[0]))


def _tidy(package: str) -> str:
    package = re.sub(r"\{[^}]*\}", "", package).rstrip(".,")
    return _name(package) if _name(package) in OWN_NAMES else package
