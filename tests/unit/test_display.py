"""Progress and help, as a terminal and a pipe show them."""

import os
import pty
import re
import subprocess
import sys
from concurrent.futures import Future
from types import SimpleNamespace

import pytest
from support.interface import flags

from cudaenv.base import progress, storage
from cudaenv.base.progress import Count
from cudaenv.cli import meter
from cudaenv.environment import downloads

WORK = """
import time
from cudaenv.base import progress
from cudaenv.cli import meter
progress.listen(meter.show_progress, meter.show_count)
for done in (0, 17):
    progress.count("a-package-with-a-very-long-name[bold]", done, 67)
    progress.count("torch", done * 10**7, 8 * 10**8, "bytes")
progress.note("halfway")
meter.end_progress()
"""


def on_terminal(**env):
    ours, theirs = pty.openpty()
    variables = {name: value for name, value in os.environ.items() if name not in ("CI", "NO_COLOR")}
    result = subprocess.run(
        [sys.executable, "-c", WORK],
        env=variables | {"TERM": "xterm"} | env,
        stdout=subprocess.PIPE,
        stderr=theirs,
        check=True,
    )
    os.write(theirs, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(ours, 2**16)
    os.close(ours)
    os.close(theirs)
    assert not result.stdout
    return shown[:-1].decode()


@pytest.mark.parametrize("columns", [45, 120])
def test_a_terminal_gets_each_count_and_its_time_left(columns):
    shown = on_terminal(COLUMNS=str(columns), NO_COLOR="1")
    assert not re.search(r"\x1b\[[\d;]*3\d[\d;]*m", shown)
    lines = re.split(r"[\r\n]+", re.sub(r"\x1b\[[\d;?]*\w", "", shown))
    assert max(map(len, lines)) <= columns
    for count in ("17/67 files", "170/800 MB"):
        assert any(count in line and "left" in line for line in lines)


def test_ci_gets_plain_lines_even_on_a_terminal():
    assert "\x1b" not in on_terminal(CI="true")


def test_a_pipe_gets_a_line_now_and_then(monkeypatch, capsys):
    shown = meter.Meter()
    for moment, done in ((1000, 0), (1010, 1), (1040, 4)):
        monkeypatch.setattr(meter.time, "monotonic", lambda moment=moment: moment)
        shown.count("ext", Count("ext", done, 10, "files"))
    assert capsys.readouterr().err.splitlines() == ["  ext: 0/10 files, 0:00", "  ext: 4/10 files, 0:40, 1:00 left"]


def test_the_time_left_goes_by_the_work_done_and_not_by_its_preparation(monkeypatch, capsys):
    shown = meter.Meter()
    for moment, done, total, share in ((1000, 0, None, 0), (1060, 0, 60, 0), (1160, 3, 60, 0.25)):
        monkeypatch.setattr(meter.time, "monotonic", lambda moment=moment: moment)
        shown.count("ext", Count("ext", done, total, "files", share))
    assert capsys.readouterr().err.splitlines()[-1] == "  ext: 3/60 files, 2:40, 5:00 left"


def test_a_time_left_that_has_passed_is_no_longer_shown(monkeypatch, capsys):
    shown = meter.Meter()
    for moment, done in ((1000, 0), (1040, 4), (1080, 4)):
        monkeypatch.setattr(meter.time, "monotonic", lambda moment=moment: moment)
        shown.count("ext", Count("ext", done, 5, "files"))
    assert capsys.readouterr().err.splitlines()[1:] == ["  ext: 4/5 files, 0:40, 0:10 left", "  ext: 4/5 files, 1:20"]


def test_the_bytes_unpacked_never_fall_when_a_folder_is_missed(monkeypatch):
    arriving, counts = storage.section("uv") / ".tmp1", []

    def installer():
        arriving.mkdir()
        (arriving / "module.so").write_bytes(bytes(500))
        yield False
        arriving.rename(arriving.with_name("in-transit"))
        yield False
        yield True

    steps = installer()
    monkeypatch.setattr(progress, "count", lambda _name, done, *_: counts.append(done))
    downloads._count(SimpleNamespace(conda=()), (), Future(), SimpleNamespace(wait=lambda _: next(steps)))
    assert counts == [500, 500]


@pytest.mark.parametrize("command", flags())
def test_each_command_s_help_has_an_example_and_whole_sentences(cli, command):
    text = cli(*command.split()[1:], "--help").out
    assert "Example: " in text
    assert not re.search(r"\w\.\.\.$", text.partition("\n\n")[2], re.MULTILINE)
