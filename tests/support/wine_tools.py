"""Stand-ins for vswhere, cl, link and nvcc, run by Windows' Python under Wine.

Each call is recorded. mingw does the compiling, as C, so a header or a macro that doesn't arrive fails the build.
"""

import _winapi
import ctypes
import itertools
import json
import os
import re
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def unix(path):
    convert = ctypes.WinDLL("kernel32").wine_get_unix_file_name
    convert.restype = ctypes.c_char_p
    return (convert(str(Path(path).absolute())) or b"/nowhere").decode()


def mingw(*args, linked=()):
    """Wine can start a Linux program, but can't wait for it. Returns the files that it read.

    To mingw, an #include of Z:/a/b.h is a relative path, so each file in `linked` gets a link of that name.
    """
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        steps = [["cd", unix(folder)], ["export", "PATH=/usr/bin", "TMPDIR=."]]
        for file in linked:
            steps += [["mkdir", "-p", file.rpartition("/")[0]], ["ln", "-s", unix(file), file]]
        steps.append(["x86_64-w64-mingw32-gcc", "-I.", "-MMD", "-MF", "rule", *args])
        (folder / "script").write_bytes(f"{'; '.join(map(shlex.join, steps))} >said 2>&1 || >failed; >done".encode())
        line = subprocess.list2cmdline([r"Z:\bin\sh", unix(folder / "script")])
        _winapi.CreateProcess(r"Z:\bin\sh", line, None, None, False, 0, None, None, subprocess.STARTUPINFO())
        while not (folder / "done").exists():
            time.sleep(0.05)
        if (folder / "failed").exists():
            sys.exit((folder / "said").read_text(encoding="utf-8"))
        rule = (folder / "rule").read_text(encoding="utf-8") if (folder / "rule").exists() else ":"
        names = re.findall(r"(?:\\.|[^\s\\])+", rule.partition(":")[2])
        return ["Z:" + name.replace("\\", "").removeprefix("Z:") for name in names]


def values(args, pattern):
    return [found[1] for arg in args if (found := re.fullmatch(pattern, arg))]


def after(args, option):
    return [value for name, value in itertools.pairwise(args) if name == option]


def compile_c(args, source, output, forced, *more):
    folders = [*values(args, "[-/]I(.+)"), *os.environ["INCLUDE"].split(";")]
    options = [f"-I{unix(folder)}" for folder in folders] + [f"-D{macro}" for macro in values(args, "[-/]D(.+)")]
    options += [word for header in forced for word in ("-include", header)]
    wrappers = "".join(file.read_text(encoding="utf-8") for file in Path(folders[0]).glob("ATen/*.h"))
    linked = re.findall(r'#include "(Z:.*)"', wrappers)
    # MSVC has no #include_next, and -pedantic-errors refuses it.
    return mingw("-c", "-pedantic-errors", *options, *more, "-x", "c", unix(source), "-o", unix(output), linked=linked)


def vswhere(args):
    sys.stdout.buffer.write(os.environ.get("STUDIOS", "").replace(";", "\r\n").encode())


def cl(args):
    version = Path(sys.argv[0]).parents[3].name.replace("14.", "19.", 1)
    if "/nologo" not in args:
        print(f"Microsoft (R) C/C++ Optimizing Compiler Version {version} for x64", file=sys.stderr)
    if refused := values(args, "([-/]W[a-z].*)"):
        sys.exit(f"cl : Command line error D8021 : invalid numeric argument '{refused[0]}'")
    for source in values(args, r"(?:/T[cp]|(?![-/]))(.+\.(?:c|cpp))"):
        read = compile_c(args, source, values(args, "/Fo(.+)")[0], values(args, "/FI(.+)"))
        for folder in after(args, "/sourceDependencies"):
            report = {"Data": {"Source": read[0].lower(), "Includes": [name.lower() for name in read[1:]]}}
            Path(folder, f"{Path(source).name}.json").write_text(json.dumps(report))


def link(args):
    folders = [*values(args, "/LIBPATH:(.+)"), *os.environ["LIB"].split(";")]
    names = [*values(args, r"(?!/)(.+\.lib)"), "python311.lib"]
    libraries = [next(file for folder in folders if (file := Path(folder, name)).is_file()) for name in names]
    objects = values(args, r"(?!/)(.+\.o(?:bj)?)")
    mingw("-shared", *map(unix, [*objects, *libraries]), "-o", unix(values(args, "/(?:OUT|out):(.+)")[0]))


def nvcc(args):
    if "--version" in args:
        return print("Cuda compilation tools, release 13.0, V13.0.88")
    if "--dryrun" in args:
        return sys.stdout.buffer.write(f"#$ _HERE_={Path(sys.argv[0]).parent}\n".encode())
    if not (host := shutil.which("cl.exe")):
        sys.exit("nvcc fatal   : Cannot find compiler 'cl.exe' in PATH")
    if "--use-local-env" not in args and not Path(host, *[".."] * 8, "VC/Auxiliary/Build/vcvars64.bat").is_file():
        sys.exit("nvcc fatal   : Microsoft Visual Studio configuration file 'vcvars64.bat' could not be found")
    subprocess.run([host, "/nologo", "/c", "/DFROM_NVCC"], env=os.environ | {"_HERE_": "."}, check=True)
    (source,) = values(args, r"(.+\.cu)")
    if Path(source).name == "trial.cu":
        return None
    # A fat binary with an empty entry for each target, where the real one would be.
    targets = map(int, values(args, r"-gencode=.*code=sm_(\d+)"))
    entries = b"".join(struct.pack("<H2xIQ12xI8xQ16x", 2, 64, 0, target, 0) for target in targets)
    code = ",".join(map(str, struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(entries)) + entries))
    section = f'-DGPU_CODE=__attribute__((used, section(".nv_fatb"))) static unsigned char code[] = {{{code}}};'
    read = compile_c(args, source, after(args, "-o")[0], after(args, "-include"), section)
    for rule in after(args, "-MF"):
        names = [name.replace(" ", r"\ ") for name in read]
        Path(rule).write_bytes(" ".join([Path(after(args, "-o")[0]).name, ":", *names]).encode())
    return None


def main(tool, calls):
    args = sys.argv[1:]
    if tool == "nvcc":
        args = [*os.environ.get("NVCC_PREPEND_FLAGS", "").split(), *args]
    record = {"tool": tool, "program": sys.argv[0], "args": args, "cl": shutil.which("cl.exe")}
    Path(calls, f"{time.time_ns()}-{os.getpid()}.json").write_text(json.dumps(record))
    globals()[tool](args)
