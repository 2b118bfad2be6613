"""Writes a command, or a change of a variable, so that it can be pasted into one shell."""

import re
from typing import NamedTuple

_VARIABLE = re.compile(r"\$([A-Z_]+)")
_PLAIN = re.compile(r"[\w./:=+-]+", re.ASCII)


class Shell(NamedTuple):
    """In a value, `$NAME` stands for a variable. Values come from symptom files, and never hold a log's free text."""

    name: str
    assignment: str
    removal: str
    reference: str
    separator: str
    quote: str

    def word(self, text: str) -> str:
        if "$" in text:
            return f'"{self._expanded(text)}"'
        return text if _PLAIN.fullmatch(text) else f"{self.quote}{text}{self.quote}"

    def command(self, *words: str) -> str:
        return " ".join(map(self.word, words))

    def set(self, name: str, value: str) -> str:
        return self.assignment.format(name=name, word=self.word(value), text=self._expanded(value))

    def prepend(self, name: str, folder: str) -> str:
        if self.name == "sh":
            # An empty entry would stand for the current folder.
            return f'export {name}="{folder}${{{name}:+:${name}}}"'
        return self.set(name, f"{folder}{self.separator}${name}")

    def unset(self, name: str) -> str:
        return self.removal.format(name=name)

    def _expanded(self, text: str) -> str:
        return _VARIABLE.sub(self.reference, text)


POSIX = Shell("sh", "export {name}={word}", "unset {name}", r"$\1", ":", "'")
CMD = Shell("cmd", 'set "{name}={text}"', 'set "{name}="', r"%\1%", ";", '"')
POWERSHELL = Shell("PowerShell", '$env:{name} = "{text}"', "$env:{name} = $null", r"${env:\1}", ";", "'")
