"""Explains why nothing fits, and finds the nearest requests that do."""

from collections.abc import Iterator
from itertools import combinations

from cudaenv.base.errors import ConflictError, InputError
from cudaenv.base.versions import key, series
from cudaenv.request import Request, parse_wish
from cudaenv.request.model import DEFAULT_PLATFORM
from cudaenv.resolve.problem import Problem, steers
from cudaenv.resolve.rules import applies, driver_floor, prohibitions, toolchain_rules
from cudaenv.resolve.search import Search, Solution

MAX_FIXES = 4
MAX_FACTS_TOLD = 2
_PINS = ("torch", "cuda", "python", "gcc", "msvc", "driver")


def breaches(problem: Problem, solution: Solution) -> dict[str, str]:
    """Each rule that the set breaks, with its sentence."""
    found = {rule.id: text for rule in toolchain_rules(problem) if (text := rule.breach(problem, solution.candidate))}
    for wanted, version in zip(problem.packages, solution.versions, strict=True):
        for fact in prohibitions(wanted):
            if applies(fact.when, problem, solution.candidate, version):
                found[fact.id] = fact.reason
    return found


class NoPlanError(ConflictError):
    """`nearest` are the requests that do plan, and `request` is the one that doesn't."""

    def __init__(self, message: str, hint: str, request: Request, nearest: list[Request], rules: list[str]) -> None:
        super().__init__(message, hint, fixes=[fix.to_args() for fix in nearest], rules=rules)
        self.request = request
        self.nearest = nearest


def in_one_sentence(clash: dict[str, str]) -> str:
    sentences = list(dict.fromkeys(clash.values()))
    return "".join(sentences) if len(sentences) < 2 else f"{'; '.join(sentences[:-1])}; and {sentences[-1]}"


def conflict(problem: Problem) -> NoPlanError:
    clash = clashing_rules(problem)
    joined = in_one_sentence(clash)
    for name, _, facts, _ in problem.packages:
        if name in problem.needed_by and facts and any(fact.id in clash for fact in facts.facts):
            joined += f" ({problem.needed_by[name]} needs {name})"
    fixes = _fixes(problem)
    loosened = [
        name for name in _PINS if fixes and getattr(problem.request, name) not in (None, getattr(fixes[0], name))
    ]
    loosened += [
        text for text in problem.request.pkg if fixes and text not in fixes[0].pkg and parse_wish(text).specifier
    ]
    pins = [f"{name} {getattr(problem.request, name)}" if name in _PINS else name for name in loosened]
    hint = f"Loosen {' and '.join(pins)}." if pins else ""
    return NoPlanError(f"Nothing fits this request: {joined}.", hint, problem.request, fixes, list(clash))


def clashing_rules(problem: Problem) -> dict[str, str]:
    """A set of rules that nothing obeys, none of which can be spared."""
    rule_ids = [rule.id for rule in toolchain_rules(problem)]
    rule_ids += [fact.id for wanted in problem.packages for fact in prohibitions(wanted)]
    spared: frozenset[str] = frozenset()
    needed = []
    rule_ids.sort(key=lambda rule_id: rule_id != "jetpack")  # Spared last, since it says what to do.
    for rule_id in reversed(rule_ids):
        if rule_id == "torch-platform":
            continue  # Without it, the explanation would speak of builds that don't exist.
        if Search(problem, spared | {rule_id}).is_solvable():
            needed.append(rule_id)
        else:
            spared |= {rule_id}
    clash = {}
    for rule_id in reversed(needed or ["torch-platform"]):
        # The best example breaks this rule alone; failing that, it breaks only spared ones besides.
        example = Search(problem, frozenset({rule_id})).example() or Search(problem, spared | {rule_id}).example()
        if example and (text := breaches(problem, example).get(rule_id)):
            clash[rule_id] = text
    for wanted in problem.packages:
        # A package with a fact for each release would otherwise list them all.
        if len(facts := [fact for fact in prohibitions(wanted) if fact.id in clash]) > MAX_FACTS_TOLD:
            told = [fact for fact in facts if not fact.when.torch][:MAX_FACTS_TOLD]
            rest = f"no {'other ' if told else ''}release of {wanted.name} is made for this torch"
            clash |= {fact.id: rest for fact in facts if fact not in told}
    return clash


def _solve(problem: Problem, request: Request) -> tuple[Problem, Solution] | None:
    # With no package left, nothing brings in those that locking found.
    found = problem.found if request.pkg or request.editable else {}
    try:
        searches = [Search(case) for case in problem.variant(request, previous=None, among=None, found=found).cases()]
    except InputError:
        return None
    return next(((search.problem, next(search.solutions())) for search in searches if search.is_solvable()), None)


