"""What preprocessed C++ declares at namespace scope, and which names it uses.

This is no full parser. Where it can't tell, it reports more names, which only keeps more files apart.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import NamedTuple

from cudaenv.build.jobs.text import LITERAL

MEMBER = "."
_TOKEN = re.compile(rf"{LITERAL}|\d[\w.']*|\w+|::|->|[=!<>]=|\S")
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_PRAGMA = re.compile(r"^[ \t]*#.*", re.MULTILINE)
# Any other, such as pack or GCC optimize, would stay in force for the next file.
_PASSING_PRAGMA = re.compile(
    r"\s*#\s*pragma\s+(once|(no)?unroll|omp|clang|message|(end)?region|warning|(nv_)?diag|nv_exec_check|hd_warning"
    r"|(push|pop)_macro|GCC\s+(diagnostic|unroll|ivdep|system_header|warning))"
)
_TAKE_PARENTHESES = {"__attribute__", "alignas", "decltype", "noexcept", "throw", "__declspec", "__launch_bounds__"}
_CLASS_KEYS = {"struct", "class", "union", "enum"}
_BEFORE_A_TYPE = {"const", "volatile", "typename", "::", *_CLASS_KEYS}
_KEYWORDS = {
    *("void", "bool", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "auto", "final"),
    *("static", "inline", "__inline__", "constexpr", "extern", "template", "typedef", "using", "namespace"),
    *("__restrict__", "__restrict", "thread_local", "__extension__", *_BEFORE_A_TYPE),
}
_ON_DEVICE = {"device", "constant", "managed"}


class UnreadableError(Exception):
    """Its effect on the files after it can't be judged."""


class Group(NamedTuple):
    bracket: str
    items: list["Item"]


Item = str | Group


class Declared(NamedTuple):
    """One with a `signature` may be repeated in a unit; without one it is a definition that may not.

    A `member` is defined outside its class. Each file has its own copy of `state`, even from a shared header.
    """

    name: str
    signature: str = ""
    member: bool = False
    state: bool = False


class Operator(NamedTuple):
    """`operands` names the types that it takes. One that takes any type has none."""

    symbol: str
    operands: frozenset[str]


@dataclass
class Facts:
    """`used` gives each name's qualifiers. `weak` has the text of each definition that the linker keeps one copy of.

    `inert` are classes with no operators, bases or conversions. `directives` come from `using namespace`.
    """

    declared: list[Declared] = field(default_factory=list)
    used: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    inert: set[str] = field(default_factory=set)
    functions: set[str] = field(default_factory=set)
    namespaces: set[str] = field(default_factory=set)
    directives: set[str] = field(default_factory=set)
    operators: dict[str, Operator] = field(default_factory=dict)
    weak: dict[str, str] = field(default_factory=dict)
    runs_at_load: bool = False

    def use(self, tokens: Sequence[str]) -> None:
        for far, near, token in zip(["", "", *tokens], ["", *tokens], tokens, strict=False):
            if token.isidentifier():
                is_member = near in (".", "->") or (far, near) == (">", "::")
                self.used[token].add(MEMBER if is_member else far if near == "::" and _is_name(far) else "")


def tokens_of(code: str) -> list[str]:
    return [found[0] for found in _TOKEN.finditer(code)]


def read(code: str) -> Facts:
    if not all(map(_PASSING_PRAGMA.match, _PRAGMA.findall(code))):
        raise UnreadableError
    facts = Facts()
    _read_scope(_nested(tokens_of(_PRAGMA.sub("", code))), "", False, facts)
    return facts


def _nested(tokens: list[str]) -> list[Item]:
    stack = [Group("", [])]
    for token in tokens:
        if token in _CLOSING:
            stack.append(Group(token, []))
        elif token in _CLOSING.values():
            if _CLOSING.get((group := stack.pop()).bracket) != token:
                raise UnreadableError
            stack[-1].items.append(group)
        else:
            stack[-1].items.append(token)
    if len(stack) > 1:
        raise UnreadableError
    return stack[0].items


