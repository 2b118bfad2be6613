- "AttributeError: module 'torch._C' has no attribute '_cuda_setDevice'"
- "RuntimeError: torch.cuda.Stream requires CUDA support"
- "/env/torch/include/c10/cuda/CUDAMacros.h:9:10: fatal error: c10/cuda/impl/cuda_cmake_macros.h: No such file or directory"
- "/usr/bin/ld: cannot find -lc10_cuda: No such file or directory"
- "LINK : fatal error LNK1181: cannot open input file 'c10_cuda.lib'"
- |
  File "/env/torch/utils/cpp_extension.py", line 777, in _check_cuda_version
      torch_cuda_version = packaging.version.parse(torch.version.cuda)
  TypeError: expected string or bytes-like object
- 'RuntimeError: ext was built in CPU-only mode'
- 'RuntimeError: Detected that PyTorch and ext were compiled with different CUDA versions. PyTorch has CUDA version 10.1 and ext has CUDA version 0.0.'
- "AssertionError: Torch not compiled with CUDA enabled"
- "RuntimeError: Not compiled with CUDA support"
- "RuntimeError: nms is not compiled with GPU support"
- "RuntimeError: nms_impl: implementation for device cuda:0 not found."
- "NotImplementedError: Could not run 'torchvision::nms' with arguments from the 'CUDA' backend."
- "Could not run 'aten::empty_strided' with arguments from the 'CUDA' backend."
- 'RuntimeError: PyTorch is not linked with support for cuda devices'
- 'RuntimeError: Cannot initialize CUDA without ATen_cuda library.'
- 'RuntimeError: Tried to instantiate dummy base class Event'
- |
  major = torch.version.cuda.split(".")[0]
  AttributeError: 'NoneType' object has no attribute 'split'
- 'RuntimeError: ext was compiled without CUDA support'
- 'AssertionError: ConvolutionForwardGPU not implemented for CPU ONLY build.'
- 'RuntimeError: CUDA support was not enabled in this build'
- "AttributeError: module 'ext._C' has no attribute 'knn_cuda'"
- 'cextension.py:34: UserWarning: The installed version of ext was compiled without GPU support.'
- "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names."
- Ext is compiled to only use the CPU.
- 'NameError: name ''GpuIndex'' is not defined'
- 'AttributeError: module ''ext'' has no attribute ''GpuIndex'''
- 'RuntimeError: Distributed package doesn''t have NCCL built in'
- 'An NVIDIA GPU may be present, but a CUDA-enabled jaxlib is not installed. Falling back to cpu.'
- 'Check failed: Device API cuda is not enabled.'
- 'RuntimeError: NVTX functions not installed. Are you sure you have a CUDA build?'
- 'run.py: error: argument --provider: invalid choice: ''cuda'' (choose from ''cpu'')'
- 'AttributeError: /env/ext/libext_cpu.so: undefined symbol: row_stats'
- 'ValueError: No CUDA extension has been built, so this can''t train on a GPU.'
- 'Failed to detect GPU architecture: Torch not compiled with CUDA enabled.'
- |
  WARNING: splatkit can't load C++/CUDA extensions. splatkit was built for:
      PyTorch 2.7.0+cu126 with CUDA 1206 (you have 2.7.0+cpu)
- 'TreeError: The GPU learner was not enabled in this build.'
