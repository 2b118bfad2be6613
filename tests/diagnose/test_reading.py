"""A log gives the same finding however it was saved, and nothing in a log can crash the reader."""

import codecs
import random
import textwrap
import tracemalloc

import pytest

from cudaenv.base.errors import InputError
from cudaenv.diagnose import diagnose_file, first_error, text
from cudaenv.diagnose.pattern import Pattern

LINES = [
    "running build_ext",
    "[1/2] nvcc -I/env/lib/python3.12/site-packages/torch/include -I/usr/local/cuda/include -c /src/ext/csrc/scan.cu",
    "FAILED: /src/ext/build/scan.o",
    "/src/ext/csrc/kernels/attention/reduction/scan_forward.cu:28:5: error: cannot convert "
    "\u2018const at::DeprecatedTypeProperties\u2019 to \u2018c10::ScalarType\u2019",
    "ninja: build stopped: subcommand failed.",
]
LOG = "\n".join(LINES) + "\n"


def prefixed(prefix, lines=LINES):
    return "".join(f"{prefix}{line}\n" for line in lines)


def split_at(width):
    return [line[start : start + width] for line in LINES for start in range(0, len(line), width)]


SAME_LINES = {
    "utf-8-bom": LOG.encode("utf-8-sig"),
    "utf-16": LOG.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + LOG.encode("utf-16-be"),
    "utf-16-no-bom": LOG.encode("utf-16-le"),
    "crlf": LOG.replace("\n", "\r\n"),
    "colour": LOG.replace("error:", "\x1b[01;31m\x1b[Kerror:\x1b[m\x1b[K").replace(" to ", " \x1b[1mto\x1b[0m "),
    "progress-bar": "10%\r50%\r" + LOG,
    "web-page": LOG.replace(" ", "\xa0"),
    "pip": prefixed("      "),
    "github": prefixed("2026-01-05T10:11:12.1234567Z       "),
    "gh-cli": prefixed("build\tRun pip\t2026-01-05T10:11:12.1234567Z "),
    "jenkins": prefixed("[2026-01-05T10:11:12.123Z] "),
    "docker": prefixed("#12 34.56   "),
    "msbuild": prefixed("3>"),
    "markdown": prefixed("> "),
}


@pytest.mark.parametrize("form", SAME_LINES)
def test_saved_forms_give_the_same_line_and_quote(form, diagnose):
    (finding,) = diagnose(SAME_LINES[form])
    assert (finding.cause, finding.line, finding.quote) == ("source-incompatible", 4, LINES[3])


@pytest.mark.parametrize("code_page", ["cp1252", "cp437"])
def test_quotes_in_the_wrong_code_page(code_page, diagnose):
    garbled = LOG.encode().decode(code_page, "replace").encode("utf-16")
    assert "tensor.type()" in diagnose(garbled)[0].explanation


@pytest.mark.parametrize("margin", ["", "      ", "2026-01-05T10:11:12.1234567Z "])
def test_lines_wrapped_at_any_width(margin, diagnose):
    for width in range(50, 110, 3):
        between_words = [part for line in LINES for part in textwrap.wrap(line, width + 20)]
        for lines in (split_at(width), between_words):
            findings = diagnose(prefixed(margin, lines))
            assert ["tensor.type()" in each.explanation for each in findings] == [True], lines


def test_a_message_across_two_blocks_keeps_its_line(diagnose, monkeypatch):
    monkeypatch.setattr(text, "BLOCK_CHARS", 5000)
    message = "The detected CUDA version (11.2) mismatches the version that was used to compile\nPyTorch (10.2)"
    for before in (*range(494, 503), 3000):
        (finding,) = diagnose("copying x\n" * before + message)
        assert (finding.line, "CUDA 10.2" in finding.explanation) == (before + 1, True)


