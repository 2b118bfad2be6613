- "cc1plus: error: bad value 'natvie' for '-march=' switch"
- |
  cl /c main.cpp
  CreateProcess failed: The system cannot find the file specified.
  C:\CUDA\v12.4\bin\nvcc -c k.cu
- |
  /usr/bin/ld: cannot find -lc10: No such file or directory
  /usr/bin/ld: cannot find -lc10_cuda: No such file or directory
- "ptxas fatal   : Unresolved extern function '_Z5scalef'"
- "error C2065: 'outptu': undeclared identifier"
- "error C2143: syntax error: missing ';' before 'return'"
- '/src/pytorch/torch/lib/THPP/storage.hpp:3:21: fatal error: THC/THC.h: No such file or directory'
- "ptxas error   : Entry function '_Z4minePf' uses too much shared data (0x10000 bytes, 0xc000 max)"
- 'k.cu(9): error: identifier "__half2flaot" is undefined'
- |
  -------- Configuring Module: cub --------
  /tmp/tmpab12/a.cpp:2:18: fatal error: cub/version.cuh: No such file or directory
- |
  Your compiler (g++ 4.8) may be ABI-incompatible with PyTorch.
  ext.cpp:1:25: fatal error: mine.h: No such file or directory
- '/cuda/include/cuda/std/chrono(90): error: class "cuda::std::__4::common_type<Mine, double>" has no member "type"'
- "/cuda/include/thrust/detail/static_assert.h:70:13: error: invalid application of 'sizeof' to incomplete type 'thrust::detail::STATIC_ASSERTION_FAILURE<false>'"
- '/home/me/gsplat/mine.cu(7): error: calling a __device__ function("f") from a __host__ function("g") is not allowed'
- 'shape.h(12): error: member function declared with "override" does not override a base class member'
- 'ext.cpp:1:10: fatal error: torch/extension.h: No such file or directory'
- '/usr/bin/ld: cannot find -laio: No such file or directory'
- 'bash: nvidia-smi: command not found'
- |
  /usr/include/eigen3/Eigen/src/Core/Matrix.h(300): error: expression must have a class type
    detected during instantiation of "void fill()"
- "hint: You're on Linux (`manylinux_2_17_aarch64`), but `ext` (v1.0) only has wheels for the following platform: `manylinux_2_28_x86_64`"
- 'ext.obj : error LNK2001: unresolved external symbol "class at::Tensor __cdecl forward_cuda(class at::Tensor)"'
- "/src/third_party/libtorch/include/c10/util/Exception.h:220:83: error: exception handling disabled, use ‘-fexceptions’ to enable"
- |
  -------- Configuring Module: cutensor --------
  /tmp/tmpab12/a.cpp:1:10: fatal error: cutensor.h: No such file or directory
- |
  /home/me/ext/k.cu(70): error: too many arguments in function call
      auto y = torch::sqrt(x).unsqueeze(-1).repeat({1, 3}, 0);
- "/home/me/ext/ext.cpp:9:20: error: no matching function for call to ‘zeros(int, int)’"
- 'D:\ext\ops.cpp(9): error C2065: “outptu”: 未声明的标识符'
- '/usr/bin/ld: impossibile trovare -lmine'
- "nvcc fatal   : Unknown option '-O33'"
- 'k.cu(136): error: identifier "HALFSIZE" is undefined'
- 'RuntimeError: Could not infer dtype of NoneType'
- 'Installed CUDA version 11.5 does not match the version torch was compiled with 11.6 but since the APIs are compatible, accepting this combination'
- '/tmp/build-via-sdist-ab12/ext-0.1.0/k.cu(9): error: expression must have a class type'
- |
  Building source distribution...
  /home/me/.cache/uv/sdists-v9/.tmpAb12/ext-0.1.0/k.cu(9): error: expression must have a class type
- |
  Processing /home/me/ext
  /home/me/ext/k.cu(14): error: no instance of overloaded function "at::Tensor::size" matches the argument list
  ERROR: Failed building wheel for ext
- |
  /home/me/.cache/torch_extensions/py312_cu128/ext/main.cpp:6:3: error: 'retrun' was not declared in this scope
  RuntimeError: Error building extension 'ext'
- '/usr/include/c++/5/bits/stl_deque.h:168:4: error: ''_M_cur'' was not declared in this scope'
- |
  k.cu(9): error: no instance of overloaded function "atomicAdd" matches the argument list
      argument types are: (float, float)
