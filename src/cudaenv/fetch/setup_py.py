"""Finds the arguments of a setup() call that are plain enough to read without running it."""

import ast
import re
import warnings
from pathlib import Path
from typing import Any

_KEYS = ("name", "version", "install_requires", "extras_require", "setup_requires", "python_requires")


def setup_arguments(root: Path) -> dict[str, Any]:
    """An argument that is computed comes back as None."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse((root / "setup.py").read_bytes())
    except (FileNotFoundError, SyntaxError, RecursionError):
        return {}  # The build reports a broken file, in Python's own words.
    constants: dict[str, Any] = {}
    for statement in tree.body:
        if isinstance(statement, ast.Assign) and isinstance(target := statement.targets[0], ast.Name):
            constants[target.id] = _value(statement.value, constants)
    found: dict[str | None, Any] = {}
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and getattr(call.func, "id", getattr(call.func, "attr", None)) == "setup":
            found |= {
                keyword.arg: _value(keyword.value, constants) for keyword in call.keywords if keyword.arg in _KEYS
            }
    listed = root / "requirements.txt"
    if found.get("install_requires", []) is None and listed.is_file():
        # It is only a guess that setup.py reads this file, so pip's own kinds of line are no error.
        lines = listed.read_text(encoding="utf-8-sig").splitlines()
        found["install_requires"] = [line for line in lines if not re.match(r"\s*(\.|/|[\w+]+://)", line)]
    return {str(key): value for key, value in found.items()}


def _value(node: ast.expr, constants: dict[str, Any]) -> Any:
    if isinstance(node, ast.Name):
        return constants.get(node.id)
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None


def version_in_package(root: Path, name: str | None) -> str | None:
    """The `__version__` that a computed version nearly always reads."""
    module = (name or "").lower().replace("-", "_")
    for folder in (root / module, root / "src" / module):
        for file in (folder / "__init__.py", folder / "version.py", folder / "_version.py"):
            if file.is_file() and (
                found := re.search(rb"^__version__\s*=\s*['\"]([\w.+]+)", file.read_bytes(), re.MULTILINE)
            ):
                return found[1].decode()
    return None
