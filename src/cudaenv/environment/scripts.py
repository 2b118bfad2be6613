"""An activation as scripts for activate.d and deactivate.d. The second gives back what the first replaced."""

import re
import shlex
from pathlib import Path

from cudaenv.environment.prefix import Activation, Prefix

Scripts = tuple[str, str]
_SAVED = "_CUDAENV_SAVED_"


def write(prefix: Prefix, suffix: str, scripts: Scripts, encoding: str = "utf-8") -> None:
    for folder, script in zip(("activate.d", "deactivate.d"), scripts, strict=True):
        file = Path(prefix.path, "etc/conda", folder, f"zz-cudaenv{suffix}")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(script, encoding=encoding)


def _joined(activate: list[str], deactivate: list[str]) -> Scripts:
    return "\n".join(activate) + "\n", "\n".join(deactivate) + "\n"


def for_sh(activation: Activation) -> Scripts:
    extra_path = shlex.quote(":".join(activation.path) + ":")
    activate, deactivate = [], []
    for name in (*activation.variables, *activation.unset):
        saved = _SAVED + name
        change = (
            f"export {name}={shlex.quote(activation.variables[name])}"
            if name in activation.variables
            else f"unset {name}"
        )
        activate.append(f'if [ -n "${{{name}+x}}" ]; then export {saved}="${name}"; fi; {change}')
        deactivate.append(
            f'if [ -n "${{{saved}+x}}" ]; then export {name}="${saved}"; unset {saved}; else unset {name}; fi'
        )
    activate.append(f'export PATH={extra_path}"$PATH"')
    deactivate.append(
        f'case "$PATH" in *{extra_path}*) export PATH="${{PATH%%{extra_path}*}}${{PATH#*{extra_path}}}";; esac'
    )
    return _joined(activate, deactivate)


def for_cmd(activation: Activation) -> Scripts:
    values = dict.fromkeys(activation.unset, "") | activation.variables
    extra_path = _batch_text(";".join(activation.path) + ";")
    activate, deactivate = [], []
    for name, value in values.items():
        saved = _SAVED + name
        activate += [f'@set "{saved}=%{name}%"', f'@set "{name}={_batch_text(value)}"']
        deactivate += [f'@set "{name}=%{saved}%"', f'@set "{saved}="']
    activate.append(f'@set "PATH={extra_path}%PATH%"')
    deactivate.append(f'@set "PATH=%PATH:{extra_path}=%"')
    return _joined(_read_as_utf8(activate), _read_as_utf8(deactivate))


def _batch_text(value: str) -> str:
    """For use inside `set "NAME=..."`. Each quote in the value ends or resumes the quoting, and a line ends it all."""
    parts = re.sub(r"[\r\n]+", " ", value).replace("%", "%%").split('"')
    return '"'.join(re.sub(r"[&|<>^]", r"^\g<0>", part) if number % 2 else part for number, part in enumerate(parts))


def _read_as_utf8(lines: list[str]) -> list[str]:
    """cmd decodes each line by the console's code page."""
    if all(line.isascii() for line in lines):
        return lines
    chcp = r'"%SystemRoot%\System32\chcp.com"'
    return [
        f"""@for /f "tokens=2 delims=:." %%p in ('{chcp}') do @set "_CUDAENV_PAGE=%%p\"""",
        f"@{chcp} 65001 >nul",
        *lines,
        f"@{chcp} %_CUDAENV_PAGE% >nul",
        '@set "_CUDAENV_PAGE="',
    ]


def for_powershell(activation: Activation) -> Scripts:
    values = dict.fromkeys(activation.unset, "$null") | {
        name: _powershell_text(value) for name, value in activation.variables.items()
    }
    extra_path = _powershell_text(";".join(activation.path) + ";")
    activate, deactivate = [], []
    for name, value in values.items():
        activate.append(f"$env:{_SAVED}{name} = $env:{name}; $env:{name} = {value}")
        deactivate.append(f"$env:{name} = $env:{_SAVED}{name}; $env:{_SAVED}{name} = $null")
    activate.append(f"$env:PATH = {extra_path} + $env:PATH")
    deactivate.append(f"$env:PATH = $env:PATH.Replace({extra_path}, '')")
    return _joined(activate, deactivate)


def _powershell_text(value: str) -> str:
    """PowerShell takes the typographic single quotes for quotes too."""
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", value) + "'"
