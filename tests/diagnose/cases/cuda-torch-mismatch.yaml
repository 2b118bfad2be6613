- "nvlink fatal   : Input file 'k.o' newer than toolkit (126 vs 124)"
- "ptxas k.ptx, line 9; fatal   : Unsupported .version 8.4; current version is '8.1'"
- "nvcc fatal   : Unknown option '-generate-dependencies-with-compile'"
- |
  CMake Error at torch/share/cmake/Caffe2/public/cuda.cmake:80 (message):
    PyTorch requires CUDA 12.1 or above.
- 'Exception: Installed CUDA version 11.1 does not match the version torch was compiled with 10.2, unable to compile'
- 'C:/env/torch/include/ATen/cuda/Exceptions.h(54): error C2373: ''cusparseGetErrorString'': redefinition; different type modifiers'
- 'Warning: Cuda extensions are being compiled with a version of Cuda that does not match the version used to compile Pytorch binaries.'
- 'ImportError: /env/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister'
- |
  RuntimeError:
  The detected CUDA version (12.4) mismatches the version that was used to compile
  PyTorch (11.8). Please make sure to use the same CUDA versions.
- |
  RuntimeError: ('The detected CUDA version (%s) mismatches the version that was used to compilePyTorch (%s). Please make sure to use the same CUDA versions.', '12.8', '13.0')
- |
  File "/tmp/pip-build-env-ab12/overlay/lib/python3.12/site-packages/torch/utils/cpp_extension.py", line 500, in _check_cuda_version
  RuntimeError: The detected CUDA version (11.8) mismatches the version that was used to compile
- "RuntimeError: Cuda extensions are being compiled with a version of Cuda that does not match the version used to compile Pytorch binaries."
- "RuntimeError: Detected that PyTorch and torchvision were compiled with different CUDA major versions."
- "  Found two conflicting CUDA versions:"
- "ImportError: /env/nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12"
- "ImportError: /src/ext/_C.so: undefined symbol: __cudaPopCallConfiguration"
- 'RuntimeError: The detected CUDA version (12.1) mismatches the version that was used to compile'
- 'RuntimeError: nvcc 12.4 does not match the CUDA 11.8 of this torch'
- '  FindCUDA says CUDA version is 11.5 (usually determined by nvcc), but the CUDA headers say the version is 12.1.'
- 'OSError: libcublas.so.11: undefined symbol: cublasLtGetStatusString, version libcublasLt.so.11'
- 'RuntimeError: cuDNN version incompatibility: PyTorch was compiled against (9, 1, 0) but found runtime version (8, 9, 2).'
- 'RuntimeError: cuDNN error: CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH'
- 'ImportError: ext.so: undefined symbol: cudaSetupArgument'
- 'Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.'