def _flat(items: Sequence[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, str):
            yield item
        else:
            yield from (item.bracket, *_flat(item.items), _CLOSING[item.bracket])


def _is_name(item: Item) -> bool:
    return isinstance(item, str) and item.isidentifier() and item not in _KEYWORDS


def _is(item: Item, bracket: str) -> bool:
    return isinstance(item, Group) and item.bracket == bracket


def _outline(statement: Sequence[Item]) -> list[Item]:
    """Without attributes, template arguments and initial values. An operator's name is `operator` alone."""
    outline: list[Item] = []
    angles, skipping = 0, ""
    for before, item in zip(["", *statement], statement, strict=False):
        if skipping == "operator" and not _is(item, "("):
            continue
        if skipping == "value" and item != ",":
            continue
        skipping = ""
        if item in ("<", ">"):
            angles = max(0, angles + (1 if item == "<" else -1))
            continue
        is_aside = any(
            isinstance(word, str) and word in _TAKE_PARENTHESES for word in (item, _is(item, "(") and before)
        )
        is_attribute = isinstance(item, Group) and item.bracket == "[" and any(_is(each, "[") for each in item.items)
        if not (angles or is_aside or is_attribute or item == "final"):
            outline.append(item)
            skipping = "operator" if item == "operator" else "value" if item == "=" else ""
    return outline


def _parameters_at(outline: Sequence[Item]) -> int:
    """Where a function's parameters are, or 0 if it declares something else."""
    for index, item in enumerate(outline):
        if item in ("=", "typedef", "using") or _is(item, "{"):
            break
        if isinstance(item, Group) and item.bracket == "(":
            words = [word for word in _outline(item.items) if isinstance(word, str)]
            is_value = any(word[0] in "\"'0123456789" for word in words) or item.items[:1] in (["*"], ["&"])
            return index if index and _is_name(outline[index - 1]) and not is_value else 0
    return 0


def _read_scope(items: Sequence[Item], scope: str, is_internal: bool, facts: Facts) -> None:
    statement: list[Item] = []
    for item in [*items, ";"]:
        if item == ";":
            if statement:
                _read_statement(statement, scope, is_internal, facts)
        elif not (isinstance(item, Group) and item.bracket == "{"):
            statement.append(item)
            continue
        elif "namespace" in (outline := _outline(statement)):
            names = [str(word) for word in outline if _is_name(word)]
            facts.namespaces.update(names)
            _read_scope(item.items, "::".join([scope, *names]), is_internal or not names, facts)
        elif len(statement) == 2 and statement[0] == "extern":
            _read_scope(item.items, scope, is_internal, facts)
        elif _parameters_at(outline):
            _read_function(statement, item, scope, is_internal, facts)
        else:
            statement.append(item)
            continue
        statement = []


def _types_of(parameters: Sequence[Item]) -> list[str]:
    """Without their names, which two declarations of one function needn't share."""
    kept: list[Item] = []
    for before, item, after in zip([",", *parameters], parameters, [*parameters[1:], ","], strict=False):
        follows_type = isinstance(before, str) and before not in (",", "=", "<", *_BEFORE_A_TYPE)
        if not (_is_name(item) and after == "," and follows_type):
            kept.append(item)
    return list(_flat(kept))


def _read_function(head: Sequence[Item], body: Group | None, scope: str, is_internal: bool, facts: Facts) -> None:
    outline, words = _outline(head), list(_flat(head))
    at = _parameters_at(outline)
    name, parameters = str(outline[at - 1]), outline[at]
    assert isinstance(parameters, Group)
    types = _types_of(parameters.items)
    symbol = "".join(takewhile(lambda word: word != "(", words[words.index(name) + 1 :])) if name == "operator" else ""
    signature = f"{scope}::{name}{symbol}({' '.join(types)})"
    is_internal = is_internal or "static" in outline
    is_weak = any(word in outline for word in ("template", "inline", "__inline__", "constexpr"))
    is_member = outline[at - 2 : at - 1] == ["::"] or outline[at - 2 : at - 1] == ["~"]
    code = list(_flat(body.items)) if body else []
    facts.use([*words, *code] if body else [*words[: words.index(name)], ";", *types])
    if name == "operator":
        if is_weak or not is_member:
            generic = {after for word, after in pairwise(words) if word in ("class", "typename")}
            operands = {word for word, after in pairwise([*types, ""]) if _is_name(word) and after != "::"}
            owner = {str(outline[at - 3])} if is_member else set()
            facts.operators[signature] = Operator(symbol, frozenset(owner or operands - generic))
    elif is_internal or (body and is_weak and ("template" in outline or not is_member)):
        keeps_state = is_internal and any(
            word == "static" and after not in ("const", "constexpr") for word, after in pairwise(code)
        )
        facts.declared.append(Declared(name, member=is_member, state=keeps_state))
    elif not is_member:
        facts.declared.append(Declared(name, f"{'template' in outline} {signature}"))
    if body:
        facts.functions.add(name)
        is_device_only = "__attribute__" in words and "device" in words and "host" not in words
        if is_weak and not is_internal and not is_device_only:
            facts.weak[signature] = facts.weak.get(signature, "") + "".join(code)


def _read_statement(statement: Sequence[Item], scope: str, is_internal: bool, facts: Facts) -> None:
    outline, words = _outline(statement), list(_flat(statement))
    is_instantiation = words[:2] == ["extern", "template"] or (words[0] == "template" and words[1:2] != ["<"])
    if _parameters_at(outline) and not is_instantiation and words[0] != "static_assert":
        _read_function(statement, None, scope, is_internal, facts)
        return
    facts.use(words)
    if words[:2] == ["using", "namespace"]:
        facts.directives.add(f"{scope} {''.join(words[2:])}")
    elif not is_instantiation and words[0] != "static_assert":
        _read_names(outline, words, scope, is_internal, facts)


def _read_names(outline: list[Item], words: list[str], scope: str, is_internal: bool, facts: Facts) -> None:
    """Of a type, an alias or a variable."""
    body = next((item for item in outline if isinstance(item, Group) and item.bracket == "{"), None)
    is_type = any(key in outline for key in _CLASS_KEYS) and bool(body or len([*filter(_is_name, outline)]) == 1)
    has_operators = any(word == "operator" and after != "=" for word, after in pairwise(words))
    is_inert = is_type and body and not has_operators and ":" not in outline and "enum" not in outline
    if is_type and body and ":" in outline:
        outline = outline[: outline.index(":")] + outline[outline.index(body) :]
    names = [
        (str(item), before == "::" and "using" not in outline)
        for before, item, after in zip(["", *outline], outline, [*outline[1:], ","], strict=False)
        if _is_name(item) and (after in (",", "=") or isinstance(after, Group))
    ]
    pointers = [item for item in outline if isinstance(item, Group) and item.items[:1] in (["*"], ["&"])]
    inner = [word for group in pointers[:1] for word in group.items if _is_name(word)]
    if body and "enum" in outline:
        inner += filter(_is_name, _outline(body.items))
    names += [(str(word), False) for word in inner]
    is_alias = any(word in outline for word in ("using", "typedef", "namespace"))
    repeats = not body and (is_alias or is_type or ("extern" in outline and "=" not in outline))
    is_variable = not (repeats or is_alias or (is_type and outline[-1] is body))
    after_pointer = outline[len(outline) - outline[::-1].index("*") :] if "*" in outline else outline
    changes = is_variable and "constexpr" not in outline and "const" not in after_pointer
    on_device = "__attribute__" in words and bool(_ON_DEVICE & set(words))
    state = changes and (is_internal or on_device or "static" in outline)
    signature = f"{scope} {' '.join(words)}" if repeats else ""
    for name, is_member in names or [(word, False) for word in words if _is_name(word)]:
        facts.declared.append(Declared(name, signature, is_member, state))
        facts.inert.update([name] if is_inert else [])
        if is_type and body and not is_internal:
            facts.weak[f"{scope}::{name}"] = "".join(_flat(_without_attributes(body.items)))
    facts.runs_at_load |= changes and not on_device and ("(" in words or "=" not in words)


def _without_attributes(items: Sequence[Item]) -> list[Item]:
    return [item for before, item in zip(["", *items], items, strict=False) if "__attribute__" not in (before, item)]
