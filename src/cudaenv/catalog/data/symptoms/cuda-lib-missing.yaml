explanation: The linker can't find the CUDA library {name}.
fix: >-
  Add the toolkit's library folder; conda uses lib/ where torch expects lib64/. The linker needs the name without a version, which
  NVIDIA's wheels lack, so install the toolkit's development files if it isn't there.
commands: {prepend: {LIBRARY_PATH: '{toolkit}/lib'}}
windows: {prepend: {LIB: $CUDA_PATH\lib\x64;$CUDA_PATH\lib}}
own: {fix: Add the toolkit's other libraries., flags: [--conda, cuda-libraries-dev]}
create: {}
symptoms:
  - library: [cuda|nvidia-(?:ml|ptxjitcompiler|nvvm)|nvcuda]
    says: ["Unable to load library 'libnvidia-|PTX JIT compiler library not found", 'libcuda\.so cannot found']
    when: ['lib(?:cuda|nvidia-\w+)\.so[.\d]*(?: : cannot open|''| cannot)|dlopen lib(?:cuda|nvidia-\w+)\.so|nvcuda\.dll|PTX JIT']
    explanation: A library of the NVIDIA driver can't be loaded. It comes with the driver, not with the toolkit.
    fix: >-
      Install the driver, or start the container with `--gpus all`. `docker build` has no driver, so import the package when the container
      runs. This shows whether the driver is there.
    commands: {run: [nvidia-smi]}
  - library: [cuda|nvidia-ml]
    explanation: The linker wants lib{name}, which belongs to the driver. The toolkit has a stub of it for linking, outside the default search path.
    commands:
      fix: Give the linker the stubs (conda's are in cuda-driver-dev), and keep them off `LD_LIBRARY_PATH`.
      prepend: {LIBRARY_PATH: '{toolkit}/lib/stubs'}
    windows: {prepend: {LIB: $CUDA_PATH\lib\x64}}
    own: {fix: Add the stubs., flags: [--conda, cuda-driver-dev]}
  - library: ['(?:cudart|cublas|cusparse|cusolver|curand|cufft|cudnn|cupti|cutensor|cufile|nvrtc|nvJitLink|nvjpeg|nccl|npp|nvshmem|nvinfer)[\w-]*']
    when: ['\.so[.\d*\[\]-]* (?::|=>|not found)|Could not (?:find module|load|locate)|\.d(?:ll|ylib)|Failed to (?:load|(?:dl)?open)']
    unless: [The paging file is too small]
    explanation: The loader can't find the version of {name} that this binary was linked with. Usually it was built for another CUDA major version than is installed.
    fix: Install or build the package for torch's CUDA version. If that exact file is in your toolkit, import torch first, or add its folder.
    commands: {prepend: {LD_LIBRARY_PATH: '{toolkit}/lib'}}
    windows: {prepend: {PATH: $CUDA_PATH\bin}}
    own: {fix: Compile the package for this environment's CUDA., flags: [--no-binary, '{package}']}
  - library: ['(?:cudart|cudadevrt|culibos|cublas|cusparse|cusolver|curand|cufft|cudnn|cupti|cutensor|nvrtc|nvJitLink|nvjpeg|nccl|npp|nvinfer|nvshmem)[\w-]*']
    unless: [The paging file is too small]
  - says:
      - CUDA_(?!nvToolsExt)\w+(?:_LIBRARY \(ADVANCED\)|_LIBRARY-NOTFOUND)|CUDA::(?!nvToolsExt|nvtx)\w+'? but the target was not found
      - 'Could NOT find (?:CUDA(?:Toolkit)? \(missing: CUDA_CUDART|(?:CUDNN|NCCL) \(missing: \w*LIBRAR[^\n]{0,80}\s+Call Stack)|Unable to find cudart library'
    when: [CMake Error]
    explanation: CMake can't find one of the toolkit's libraries.
    commands: {fix: 'Install its development files, name the toolkit, delete the build folder and configure again.', set: {CUDAToolkit_ROOT: $CUDA_HOME}}
    windows: {fix: 'Install its development files, name the toolkit, delete the build folder and configure again.', set: {CUDAToolkit_ROOT: $CUDA_PATH}}
  - says: ['libcuda\.so\.1, needed by']
    when: [undefined reference to]
    rank: warning
    explanation: A library in the link needs the driver's libcuda.so.1, and this machine has no driver.
    fix: Let the linker leave that to the loader.
    commands: {set: {LDFLAGS: '-Wl,--allow-shlib-undefined'}}
  - says:
      - CUDA_PATH is set but CUDA wasn'?t able to be loaded|CUDA Setup failed despite|Configured CUDA binary not found|Failed to create CUDAExecutionProvider
      - 'failed to open (?:lib)?nvrtc-builtins|Unable to load any of \{libcu'
    absent: ['(?i:cudart|cublas|cudnn|cusparse|cusolver|cufft|curand|nvrtc|nvinfer|libnccl|NCCL (?:shared )?librar|NVML (?:shared )?librar|CUDA runtime librar|providers_cuda|cudaGetErrorString)(?![^\n]*(?:algorithm|engine|kernel|plan|\.h\b))']
    rank: weak
    explanation: The program can't load a CUDA library of the version that it was built for.
    fix: Install the CUDA and cuDNN versions that the package names, and add their folder to the loader's path.
    commands: {prepend: {LD_LIBRARY_PATH: '{toolkit}/lib'}}
    windows: {prepend: {PATH: $CUDA_PATH\bin}}
    own: {fix: Choose the CUDA version that the package names with --cuda.}
  - symbol: ['^(?:cublas|cusparse|cusolver|curand|cufft|cudnn|nvrtc|cuda|cu)[A-Z]\w*(?!\w|,? version)']
    unless: ['undefined symbol : cu(?:TensorMapEncode|GetProcAddress_v2|Library[A-Z]|LaunchKernelEx|ModuleGetLoadingMode)|libcuda\.so\.1, needed by|libcufile\.so: undefined reference']
    rank: weak
    explanation: The code calls a function of a CUDA library that wasn't linked in, or that is too old to have it.
    fix: Link the library that the symbol's name begins with (`-lcublas`, `-lcudart`; `-lcuda` for plain `cu`), from the same toolkit as nvcc.
    commands: {build: anew}
  - says: [CUDA driver is a stub library|CUDA_ERROR_STUB_LIBRARY]
    explanation: The toolkit's stub of libcuda was loaded in place of the driver's library.
    fix: Take every `stubs` folder off the loader's path. In a container, start it with `--gpus all`.
    commands: {unset: [LD_LIBRARY_PATH]}
  # Many programs warn of libraries that they don't go on to use.
  - says: ["Could not load dynamic library 'lib(?P<name>cu\\w+)"]
    when: ['Error :[^\n]{0,100}(?i:cu(?:solver|blas|dnn|fft|sparse)|DNN library)|Skipping registering GPU devices']
    rank: warning
    explanation: The loader can't find the version of lib{name} that this program was built for.
    commands: {fix: 'Install that version, and add its folder.', prepend: {LD_LIBRARY_PATH: '{toolkit}/lib'}}
    own: {fix: Choose the CUDA version that the package names with --cuda.}
