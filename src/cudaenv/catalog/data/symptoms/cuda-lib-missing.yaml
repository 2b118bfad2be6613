explanation: The linker can't find the CUDA library {name}.
fix: >-
  Look for it with `find $CUDA_HOME $CONDA_PREFIX /usr/local/cuda/ -name 'lib{name}.*'` and add its folder to `LIBRARY_PATH` (`LIB` on Windows);
  conda uses lib/ where torch expects lib64/. The linker needs the name without a version, which pip's nvidia wheels lack: link one, or install the
  toolkit's development files.
create: {}
symptoms:
  - library: [cuda, nvidia-ml, nvcuda]
    when: ['lib(?:cuda|nvidia-ml)\.so[.\d]* : cannot open', nvcuda\.dll]
    explanation: The NVIDIA driver's library can't be loaded. It comes with the driver, not with the toolkit.
    fix: Install the driver, or start the container with `--gpus all`. `docker build` has no driver, so import the package when the container runs.
  - library: [cuda, nvidia-ml]
    explanation: The linker wants lib{name}, which belongs to the driver. The toolkit has a stub of it for linking, outside the default search path.
    fix: >-
      `export LIBRARY_PATH=$CUDA_HOME/lib64/stubs:$LIBRARY_PATH` (in conda, `$CONDA_PREFIX/lib/stubs`, from cuda-driver-dev).
      Keep the stubs off `LD_LIBRARY_PATH`.
  - library: ['(?:cudart|cublas|cusparse|cusolver|curand|cufft|cudnn|cupti|cutensor|nvrtc|nvJitLink|nvjpeg|nccl|npp|nvshmem|nvinfer)[\w-]*', cufile]
    when: [cannot open shared object, '\.so[.\d]* : 无法打开共享', '=> not found', not found in the system path, 'Could not (?:find module|load|locate)', is not found or cannot,
      or one of its dependencies, 'Failed to (?:load|open)']
    explanation: The loader can't find the version of {name} that this binary was linked with. Usually it was built for another CUDA major version than is installed.
    fix: >-
      Reinstall or rebuild the package for the CUDA version in `torch.version.cuda`. If that exact file is on the machine, import torch first,
      or add its folder to `LD_LIBRARY_PATH`.
  - library: ['(?:cudart|cudadevrt|culibos|cublas|cusparse|cusolver|curand|cufft|cudnn|cupti|cutensor|nvrtc|nvJitLink|nvjpeg|nccl|npp)[\w-]*']
  - library: ['CUDA_\w+-NOTFOUND', 'CUDA::(?!nvToolsExt)\w+']
    says:
      - CUDA_(?!nvToolsExt)\w+_LIBRARY \(ADVANCED\)
      - CUDA::(?!nvToolsExt|nvtx)\w+'? but the target was not found
      - 'Could NOT find CUDA(?:Toolkit)? \(missing: CUDA_CUDART(?:_LIBRARY)?\)'
      - Unable to find cudart library
      - 'Could NOT find (?:CUDNN|NCCL|CUBLAS) \(missing: \w*LIBRAR\w+\)[^\n]{0,80}\s+Call Stack'
    when: [CMake Error, cannot find -l]
    explanation: CMake can't find one of the toolkit's libraries.
    fix: >-
      Install the development files of the library in the message (conda's cuda-libraries-dev has them all), point
      `-DCUDAToolkit_ROOT` at that toolkit, delete the build folder and configure again.
  - says: ['libcuda\.so\.1, needed by']
    when: [undefined reference to]
    rank: warning
    explanation: A library in the link needs the driver's libcuda.so.1, and this machine has no driver.
    fix: Link with `-Wl,--allow-shlib-undefined`, or give the toolkit's stub that name in a folder of your own and pass it as `-Wl,-rpath-link`.
  - says: ["Unable to load library 'libnvidia-(?:ptxjitcompiler|nvvm)", PTX JIT compiler library not found]
    library: ['nvidia-(?:ptxjitcompiler|nvvm|fatbinaryloader)']
    explanation: A part of the NVIDIA driver that compiles PTX is missing.
    fix: Reinstall the driver. In a container, start it with `--gpus all` and `NVIDIA_DRIVER_CAPABILITIES=compute,utility`.
  - says:
      - CUDA_PATH is set but CUDA wasn'?t able to be loaded
      - (?:Error|Exception) :[^\n]{0,40}(?:[Cc]annot|[Cc]ould not|[Uu]nable to|[Ff]ailed to) (?:find|load|locate) (?:the )?(?:lib(?:cudart|cublas|cudnn|nccl|nvrtc)|(?:cuDNN|cuBLAS|NCCL|CUDA runtime) (?:shared )?librar)
    rank: weak
    explanation: The program can't load a CUDA library of the version that it was built for.
    fix: Install the CUDA and cuDNN versions that the package names, and add their library folders to `LD_LIBRARY_PATH` (PATH on Windows).
  - says: ['libcuda\.so cannot found']
    explanation: Triton links against libcuda.so, and this machine has only the driver's libcuda.so.1, or no driver.
    fix: Run `ldconfig`, or set `TRITON_LIBCUDA_PATH` to the folder that holds the driver's libcuda.so.
  - says: ['nvrtc: error: failed to open (?:lib)?nvrtc-builtins']
    explanation: NVRTC can't load nvrtc-builtins, which must be of exactly its own version.
    fix: Add the folder that holds libnvrtc-builtins (site-packages/nvidia/*/lib, or the toolkit's) to `LD_LIBRARY_PATH`.
  - symbol: ['^(?:cublas|cusparse|cusolver|curand|cufft|cudnn|nvrtc|cuda|cu)[A-Z]\w*(?!\w|,? version)']
    unless: [cuTensorMapEncode, 'undefined symbol : cu(?:GetProcAddress_v2|Library[A-Z]|LaunchKernelEx|ModuleGetLoadingMode)',
      'libcuda\.so\.1, needed by', 'libcufile\.so: undefined reference']
    rank: weak
    explanation: The code calls a function of a CUDA library that wasn't linked in, or that is too old to have it.
    fix: Link the library that the symbol's name begins with (`-lcublas`, `-lcudart`; `-lcuda` for plain `cu`), from the same toolkit as nvcc.
  - says: [CUDA driver is a stub library, CUDA_ERROR_STUB_LIBRARY, cudaErrorStubLibrary]
    explanation: The toolkit's stub of libcuda was loaded in place of the driver's library.
    fix: Take every `stubs` folder off `LD_LIBRARY_PATH`. In a container, start it with `--gpus all`.