- 'k.cu(7): error: namespace "thrust" has no member "sortt"'
- 'k.cu(7): error: namespace "thrust" has no member "devce_vector"'
- 'k.cu(7): error: namespace "thrust" has no member "reduec"'
- 'k.cu(7): error: namespace "cub" has no member "BlockRedcue"'
- 'k.cu(7): error: namespace "at::cuda" has no member "getCurrentCudaStream"'
- 'k.cu(7): error: namespace "torch" has no member "Tesnor"'
- 'k.cu(7): error: namespace "torch" has no member "kFloat23"'
- 'ext.cpp:4:3: error: ''TORCH_CHEK'' was not declared in this scope; did you mean ''TORCH_CHECK''?'
- 'ext.cpp:4:3: error: ''AT_DISPATCH_FLOATING_TYPE'' was not declared in this scope'
- 'ext.cpp:4:8: error: ''Tensor'' is not a member of ''torch'''
- 'ext.cpp:4:8: error: ''vector'' is not a member of ''std'''
- 'ext.cpp:4:8: error: ''cublasSgem'' was not declared in this scope'
- 'ext.cpp:4:8: error: ''cudaMalloc'' was not declared in this scope'
- 'ext.cpp:4:8: error: ''CUDAStreamGard'' is not a member of ''mine'''
- 'ext.cpp:4:8: error: ''irnage'' is not a member of ''c10''; did you mean ''irange''?'
- 'k.cu(7): error: identifier "CUDA_CHECK" is undefined'
- 'k.cu(7): error: identifier "BLOCK_SIZE" is undefined'
- 'k.cu(7): error: class "at::Tensor" has no member "shape"'
- 'C:\src\ext\ext.cpp(9): error C2065: ''outptu'': undeclared identifier'
- 'C:\src\ext\ext.cpp(9): error C2143: syntax error: missing '';'' before ''return'''
- '/home/me/detectron2/layers/mine.cu(7): error: identifier "treadIdx" is undefined'
- '/home/me/detectron2/layers/mine.cu(7): error: expected a ";"'
- '/home/me/gsplat/mine.cu(7): error: identifier "row_idx" is undefined'
- |
  Processing /home/me/ext
  Collecting docopt
    Downloading docopt-0.6.2.tar.gz (25 kB)
  k.cu(30): error: expression must have a class type
- |
  /env/torch/include/c10/util/Exception.h:354:3: error: expected ';' before 'do'
  ext.cpp:23:3: note: in expansion of macro 'TORCH_CHECK'
- '/cuda/include/cub/util_device.cuh:201:38: error: ''threadIdx'' was not declared in this scope'
- |
  CMake Error at CMakeLists.txt:4 (find_package):
    Could not find a package configuration file provided by "Torch" with any of
- |
  UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11040).
  copying build/lib.linux-x86_64-cpython-312/ext.so -> 
- |
  setup.py:77: UserWarning: ext was requested, but nvcc was not found.
  Successfully installed ext-1.0
- |
  UserWarning: Failed to initialize NumPy: _ARRAY_API not found
  Loading extension module ext...
- |
  -- Could NOT find NVTX (missing: NVTX_LIBRARY)
  -- Configuring done
- 'k.cu(7): error: identifier "__syncthread" is undefined'
- 'ext.cpp:4:8: error: ''vectr'' is not a member of ''std'''
- 'k.cu(7): error: identifier "cudaGetErorString" is undefined'
- 'error: Multiple top-level packages discovered in a flat-layout: [''data'', ''out''].'
- '/tmp/pip-req-build-ab12/k.cu(30): error: expected a ";"'
- ""
- 'kernel.cu(12): error: identifier "blockIdxx" is undefined'
- |
  /home/me/ext/kernel.cu(12): error: expected a ";"
  1 error detected in the compilation of "/home/me/ext/kernel.cu".
  ninja: build stopped: subcommand failed.
  RuntimeError: Error compiling objects for extension
