"""Compiles what build.json names, and links any `program`. Importing torch would take longer than most of that."""

import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

from setuptools import setup

asked = json.loads(Path("build.json").read_text())
torch = Path(importlib.util.find_spec("torch").origin).parent


def compile_one(source):
    target = "-arch=sm_" + os.environ["TORCH_CUDA_ARCH_LIST"].replace(".", "")
    compiler = [os.environ["PYTORCH_NVCC"], target] if source.endswith(".cu") else [os.environ["CXX"]]
    return subprocess.call([*compiler, "-std=c++17", f"-I{torch}/include", "-c", source, "-o", f"{source}.o"])


def link(source, program):
    text, libraries = Path(source).read_text(), ["-lc10"]
    if source.endswith(".cu"):
        libraries += ["-lcudart_static", "-ldl", "-lrt", "-lpthread"]
    if "<ATen/" in text or "<TH" in text:
        libraries += ["-ltorch_cpu"]
    if "<THC/" in text:
        cublas = next(torch.parent.glob("nvidia/*/lib/libcublas.so.*"))
        libraries += ["-Wl,--no-as-needed", "-lc10_cuda", "-ltorch_cuda", cublas, f"-Wl,-rpath,{cublas.parent}"]
    folders = [f"-L{torch}/lib", f"-Wl,-rpath,{torch}/lib,--allow-shlib-undefined"]
    subprocess.run([os.environ["CXX"], f"{source}.o", *folders, *libraries, "-o", program], check=True)


failed = [source for source in asked["sources"] if compile_one(source)]
if failed:
    sys.exit(f"failed: {' '.join(failed)}")
if asked["program"]:
    link(*asked["sources"], asked["program"])
setup(name="specimen", version="1", py_modules=[])