def test_one_giant_line_in_bounded_memory(save):
    path = save("x" * 20 * text.BLOCK_CHARS + " nvcc fatal : Unsupported gpu architecture 'compute_89' " + "y" * 9000)
    tracemalloc.start()
    (finding,) = diagnose_file(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < path.stat().st_size
    assert finding.line == 1
    assert "compute_89" in finding.quote
    assert len(finding.quote) <= text.QUOTE_CHARS


@pytest.mark.parametrize("padding", [0, 130, 280, 1000])
def test_quotes_hold_no_credentials(padding, diagnose, save):
    url = "https://ann:hunter2secret@mirror.example/x?token=tok3nvalue"
    log = f"{url} {'-' * padding} RuntimeError: Not compiled with GPU support {'-' * padding} {url}"
    shown = diagnose(log)[0].quote + first_error(save(log))
    assert "Not compiled" in shown
    assert not any(part in shown for part in ("hunter", "secret", "tok3n"))


def test_a_wrapped_url_is_redacted_too(diagnose):
    url = "https://ann:hunter2secret@mirror.example/x"
    for padding in range(50, 80):
        line = f"{'-' * padding} {url} Not compiled with GPU support {url} {'-' * 80}"
        (finding,) = diagnose("\n".join(line[start : start + 80] for start in range(0, len(line), 80)))
        assert not any(part in finding.quote for part in ("ann:", "hun", "ret@")), finding.quote


def test_mangled_logs_never_crash(diagnose, save):
    chance = random.Random(0)
    debris = [
        b"\0",
        b"\xff\xfe",
        b"\x1b[",
        b"\x1b]0;",
        b"\r",
        b"\n" * 50,
        b"error: ",
        b"{name}",
        b"RTX 9999",
        b"\xe2",
    ]
    for _ in range(60):
        log = bytearray(LOG.encode())
        for _ in range(chance.randint(1, 12)):
            at = chance.randrange(len(log) + 1)
            log[at : at + chance.randint(0, 9)] = chance.choice([*debris, chance.randbytes(30)])
        for finding in diagnose(bytes(log)):
            assert 1 <= finding.line <= log.count(b"\n") + 1
            assert finding.quote.isprintable()
        assert len(first_error(save(bytes(log)))) <= text.QUOTE_CHARS


def test_binary_junk_has_no_finding(diagnose):
    assert diagnose(random.Random(0).randbytes(200_000)) == []


@pytest.mark.parametrize("name", ["absent.log", "."])
def test_an_unreadable_path_is_bad_input(name, tmp_path):
    with pytest.raises(InputError, match="Can't read"):
        diagnose_file(tmp_path / name)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("colou?rs? differ", "color differ"),
        ("(?:gcc|clang) failed", "clang failed"),
        ("left|right", "right"),
        (r"\bword\b", "a word"),
        ("(?:very )?(?:big|(?P<size>small|tiny)) (?!cat)dog", "tiny dog"),
        ("(?i)fatal", "FATAL"),
        ("(?<!abc|def)ghi(?:jkl){0,2}", "ghi"),
    ],
)
def test_skipping_blocks_by_their_words_loses_no_match(source, message):
    assert next(Pattern(source).matches(text.Block(message)), None)


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (
            "error: subprocess-exited-with-error\nk.cu(1): warning: error-prone\n"
            "k.cu(2): error: expected a type\n"
            "k.cu(3): error: later\nRuntimeError: Error compiling objects for extension\n",
            "k.cu(2): error: expected a type",
        ),
        (
            "subprocess.CalledProcessError: ninja failed\nRuntimeError: Error building extension 'x'\n"
            "ld: cannot find -lmine\ncollect2: error: ld returned 1 exit status\n",
            "ld: cannot find -lmine",
        ),
        (
            "CMake Error at CMakeLists.txt:3 (message):\n  No Eigen\n-- Configuring incomplete\n",
            "CMake Error at CMakeLists.txt:3 (message): No Eigen",
        ),
        (
            "Traceback:\n    raise KeyError(name)\nKeyError: 'HOME'\nerror: metadata-generation-failed\n",
            "KeyError: 'HOME'",
        ),
        ("error: command 'nvcc' failed with exit code 1\n", "error: command 'nvcc' failed with exit code 1"),
        ("g++ -Werror=format -c error.cpp\nSuccessfully built ext\n", ""),
    ],
)
def test_first_error_is_the_one_under_the_noise(log, expected, save):
    assert first_error(save(log)) == expected
