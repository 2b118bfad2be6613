explanation: The compiler can't find {name}. That part of the CUDA toolkit is not installed, or not on the include path.
fix: >-
  Add the toolkit's include folder. If the file isn't there either, install the development files of your nvcc's version (conda's
  cuda-cudart-dev, cuda-cccl and cuda-libraries-dev), or use a `devel` image.
commands: {prepend: {CPATH: '{toolkit}/include'}}
windows: {prepend: {INCLUDE: $CUDA_PATH\include}}
own: {fix: Add the toolkit's other libraries., flags: [--conda, cuda-libraries-dev]}
create: {}
symptoms:
  - header: ['(?:thrust|cub)/(?:complex|cub|device_vector|host_vector|version|sort|execution_policy|tuple|pair)\.\w+|cuda/(?:std/.*|atomic|functional|barrier|pipeline)']
    when: ['cuda-13|CUDA/v13|cu13']
    explanation: The host compiler can't find {name}. CUDA 13 moved Thrust, CUB and libcu++ into include/cccl, where only nvcc looks unasked.
    commands:
      fix: Add that folder, or link the CMake target `CCCL::CCCL`.
      prepend: {CPATH: '{toolkit}/include/cccl'}
    windows: {fix: 'Add that folder, or link the CMake target `CCCL::CCCL`.', prepend: {INCLUDE: $CUDA_PATH\include\cccl}}
  - header: ['cudnn\w*\.h']
    unless: ['-- Configuring Module: ']  # CuPy probes for these, and builds without them.
    explanation: The compiler can't find {name}. cuDNN comes apart from the toolkit.
    fix: Install its development files (apt and dnf need NVIDIA's repository), or add the copy in torch's wheels, under site-packages/nvidia/cudnn, to the include path.
    commands: {system: {conda: [cudnn], apt: [libcudnn9-dev-cuda-12], dnf: [libcudnn9-devel-cuda-12]}}
  - header: ['nccl\.h']
    unless: ['-- Configuring Module: ']
    explanation: The compiler can't find {name}. NCCL comes apart from the toolkit.
    fix: Install its development files (apt and dnf need NVIDIA's repository), or add the copy in torch's wheels, under site-packages/nvidia/nccl, to the include path.
    commands: {system: {conda: [nccl], apt: [libnccl-dev], dnf: [libnccl-devel]}}
  - header:
      - cuda(?:_(?:runtime|runtime_api|fp\d+|bf16|profiler_api|occupancy|pipeline|\w+_interop|device_runtime_api)|Typedefs|GL|Profiler|debugger)?\.h(?:pp)?
      - (?:cublas|cusparse|cusolver|curand|cufft|cupti|cufile|cutensor|nvrtc|nvjpeg|nvml|npp|nvJitLink|nvshmem|NvInfer)(?:_\w+|Lt|Xt|Dn|Sp|i|defs)?\.h
      - (?:cuComplex|(?:driver|vector|builtin|library)_types|device_(?:launch_parameters|functions)|cooperative_groups|mma|host_(?:defines|config)|math_constants)\.h
      - (?:crt|nv|cuda/std|cooperative_groups)/.*|cuda/(?:atomic|functional|barrier|pipeline|ptx|cmath|version)
      - (?:thrust|cub)/(?!system/cuda/detail/|detail/|iterator/\w+put_iterator\.cuh).*
    unless: ['-- Configuring Module: ']
  - says: ['Could NOT find (?:CUDA(?:Toolkit)?|NCCL|CUDNN) \(missing: \w+_INCLUDE_(?:DIR|PATH)|Unable to find cuda_runtime\.h in']
    when: [CMake Error]
    rank: weak
    explanation: CMake found nvcc but not the toolkit's headers.
    fix: Install the development files for this nvcc. conda keeps them apart from it, so name their folder. Then delete the build folder.
    commands: {set: {CUDA_INC_PATH: '{toolkit}'}}
    windows: {set: {CUDA_INC_PATH: $CUDA_PATH}}
    own: {fix: Add the toolkit's other libraries., flags: [--conda, cuda-libraries-dev]}
