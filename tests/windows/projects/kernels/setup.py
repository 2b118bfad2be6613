"""Finds the compilers as torch's builder does: a bare `cl` and PYTORCH_NVCC, both from a ninja file."""

import os
import subprocess
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

NINJA = """rule cuda
  command = {nvcc} -MD -MF $out.d {includes} -std c++14 -gencode arch=compute_50,code=sm_50 -c $in -o $out
rule host
  command = cl /nologo {includes} /std:c++14 -c $in /Fo$out
build kernel.obj: cuda {sources}/kernel.cu
build helper.obj: host {sources}/helper.cpp
"""


class Build(build_ext):
    def build_extension(self, extension):
        import torch

        folder, include = Path(self.build_temp), Path(torch.__file__).with_name("include")
        folder.mkdir(parents=True, exist_ok=True)
        sources = str(Path("src").absolute()).replace(":", "$:").replace(" ", "$ ")
        rules = NINJA.format(nvcc=os.environ["PYTORCH_NVCC"], includes=f'"-I{include}"', sources=sources)
        (folder / "build.ninja").write_text(rules)
        subprocess.run(["ninja", "-v"], cwd=folder, check=True)
        extension.include_dirs.append(str(include))
        extension.extra_objects += [str(folder / "kernel.obj"), str(folder / "helper.obj")]
        super().build_extension(extension)


setup(
    name="tiny-kernels",
    version="1.0",
    packages=["tiny_kernels"],
    ext_modules=[Extension("tiny_kernels._C", ["src/module.cpp"], libraries=["cudart"])],
    cmdclass={"build_ext": Build},
)
