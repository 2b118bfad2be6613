"""Each file is a library that answers 102, unless a header that it needs was left out."""

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CppExtension

modules = [
    CppExtension(name, [f"{name}.cpp"], extra_compile_args=["-O0", "-g0"]) for name in ("absolute", "bound", "pasted")
]
setup(name="lean", ext_modules=modules, packages=[], cmdclass={"build_ext": BuildExtension})
