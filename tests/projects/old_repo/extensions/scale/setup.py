from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(
    name="old_scale",
    version="0.1",
    packages=["old_scale"],
    install_requires=["torch==1.12.1"],
    ext_modules=[CUDAExtension("old_scale._C", ["scale.cu"])],
    cmdclass={"build_ext": BuildExtension},
)
