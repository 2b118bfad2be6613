"""A Windows machine: the Wine of `.ci/services/wine start`, a Visual Studio of stand-ins, and a mirror."""

import io
import json
import os
import subprocess
import tempfile
import zipfile
from pathlib import Path

from cudaenv.environment import msvc
from cudaenv.environment.windows import program
from support.command import Cudaenv, Running
from support.mirror import Mirror
from support.packages import Distribution, conda_package, wheel, write_files

TOOLSETS = ("14.29.30133", "14.44.35207", "14.50.35717")
VCVARSALL = r"""@echo off
set "VCToolsInstallDir={root}\VC\Tools\MSVC\%3\"
set "PATH=%VCToolsInstallDir%bin\Hostx64\x64;%PATH%"
set "INCLUDE=%VCToolsInstallDir%include"
set "LIB=%VCToolsInstallDir%lib\x64"
set VSCMD_ARG_TGT_ARCH=x64
"""


def dos(path):
    return "Z:" + str(path).replace("/", "\\")


class Machine:
    def __init__(self, service, folder):
        self.service, self.folder, self.python = service, folder, service / "python/python.exe"
        self.studio = folder / "Microsoft Visual Studio/2022/BuildTools"
        (folder / "calls").mkdir()
        self.mirror = Mirror()
        self.variables = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(service / "prefix"),
            "WINEDEBUG": "-all",
            "CUDAENV_CACHE_DIR": dos(folder / "cache"),
            "STUDIOS": dos(self.studio),
            **self.mirror.variables(),
        }
        self._install_visual_studio()
        self._stock_mirror()
        # Wine's own services would otherwise start with every command, and hold its output open.
        for command in (["wineserver", "--persistent=600"], ["wine", "cmd", "/c", "exit"]):
            subprocess.run(command, env=self.variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def stand_in(self, tool):
        code = f"import sys; sys.path.append({dos(Path(__file__).parent)!a}); import wine_tools"
        return program(dos(self.python), f"{code}; wine_tools.main({tool!a}, {dos(self.folder / 'calls')!a})")

    def _install_visual_studio(self):
        installer = self.service / "prefix/drive_c/Program Files (x86)/Microsoft Visual Studio/Installer"
        write_files(installer, {"vswhere.exe": self.stand_in("vswhere")})
        script = VCVARSALL.format(root=dos(self.studio)).replace("\n", "\r\n")
        write_files(self.studio / "VC/Auxiliary/Build", {"vcvarsall.bat": script, "vcvars64.bat": ""})
        for toolset in TOOLSETS:
            compiler = self.studio / "VC/Tools/MSVC" / toolset / msvc.COMPILER
            write_files(compiler.parent, {f"{tool}.exe": self.stand_in(tool) for tool in ("cl", "link")})

    def _stock_mirror(self):
        """Python, setuptools and ninja are the real ones."""
        self.mirror.remove(r"/win-64/(python-|ninja-|cuda-(nvcc-impl|cudart-dev)-13\.0)|/(setuptools|wheel)/")
        self.mirror.add(
            conda_package("python", "3.11.1", "win-64", files=_python(self.python.parent), build="0_cpython")
        )
        (setuptools,), (ninja,) = (self.service.glob(f"wheels/{name}-*") for name in ("setuptools", "ninja"))
        # A module of that name would hide the one inside setuptools.
        self.mirror.add(wheel("wheel", "0.45.0", files={"wheel.txt": ""}))
        self.mirror.add(Distribution("setuptools", setuptools.name, setuptools.read_bytes()))
        with zipfile.ZipFile(ninja) as archive:
            files = {"Library/bin/ninja.exe": archive.read(next(n for n in archive.namelist() if n.endswith(".exe")))}
        self.mirror.add(conda_package("ninja", "1.0", "win-64", files=files))
        for name, files in (("nvcc-impl", {"bin/nvcc.exe": self.stand_in("nvcc")}), ("cudart-dev", _runtime())):
            files = {f"Library/{path}": content for path, content in files.items()}
            self.mirror.add(
                conda_package(f"cuda-{name}", "13.0.0", "win-64", depends=["cuda-version 13.0.*"], files=files)
            )
        torch = {
            "torch/__init__.py": "from . import version\n__version__ = '2.11.0+cu130'\n",
            "torch/version.py": "cuda = '13.0'\n",
            "torch/include/ATen/ATen.h": "#define IN_TORCH 1\n",
        }
        self.mirror.add(wheel("torch", "2.11.0+cu130", tag="py3-none-win_amd64", files=torch), index="whl/cu130")

    def calls(self):
        """What the stand-ins have been asked since the last look."""
        files = sorted((self.folder / "calls").iterdir())
        found = [json.loads(file.read_bytes()) for file in files]
        for file in files:
            file.unlink()
        return [call for call in found if call["tool"] != "vswhere"]

    def start(self, *command, cwd=None, env=None):
        return Running(
            ["wine", *map(str, command)],
            cwd=cwd or self.folder,
            env=self.variables | {name: str(value) for name, value in (env or {}).items()},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )

    def cudaenv(self, folder):
        return _WindowsCudaenv(self, folder)


class _WindowsCudaenv(Cudaenv):
    def __init__(self, machine, folder):
        super().__init__(folder)
        self.machine = machine

    def start(self, *args, cwd=None, env=None):
        return self.machine.start(self.machine.python, "-m", "cudaenv", *args, cwd=cwd or self.folder, env=env)


def _python(root):
    """Wine is slow with each file, so the standard library goes into the archive that Python looks for first."""
    library = io.BytesIO()
    with zipfile.ZipFile(library, "w") as archive:
        for code in root.glob("Lib/**/__pycache__/*.cpython-311.pyc"):
            name = code.parents[1].relative_to(root / "Lib") / code.name.replace(".cpython-311", "")
            if name.parts[0] not in ("site-packages", "test", "idlelib", "tkinter", "lib2to3", "pydoc_data"):
                archive.write(code, name)
    patterns = ("python.exe", "python3*.dll", "vcruntime140.dll", "zlib.dll", "libs/python3*.lib", "include/**/*.h")
    patterns += ("DLLs/*.pyd", "Library/bin/ffi*.dll", "Library/bin/libexpat.dll")
    files = {str(file.relative_to(root)): file.read_bytes() for pattern in patterns for file in root.glob(pattern)}
    return files | {"python311.zip": library.getvalue(), "Lib/site-packages/README.txt": ""}


def _runtime():
    """A DLL with its import library, laid out as CUDA 13's."""
    with tempfile.TemporaryDirectory() as folder:
        command = "x86_64-w64-mingw32-gcc -shared -o cudart64_13.dll -Wl,--out-implib,cudart.lib -x c -"
        source = b"__declspec(dllexport) int runtime_version(void) { return 13000; }"
        subprocess.run(command.split(), input=source, cwd=folder, check=True)
        return {
            "include/cuda_runtime.h": "int runtime_version(void);\n",
            "bin/x64/cudart64_13.dll": Path(folder, "cudart64_13.dll").read_bytes(),
            "lib/cudart.lib": Path(folder, "cudart.lib").read_bytes(),
        }
