from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(name="old_shift", ext_modules=[CUDAExtension("old_shift", ["shift.cu"])], cmdclass={"build_ext": BuildExtension})