def _fixes(problem: Problem) -> list[Request]:
    for requests in _scopes(problem):
        if fixes := [fix for request in requests for fix in _loosenings(problem, request)]:
            return fixes[:MAX_FIXES]
    return []


def _scopes(problem: Problem) -> Iterator[list[Request]]:
    """The request itself, then groups of ones that give up more and more of what it is for."""
    request = problem.request
    yield [request]
    for wish, named in problem.named_cudas:
        others = [text for cuda, text in sorted(named.by_major.items()) if cuda != named.major]
        yield [request.replace(pkg=tuple(new if old == wish.text else old for old in request.pkg)) for new in others]
    if len(request.gpu) > 1:
        yield [request.replace(gpu=(name,)) for name in request.gpu[:MAX_FIXES]]
    platforms = problem.catalog.platforms.platforms
    for name in platforms:
        if name != problem.platform_name:
            yield [request.replace(platform=name, gcc=None, msvc=None)]
    known = [wish.text for name, wish, facts, _ in problem.packages if facts and name not in problem.needed_by]
    yield [request.replace(pkg=tuple(text for text in request.pkg if text != dropped)) for dropped in known]
    for torch in (None, "none"):
        for name in platforms:
            yield [
                Request(gpu=(gpu,), torch=torch, platform=name if name != DEFAULT_PLATFORM else None)
                for gpu in request.gpu[:MAX_FIXES]
            ]


def _loosenings(problem: Problem, request: Request) -> list[Request]:
    """Requests that change as few pins as possible, each by as little as possible."""
    if _solve(problem, request):
        return [request]
    pins = [name for name in _PINS if getattr(request, name)]
    pins += [wish.text for wish in request.wishes() if wish.specifier and steers(wish, problem.catalog)]
    if not _solve(problem, _without(request, pins)):
        return []
    sizes = [size for size in (1, 2) if size < len(pins)]
    for size in sizes:
        loosened = [(_without(request, list(group)), list(group)) for group in combinations(pins, size)]
        if fixes := [_repin(problem, request, loose, group) for loose, group in loosened if _solve(problem, loose)]:
            return fixes
    for pin in list(pins):
        fewer = [other for other in pins if other != pin]
        if _solve(problem, _without(request, fewer)):
            pins = fewer
    return [_repin(problem, request, _without(request, pins), pins)]


def _without(request: Request, pins: list[str]) -> Request:
    names = {wish.text: wish.name + (f"[{','.join(wish.extras)}]" if wish.extras else "") for wish in request.wishes()}
    packages = tuple(names[text] if text in pins else text for text in request.pkg)
    cleared = {name: None for name in pins if name in _PINS} | ({"toolkit": None} if "cuda" in pins else {})
    return request.replace(pkg=packages, **cleared)


def _repin(problem: Problem, original: Request, loose: Request, pins: list[str]) -> Request:
    """Put each loosened pin back at the working value that is nearest to the one asked for."""
    for name in pins:
        solved = _solve(problem, loose)
        if solved and name not in _PINS:
            loose = _with_package_pin(loose, parse_wish(name).name, *solved)
        if name not in _PINS or not solved or getattr(original, name) == "none":
            continue
        variant = solved[0]
        values = {
            "torch": [series(torch.version) for torch in variant.torches if torch],
            "cuda": [toolkit.version for toolkit in variant.toolkits],
            "python": variant.pythons,
            "driver": [driver_floor(variant, toolkit) for toolkit in variant.toolkits],
        }.get(name, variant.compilers)
        ordered = sorted(set(values), key=key)
        asked = key(getattr(original, name))
        place = sum(key(value) < asked for value in ordered) - 0.25
        for _, value in sorted((abs(index - place), value) for index, value in enumerate(ordered)):
            if _solve(problem, pinned := loose.replace(**{name: value})):
                loose = pinned
                break
    return loose


def _with_package_pin(request: Request, name: str, problem: Problem, solution: Solution) -> Request:
    """Name the version that works, where the database knows it."""
    versions = {wanted.wish.text: version for wanted, version in zip(problem.packages, solution.versions, strict=True)}
    texts = [
        f"{text}=={versions[text]}"
        if parse_wish(text).name == name and versions.get(text) and "==" not in text
        else text
        for text in request.pkg
    ]
    return request.replace(pkg=tuple(texts))
