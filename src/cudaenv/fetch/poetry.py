"""Poetry's tables, as standard requirements."""

import re
from typing import Any

from cudaenv.base.versions import key


def poetry_fields(table: dict[str, Any]) -> dict[str, Any]:
    """`table` is [tool.poetry]. The keys are those of setup()."""
    fields: dict[str, Any] = {name: table[name] for name in ("name", "version") if name in table}
    if "dependencies" not in table:
        return fields
    required, optional = [], {}
    for name, written in table["dependencies"].items():
        choices = [{"version": each} if isinstance(each, str) else each for each in _as_list(written)]
        if name.lower() == "python":
            fields["python_requires"] = _specifier(choices[0]["version"]) or None
        elif any(choice.get("optional") for choice in choices):
            optional[name.lower()] = [_requirement(name, choice) for choice in choices]
        else:
            required += [_requirement(name, choice) for choice in choices]
    extras = {
        extra: [text for name in names for text in optional.get(name.lower(), ())]
        for extra, names in table.get("extras", {}).items()
    }
    return fields | {"install_requires": required, "extras_require": extras}


def located(choice: dict[str, Any]) -> str | None:
    """The URL or path that a table names. uv's [tool.uv.sources] uses the same keys."""
    if "git" not in choice:
        return choice.get("url") or choice.get("path")
    repository = re.sub(r"^(\w+@[^/:]+):", r"ssh://\1/", choice["git"]).removeprefix("git+")
    ref = next((f"@{choice[name]}" for name in ("rev", "tag", "branch") if name in choice), "")
    return f"git+{repository}{ref}" + (f"#subdirectory={choice['subdirectory']}" if "subdirectory" in choice else "")


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _requirement(name: str, choice: dict[str, Any]) -> str:
    extras = f"[{','.join(choice['extras'])}]" if choice.get("extras") else ""
    source = located(choice)
    markers = [f"({choice['markers']})"] if "markers" in choice else []
    markers += [f'sys_platform == "{choice["platform"]}"'] if "platform" in choice else []
    for operator, version in re.findall(r"([<>=!~]+)([^,]+)", _specifier(choice.get("python", "*"))):
        markers.append(f'python_{"full_" * (version.count(".") > 1)}version {operator} "{version}"')
    text = f"{name}{extras} @ {source}" if source else name + extras + _specifier(choice.get("version", "*"))
    return f"{text} ; {' and '.join(markers)}" if markers else text


def _specifier(constraint: str) -> str:
    """The standard has no `or`, so of several alternatives the last, and newest, is taken."""
    clauses = []
    for operator, version in re.findall(r"([<>=!~^]*)\s*([\w.*+!-]+)", constraint.rpartition("|")[2]):
        if operator in ("^", "~"):
            parts = key(re.split(r"[^\d.]", version)[0])
            first_nonzero = next((place for place, part in enumerate(parts) if part), len(parts) - 1)
            raised = first_nonzero if operator == "^" else min(1, len(parts) - 1)
            clauses += [f">={version}", "<" + ".".join(map(str, (*parts[:raised], parts[raised] + 1)))]
        elif version != "*":
            clauses.append(("==" if operator in ("", "=") else operator) + version)
    return ",".join(clauses)