- 'kernel.cu(12): error: class "at::Tensor" has no member "sizee"'
- 'kernel.cu(12): error: identifier "cudaMemcopy" is undefined'
- "ext.cpp:5:10: error: ‘zeros_lik’ is not a member of ‘torch’; did you mean ‘zeros_like’?"
- "ext.cpp:5:10: error: ‘sortt’ is not a member of ‘cub’; did you mean ‘sort’?"
- "ext.cpp:1:10: fatal error: torch/extention.h: No such file or directory"
- "ext.cpp:1:10: fatal error: cuda_runtme.h: No such file or directory"
- "ext.cpp:1:10: fatal error: my_kernel.cuh: No such file or directory"
- "ImportError: ext.so: undefined symbol: _Z12forward_cudaN2at6TensorES0_"
- "ext.cpp:(.text+0x1c): undefined reference to `launch(at::Tensor)'"
- "/usr/bin/ld: cannot find -lmylib: No such file or directory"
- "/cuda/include/thrust/detail/function.h(60): error: function \"Scale::operator()\" cannot be called with the given argument list"
- |
  File "/home/me/train.py", line 9, in <module>
  IndexError: list index out of range
- "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
- "RuntimeError: CUDA error: out of memory"
- |
  Epoch 3: 40%
  Killed
- |
  cpp_extension.py:387: UserWarning: The detected CUDA version (11.8) has a minor version mismatch with the version that was used to compile PyTorch (11.7).
  setup.py:84: UserWarning: The environment variable `CUB_HOME` was not found.
  No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'
  UserWarning: TORCH_CUDA_ARCH_LIST is not set, all archs for visible cards are included for compilation.
  setup.py:3: DeprecationWarning: pkg_resources is deprecated as an API.
  -- Could NOT find nvtx3 (missing: nvtx3_dir)
  /cuda/include/thrust/detail/config/cpp_dialect.h:131:13: warning: Thrust requires at least C++17. C++14 is deprecated but still supported.
- "image.py:13: UserWarning: Failed to load image Python extension: 'image.so: undefined symbol: _ZN3c1017RegisterOperatorsD1Ev'"
- "2024-01-01 10:00:00.1: W tensorflow/dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file"
- "<frozen importlib._bootstrap>:219: RuntimeWarning: numpy.ufunc size changed, may indicate binary incompatibility."
- |
  UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11040).
  test.c:1:10: fatal error: cufile.h: No such file or directory
  /usr/bin/ld: cannot find -lcufile: No such file or directory
  Successfully built ext
- |
  UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 11040).
  kernel.cu(3): error: identifier "treadIdx" is undefined
- |
  File "/env/ext/ops.py", line 20, in forward
      raise RuntimeError("Not compiled with GPU support") if flag else check(x)
  ValueError: expected a matrix
- "NameError: name 'use_cuda' is not defined"
- |
  for name in dir(_C):
  NameError: name '_C' is not defined
- "ModuleNotFoundError: No module named 'my_utils'"
- "ImportError: cannot import name 'Net' from 'model' (/home/me/model.py)"
- "ImportError: cannot import name 'Linaer' from 'torch.nn' (/env/site-packages/torch/nn/__init__.py)"
- "AttributeError: module 'torch' has no attribute 'zeors'"
- "AttributeError: module 'torch' has no attribute 'tensr'. Did you mean: 'tensor'?"
- |
  File "/home/me/train.py", line 9, in <module>
  TypeError: forward() got an unexpected keyword argument 'mask'
- |
  File "/env/site-packages/torch/nn/modules/module.py", line 9, in _call_impl
      return forward_call(*args, **kwargs)
  TypeError: forward() got an unexpected keyword argument 'mask'
- |
  UserWarning: The installed version of ext was compiled without GPU support.
  RuntimeError: expected scalar type Half but found Float
- |
  WARNING - CUDA extension not installed.
  FileNotFoundError: [Errno 2] No such file or directory: 'data/train.json'
- 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 37252.90 GiB.'
- 'RuntimeError: mat1 and mat2 shapes cannot be multiplied (4x8 and 9x2)'
- 'RuntimeError: HIP error: invalid device function'
- "ld: libcufile.so: undefined reference to `dlopen@GLIBC_2.34'"
- "/src/caffe/layer.cpp:9:3: error: 'CHECK_EQ' was not declared in this scope"
- |
  In file included from /usr/include/c++/11/cstdlib:75,
  k.h:75:15: fatal error: stdlib.h: No such file or directory
- |
  UserWarning: Error checking compiler version for cl: [WinError 2]
  C:\VS\bin\cl.exe /c k.cpp
  error: [WinError 2] The system cannot find the file specified
- |
  File "/home/me/train.py", line 3
      print "x"
  SyntaxError: invalid syntax
