"""Sorts a library's files into units whose members can't change each other's meaning.

The result doesn't depend on the machine, so a merged build that passed its checks is the one that everybody gets.
"""

from collections.abc import Hashable, Sequence
from functools import cache

from cudaenv.build.merge.declarations import MEMBER, Operator
from cudaenv.build.merge.survey import Survey

# More would save little, and leave cores idle while the last unit compiles.
MOST_FILES = 16


def clash(one: Survey, other: Survey) -> str:
    """Why they can't share a unit, or nothing."""
    if differing := [path for path in one.code.keys() & other.code.keys() if one.code[path] != other.code[path]]:
        return f"they configure {min(differing)} differently"
    if traits := one.traits ^ other.traits:
        return f"only one has {min(traits).strip()}"
    settings = (one.macros | one.local_macros) ^ (other.macros | other.local_macros)
    if heard := {name for name, _ in settings if name in one.tested or name in other.tested}:
        return f"a library's headers test {min(heard)}"
    return _leak(one, other) or _leak(other, one)


def _leak(giver: Survey, taker: Survey) -> str:
    """A source's own macros don't count, since the unit takes them back after it."""
    if macros := {name for name, _ in giver.macros - taker.macros - taker.local_macros} & taker.words:
        return f"the macro {min(macros)} would leak"
    scopes = {"", *giver.namespaces, *(each.name for each in taker.names)} - {MEMBER}
    names = {
        each.name
        for each in giver.names - taker.names
        if (qualifiers := taker.used.get(each.name)) and (each.member or qualifiers & scopes)
    }
    operands = set().union(
        *(_rivalled(each, taker) for key, each in giver.operators.items() if key not in taker.operators)
    )
    names.update(*(operands & used for origin, used in taker.used_in.items() if origin not in giver.used_in))
    return f"{min(names)} could mean something else" if names else ""


def _rivalled(operator: Operator, taker: Survey) -> frozenset[str]:
    """Code doesn't name the operators that it uses, so these are the types on which it may use another."""
    rivals = [each.operands for each in taker.operators.values() if each.symbol == operator.symbol]
    has_rival = any(not operands or operands & operator.operands for operands in rivals)
    return operator.operands if has_rival else operator.operands - taker.inert


def _order_matters(one: Survey, other: Survey) -> bool:
    """The linker keeps the first copy of an inline function, and constructors run in its order."""
    return any(one.ordered[key] != other.ordered[key] for key in one.ordered.keys() & other.ordered.keys())


def units_of(surveys: Sequence[Survey | None], flags: Sequence[Hashable]) -> list[list[int]]:
    """The files are in link order, and a unit is linked where its first file was. One with no survey stays alone."""

    @cache
    def fit(earlier: int, later: int) -> bool:
        one, other = surveys[earlier], surveys[later]
        return bool(one and other and flags[earlier] == flags[later] and not clash(one, other))

    @cache
    def must_precede(earlier: int, later: int) -> bool:
        one, other = surveys[earlier], surveys[later]
        return not (one and other) or _order_matters(one, other)

    def may_join(unit: list[int], file: int) -> bool:
        """It must also be right if another unit fails, and its files go back to their own places."""
        passed = (each for each in range(unit[0], file) if each not in unit)
        return all(fit(each, file) for each in unit) and not any(must_precede(each, file) for each in passed)

    def grouped(most: int) -> list[list[int]]:
        units: list[list[int]] = []
        for file in range(len(surveys)):
            home = next((unit for unit in units if len(unit) < most and may_join(unit, file)), None)
            if home:
                home.append(file)
            else:
                units.append([file])
        return units

    # Of the ways with the fewest units, the most even.
    return min(map(grouped, range(1, MOST_FILES + 1)), key=len)
