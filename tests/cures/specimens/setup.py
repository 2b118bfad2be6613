"""Builds the specimens that build.json names, as programs. Importing torch would take longer than most of them."""

import importlib.util
import json
import os
import subprocess
from pathlib import Path

from setuptools import setup

asked = json.loads(Path("build.json").read_text())
torch = Path(importlib.util.find_spec("torch").origin).parent
source = Path(asked["source"])
made = Path(asked["program"] + ".o")
target = "-arch=sm_" + os.environ["TORCH_CUDA_ARCH_LIST"].replace(".", "")
compiler = [os.environ["PYTORCH_NVCC"], target] if source.suffix == ".cu" else [os.environ["CXX"]]
flags = ["-std=c++17", f"-I{torch}/include", *["-DMENDED"] * asked["mended"]]
subprocess.run([*compiler, *flags, "-c", source, "-o", made], check=True)
cublas = sorted(torch.parent.glob("nvidia/*/lib/libcublas.so.*"))
libraries = [f"-L{torch}/lib", f"-Wl,-rpath,{torch}/lib,--allow-shlib-undefined", "-lc10"]
libraries += [f"-Wl,-rpath,{library.parent}" for library in cublas]
libraries += ["-ltorch_cpu"] * ("<ATen/" in source.read_text() or "<TH/" in source.read_text())
libraries += ["-Wl,--no-as-needed", "-lc10_cuda", "-ltorch_cuda", "-ltorch_cpu", *cublas] * (
    "<THC/" in source.read_text()
)
runtime = ["-lcudart_static", "-ldl", "-lrt", "-lpthread"] * (source.suffix == ".cu")
subprocess.run([os.environ["CXX"], made, *runtime, *libraries, "-o", asked["program"]], check=True)
setup(name="specimen", version="1", py_modules=[])
