"""Each folder is a library whose answer() is 102, unless merging has changed its meaning."""

from pathlib import Path

from setuptools import Extension, setup
from torch.utils.cpp_extension import BuildExtension

RELOCATABLE = {"nvcc": ["-rdc=true"], "nvcc_dlink": ["-dlink"]}

modules = [
    Extension(
        folder.name,
        [*map(str, sorted(folder.glob("*.c*"))), "z_answer.cpp"],
        libraries=["cudart_static", "dl", "rt", "pthread"] if any(folder.glob("*.cu")) else [],
        extra_compile_args=dict(RELOCATABLE) if folder.name == "relocatable" else {},
    )
    for folder in sorted({source.parent for source in Path().glob("*/a.c*")})
]
setup(name="hazards", ext_modules=modules, packages=[], cmdclass={"build_ext": BuildExtension})
