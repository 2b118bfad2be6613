"""Works out the arguments of a setup() call without running it, as far as plain statements give them."""

import ast
import os
import re
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from cudaenv.fetch.requirements import MAX_BYTES

MAX_STEPS = 200_000
MAX_ITEMS = 5000
MAX_CALL_DEPTH = 4
_MAY_BE_A_LIST = re.compile(r"(?=[\w./-]{1,100}\Z)(.*(req|dep|install).*|.+\.(txt|in|pip))", re.IGNORECASE)


class Unknown(NamedTuple):
    """What only running would tell. `words` are the strings that went into it, which may name the file it reads."""

    words: frozenset[str] = frozenset()


class SetupPy(NamedTuple):
    """`arguments` is None if setup() is never called. `imports` holds the modules that it always imports."""

    arguments: dict[str, Any] | None = None
    imports: frozenset[str] = frozenset()
    strings: frozenset[str] = frozenset()
    extensions: tuple[str, ...] = ()
    problem: str | None = None


def read_setup_py(root: Path) -> SetupPy:
    file = root / "setup.py"
    if not file.is_file():
        return SetupPy()
    if file.stat().st_size > MAX_BYTES:
        return SetupPy({}, problem=f"setup.py is over the limit of {MAX_BYTES // 2**20} MB")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(file.read_bytes())
        arguments = _Interpreter(tree).arguments
    except SyntaxError as error:
        return SetupPy({}, problem=f"setup.py, line {error.lineno or 1}: {error.msg}")
    except (ValueError, RecursionError, MemoryError):
        return SetupPy({}, problem="setup.py is too intricate to read")
    return SetupPy(arguments, frozenset(_imports(tree)), _strings(tree), _extensions(tree))


def file_named(value: Unknown, root: Path) -> Path | None:
    """The one list of requirements that went into a computed value, if there is just one."""
    words = sorted(filter(_MAY_BE_A_LIST.fullmatch, value.words))
    folders = ["", *(word for word in words if (root / word).is_dir())]
    candidates = (root / folder / word.lstrip("/") for folder in folders for word in words)
    files = {Path(os.path.normpath(file)) for file in candidates if file.is_file() and file.suffix != ".py"}
    files = {file for file in files if not re.search("version|readme|license|cmake", file.name, re.IGNORECASE)}
    return files.pop() if len(files) == 1 else None


def provided_modules(root: Path, setup: SetupPy) -> set[str]:
    """The top-level modules that installing the project in `root` may give."""
    arguments = setup.arguments or {}
    lists = [value for field in ("packages", "py_modules") if isinstance(value := arguments.get(field), list)]
    listed = [name for names in lists for name in names if isinstance(name, str)]
    found = [file.parent.name for folder in ("", "src/", "python/") for file in root.glob(f"{folder}*/__init__.py")]
    names = {name.partition(".")[0] for name in (*listed, *found, *setup.extensions)}
    return set(filter(str.isidentifier, names))


def binary_folders(root: Path, setup: SetupPy) -> list[Path]:
    """The package folders in which an editable's binaries go, as far as reading can tell. They need not exist."""
    if {"package_dir", "ext_package"} & set(setup.arguments or ()):
        return []
    packages = [name.split(".")[:-1] for name in setup.extensions]
    return [
        root.joinpath("src" if (root / "src" / parts[0]).is_dir() else "", *parts)
        for parts in packages
        if parts and all(map(str.isidentifier, parts))
    ]