- "ModuleNotFoundError: No module named 'models.encoder'"
- "ImportError: cannot import name 'Net' from 'app.model' (/home/me/app/model.py)"
- 'ModuleNotFoundError: No module named ''utils'''
- 'ModuleNotFoundError: No module named ''datasets.coco'''
- 'ModuleNotFoundError: No module named ''torch_utils'''
- 'AttributeError: module ''utils'' has no attribute ''load'''
- |
  File "/home/me/hugs/train.py", line 3, in <module>
  ModuleNotFoundError: No module named 'hugs.trainr'
- |
  ModuleNotFoundError: No module named 'triton'
  Starting training
  torch.OutOfMemoryError: CUDA out of memory.
- |
  ModuleNotFoundError: No module named 'ext._C'
  Using the slow path
  RuntimeError: expected scalar type Half but found Float
- |
  A matching Triton is not available.
  Error caught was: No module named 'triton'
- 'ValueError: Pooling requires ''kernel_size'' to be odd'
- 'RuntimeError: Attention only supports fp16 and bf16 data type'
- 'PermissionError: [Errno 13] Permission denied: ''/data/out'''
- 'OSError: [Errno 28] No space left on device: ''epoch9.pt'''
- 'FileNotFoundError: [Errno 2] No such file or directory: ''data/train'''
- |
  File "/home/me/detect.py", line 9, in filter
      keep = torch.ops.torchvision.nms(boxes, scores, 0.5)
  RuntimeError: No such operator torchvision::nms
- 'RuntimeError: CUDA error: invalid device ordinal'
- 'ValueError: The loss requires ''labels'' in each batch'
- 'AttributeError: module ''numpy'' has no attribute ''zeroes''. Did you mean: ''zeros''?'
- 'ImportError: cannot import name ''Net'' from partially initialized module ''hugs'' (most likely due to a circular import)'
- 'AttributeError: module ''__main__'' has no attribute ''Net'''
- |
  File "/env/site-packages/torch/nn/modules/module.py", line 9, in apply
      fn(self)
  TypeError: init() missing 1 required positional argument: 'gain'
- 'AttributeError: module ''os'' has no attribute ''mkdirs'''
- 'ModuleNotFoundError: No module named ''ext.torch''; ''ext'' is not a package'
- |
  nvcc: None
  gcc: None
  RuntimeError: expected scalar type Half but found Float
- 'RuntimeError: You must compile your model before training'
- 'ModuleNotFoundError: No module named ''projects'''
- 'ImportError: attempted relative import with no known parent package'
- |
  File "<stdin>", line 1, in <module>
  ImportError: libc10.so: cannot open shared object file: No such file or directory
- 'NameError: name ''file_ext'' is not defined'
- 'ImportError: cannot import name ''gaussian_kernel'' from ''utils'' (/src/utils.py)'
- 'ImportError: torch was imported before ext. Please import torch after ext.'
- 'ValueError: temperature requires a value >= 0.0, got -1.0'
- 'ValueError: The dataset version 1.0 is not compatible with this model'
- |
  File "/src/net.py", line 9, in grid
      x = torch.zeros(3, dtpye=int)
  TypeError: zeros() got an unexpected keyword argument 'dtpye'
- |
  File "/env/site-packages/ext/io.py", line 9, in resize
      h = image.shape[0]
  AttributeError: 'JpegFile' object has no attribute 'shape'
- 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'
- 'RuntimeError: Failed to load audio: ffmpeg version 4.2'
- 'OSError: Unable to load weights from pytorch checkpoint file'
- 'RuntimeError: No GPU memory is available for the cache'
- 'OSError: [WinError 1455] The paging file is too small. Error loading "C:\env\torch\lib\cudnn64_8.dll" or one of its dependencies.'
- |
  File "C:\env\torch\utils\cpp_extension.py", line 9, in _jit_compile
  ValueError: sources is empty
- 'ImportError: Failed to import models'
- |
  File "demos/demo.py", line 5, in <module>
  ModuleNotFoundError: No module named 'demos'
- |
  File "voxel.py", line 2, in <module>
  File "/home/me/voxel.py", line 2, in <module>
      from voxel import Grid
  ImportError: cannot import name 'Grid'
- 'ModuleNotFoundError: No module named ''matplotlb'''
- 'cv2.error: OpenCV(4.9.0) /io/opencv/modules/imgproc/src/resize.cpp:9: error: (-215:Assertion failed) !ssize.empty()'
- 'OpenCV(4.9.0) D:\opencv\modules\imgproc\src\resize.cpp:9: error: (-215:Assertion failed) !ssize.empty()'
- 'OSError: [WinError 1455] 页面文件太小 Error loading "C:\env\torch\lib\caffe2_gpu.dll" or one of its dependencies.'
- 'FileNotFound: ''/home/me/git/app/environment.yml'' file not found'
- 'ModuleNotFoundError: No module named ''splatkit.utils'''
- |
  File "/env/site-packages/ext/__init__.py", line 5, in <module>
  ModuleNotFoundError: No module named 'ext.extras'
- |
  File "<stdin>", line 1, in <module>
  ImportError: cannot import name 'Splat' from 'splatkit' (/env/site-packages/splatkit/__init__.py)
- |
  fatal: repository 'https://git.example/gone/' not found
  Failed to clone 'deps/gone' a second time, aborting
- |
  Installing hooks
  huggingface_hub: Connection timed out
- |
  File "/env/site-packages/ext/names.py", line 30
  SyntaxError: unexpected EOF while parsing
- |
  me@mac ~ % pip install ext[all]
  zsh: no matches found: ext[all]
- 'splatkit is not installed, using the slow path'
- 'RuntimeError: MPS backend out of memory'
- |
  /home/me/ext/src/k.cpp:9:3: error: 'totl' was not declared in this scope
      9 |   totl += 1;
        |   ^~~~
- 'csrc/ops.cpp:41:1: error: version control conflict marker in file'
- |
  File "/src/app/net.py", line 9, in build
      return Net(**options)
  TypeError: __init__() got an unexpected keyword argument 'depht'
- 'ERROR: No matching distribution found for requirements.txt'
- 'ERROR: Invalid requirement: ''ext=0.5.2'': Expected end (after name and no valid version specifier 1.0)'
- 'ModuleNotFoundError: No module named ''My-Nodes.fast'''
- |
  ModuleNotFoundError: No module named 'splatkit'
  You should set `PYTHONPATH` to include your module
- 'FileNotFoundError: [WinError 2] The system cannot find the file specified: ''data\\a.png'''
- 'requests.exceptions.ConnectionError: HTTPSConnectionPool(host=''localhost'', port=8443): Max retries exceeded'
- |
  HTTPError: 404 Client Error: Not Found for url: https://models.example/tpyo
  OSError: We couldn't connect to 'https://models.example' to load this file.
- 'RuntimeError: CUDA error: an illegal instruction was encountered'
- |
  File "/env/bin/splat", line 5, in <module>
    from convert import main
  ModuleNotFoundError: No module named 'convert'
- 'The command ''/bin/sh -c pip install tiles'' returned a non-zero code: 1'
- '-bash: splatkit: command not found'
- 'c1xx: fatal error C1083: Cannot open source file: ''splat/src/crop.cpp'': No such file or directory'
- |
  Using cached splat-pytorch-0.1.2.tar.gz (12 kB)
  Building wheel for splat-pytorch
- '-- Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Development)'
- 'what(): [ERROR] Can''t load /models/chat/2-gpu/settings.ini'
- 'ValueError: No valid GPU mappings found in the layout file'
- 'ValueError: gpu.launch op not found.'
- 'ValueError: A GPU index is required for each worker'
- 'ValueError: The fused layer only supports dropout=0.0.'
- 'ValueError: The schedule requires warmup >= 0.5'
- 'ValueError: The FlashAttention kernel is not available for dtype float64'
- |
  CMake Error at CMakeLists.txt:9 (add_subdirectory):
    add_subdirectory given source
    "/tmp/pip-install-ab12/ext_34cd/binding" which is not an existing directory.
- 'AttributeError: module ''splatkit.priors'' has no attribute ''__all__'''
- |
  File "/env/lib/python3.10/site-packages/ext/table.py", line 25
      "tiny": Tiny
      ^^^^^^
  SyntaxError: invalid syntax
- 'NotImplementedError: The tiled kernel requires CUDA.'
- './installer.sh: line 1: Not: command not found'
- 'I0930 10:07:15.55 4691 bridge.py:895] Unable to initialize backend ''rocm'': module ''ext.core'' has no attribute ''GpuConfig'''
- 'ModuleNotFoundError: No module name ''scripts''.'
- |
  Add the installation prefix of "Caffe2" to CMAKE_PREFIX_PATH or set "Caffe2_DIR".
  -- Configuring incomplete, errors occurred!