class _Interpreter:
    """Follows assignments, additions to lists and calls of the file's own functions. It never raises a guess to a fact:
    what a branch or a loop changes gains an Unknown."""

    def __init__(self, tree: ast.Module) -> None:
        self.arguments: dict[str, Any] | None = None
        self._functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        self._steps = self._depth = 0
        self._globals: dict[str, Any] = {}
        self._run(tree.body, self._globals)
        if self.arguments is None:  # It is called in a branch, or in a function that a branch calls.
            for call in ast.walk(tree):
                if isinstance(call, ast.Call) and _called(call) == "setup":
                    self._value(call, self._globals)

    def _run(self, body: list[ast.stmt], names: dict[str, Any]) -> Any:
        """Returns what the body returns."""
        for statement in body:
            match statement:
                case (
                    ast.Assign(targets=[ast.Name(id=name)], value=value)
                    | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as value)
                ):
                    names[name] = self._value(value, names)
                case ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name), slice=index)], value=value) if (
                    isinstance(names.get(name), dict) and isinstance(item := self._value(index, names), str)
                ):
                    names[name] = names[name] | {item: self._value(value, names)}
                case ast.AugAssign(target=ast.Name(id=name), op=ast.Add(), value=value):
                    names[name] = _sum(names.get(name, Unknown()), self._value(value, names))
                case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr=method), args=[one])) if (
                    method in ("append", "extend") and name in names
                ):
                    added = self._value(one, names)
                    names[name] = _sum(names[name], [added] if method == "append" else added)
                case ast.Expr(value=ast.Call() as call) if _called(call) in ("setup", *self._functions):
                    self._value(call, names)
                case ast.With(items=items, body=inner):
                    for opened in items:
                        if isinstance(opened.optional_vars, ast.Name):
                            names[opened.optional_vars.id] = self._unknown(opened.context_expr, names)
                    if (returned := self._run(inner, names)) is not None:
                        return returned
                case ast.If(test=ast.Compare(left=ast.Name(id="__name__")), body=inner):
                    self._run(inner, names)
                case ast.If(body=inner, orelse=[_, *_] as other) if not self._depth:
                    self._either(statement, (inner, other), names)
                case ast.Return(value=ast.expr() as value):
                    return self._value(value, names)
                case ast.FunctionDef() | ast.ClassDef():
                    pass
                case _:
                    self._blur(statement, names)
                    if self._depth and any(isinstance(node, ast.Return) for node in ast.walk(statement)):
                        return Unknown()
        return None

    def _either(self, statement: ast.If, branches: Iterable[list[ast.stmt]], names: dict[str, Any]) -> None:
        """What both branches put in a list is sure to be in it."""
        first, second = outcomes = [dict(names), dict(names)]
        for branch, outcome in zip(branches, outcomes, strict=True):
            self._run(branch, outcome)
        self._blur(statement, names)
        for name, items in first.items():
            if isinstance(items, list) and isinstance(others := second.get(name), list):
                rest = [] if items == others else [Unknown()]
                names[name] = [item for item in items if item in others] + rest

    def _blur(self, statement: ast.stmt, names: dict[str, Any]) -> None:
        for node in ast.walk(statement):
            match node:
                case (
                    ast.AugAssign(target=ast.Name(id=name))
                    | ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr="append" | "extend" | "insert"))
                ):
                    if isinstance(names.get(name), list):
                        names[name] = _sum(names[name], self._unknown(statement, names, but=name))
                    elif name in names:
                        names[name] = self._unknown(statement, names)
                case (
                    ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr="update"))
                    | ast.Subscript(value=ast.Name(id=name), ctx=ast.Store())
                ) if isinstance(names.get(name), dict):
                    names[name] = names[name] | {None: Unknown()}
                case ast.Assign(targets=targets):
                    for target in (part for whole in targets for part in ast.walk(whole)):
                        if isinstance(target, ast.Name) and isinstance(target.ctx, ast.Store):
                            names[target.id] = self._unknown(statement, names)

    def _value(self, node: ast.expr, names: dict[str, Any]) -> Any:
        self._count()
        match node:
            case ast.Constant(value=str() | int() | float() as constant):
                return constant
            case ast.Name(id=name):
                return names.get(name, Unknown())
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                total: Any = []
                for item in items:
                    spread = isinstance(item, ast.Starred)
                    value = self._value(item.value if isinstance(item, ast.Starred) else item, names)
                    total = _sum(total, value if spread else [value])
                return total
            case ast.Dict(keys=keys, values=values):
                texts = [each and self._value(each, names) for each in keys]
                return self._table([text if isinstance(text, str) else None for text in texts], values, names)
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return _sum(self._value(left, names), self._value(right, names))
            case ast.Subscript(value=whole, slice=ast.Constant(value=item)):
                found = self._value(whole, names)
                return found[item] if isinstance(found, dict) and item in found else self._unknown(node, names)
            case ast.Call(args=[], keywords=keywords) if _called(node) in ("dict", "setup"):
                table = self._table([word.arg for word in keywords], [word.value for word in keywords], names)
                if _called(node) == "setup":
                    self.arguments = (self.arguments or {}) | table
                return table
            case ast.Call(func=ast.Name(id=name)) if name in self._functions and self._depth < MAX_CALL_DEPTH:
                return self._call(self._functions[name], node, names)
        return self._unknown(node, names)

    def _table(self, keys: list[str | None], values: list[ast.expr], names: dict[str, Any]) -> dict[Any, Any]:
        """The key None stands for those that aren't known."""
        table: dict[Any, Any] = {}
        for name, value in zip(keys, (self._value(value, names) for value in values), strict=True):
            table |= value if name is None and isinstance(value, dict) else {name: value}
        return table

    def _call(self, function: ast.FunctionDef, call: ast.Call, names: dict[str, Any]) -> Any:
        parameters = [parameter.arg for parameter in function.args.args]
        given = dict(zip(reversed(parameters), reversed(function.args.defaults), strict=False))
        given |= dict(zip(parameters, call.args, strict=False)) | {word.arg or "": word.value for word in call.keywords}
        bound = dict.fromkeys(parameters, Unknown()) | {name: self._value(node, names) for name, node in given.items()}
        self._depth += 1
        returned = self._run(function.body, self._globals | bound)
        self._depth -= 1
        if returned is not None and not _is_open(returned):
            return returned
        # A reader of files: its arguments tell which, and failing that its body.
        from_arguments = Unknown(frozenset().union(*map(_words, bound.values())))
        unknown = from_arguments if from_arguments.words else self._unknown(function, self._globals)
        return (
            [*(item for item in returned if isinstance(item, str)), unknown] if isinstance(returned, list) else unknown
        )

    def _unknown(self, node: ast.AST, names: dict[str, Any], but: str = "") -> Unknown:
        words: set[str] = set()
        for part in ast.walk(node):
            self._count()
            if isinstance(part, ast.Constant) and isinstance(part.value, str):
                words.add(part.value)
            elif isinstance(part, ast.Name) and part.id != but:
                words |= (
                    _strings(self._functions[part.id]) if part.id in self._functions else _words(names.get(part.id))
                )
        return Unknown(frozenset(words))

    def _count(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise RecursionError


def _sum(left: Any, right: Any) -> Any:
    if isinstance(left, str) and isinstance(right, str) and len(left) + len(right) <= MAX_ITEMS:
        return left + right
    if isinstance(left, list) or isinstance(right, list):
        items = [
            item for side in (left, right) for item in (side if isinstance(side, list) else [Unknown(_words(side))])
        ]
        return items if len(items) <= MAX_ITEMS else Unknown()
    return Unknown(_words(left) | _words(right))


def _words(value: Any) -> frozenset[str]:
    if isinstance(value, list):
        return frozenset().union(*(_words(item) for item in value if not isinstance(item, list)))
    return value.words if isinstance(value, Unknown) else frozenset([value] if isinstance(value, str) else [])


def _is_open(value: Any) -> bool:
    return isinstance(value, Unknown) or (isinstance(value, list) and any(isinstance(item, Unknown) for item in value))


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "id", getattr(call.func, "attr", "")))


def _strings(tree: ast.AST) -> frozenset[str]:
    return frozenset(
        node.value for node in ast.walk(tree) if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )


def _imports(tree: ast.Module) -> set[str]:
    modules = [alias.name for node in tree.body if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module or "" for node in tree.body if isinstance(node, ast.ImportFrom) and not node.level]
    return {module.partition(".")[0] for module in modules}


def _extensions(tree: ast.Module) -> tuple[str, ...]:
    """The modules that it compiles, where their names are written out."""
    calls = [
        node for node in ast.walk(tree) if isinstance(node, ast.Call) and _called(node).lower().endswith("extension")
    ]
    names = [
        next((word.value for word in call.keywords if word.arg == "name"), [*call.args, None][0]) for call in calls
    ]
    return tuple(
        sorted({name.value for name in names if isinstance(name, ast.Constant) and isinstance(name.value, str)})
    )
