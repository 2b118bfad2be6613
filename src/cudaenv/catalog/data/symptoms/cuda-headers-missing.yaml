explanation: The compiler can't find {name}. That part of the CUDA toolkit is not installed, or not on the include path.
fix: >-
  Look for it with `find $CUDA_HOME $CONDA_PREFIX /usr/local/cuda/ -path '*/{name}'` and add its include folder to `CPATH`; in conda that is
  `export CPATH=$CONDA_PREFIX/targets/x86_64-linux/include`. If it is nowhere, install the development files for your nvcc's version
  (conda's cuda-cudart-dev, cuda-cccl and cuda-libraries-dev), or use a `devel` image.
create: {}
symptoms:
  - header: ['(?:thrust|cub)/(?:complex|cub|device_vector|host_vector|version|sort|execution_policy|tuple|pair)\.\w+', 'cuda/(?:std/.*|atomic|functional|barrier|pipeline)']
    when: ['cuda-13', 'CUDA/v13', 'cu13']
    explanation: The host compiler can't find {name}. CUDA 13 moved Thrust, CUB and libcu++ into include/cccl, where only nvcc looks unasked.
    fix: "`export CPATH=$CUDA_HOME/include/cccl:$CPATH`, or link the CMake target `CCCL::CCCL`."
  - header: ['(?:cudnn\w*|nccl|NvInfer\w*|cusparseLt|cutensor|cudss|nvcomp|nvshmem\w*)\.h']
    unless: ['-- Configuring Module: ']  # CuPy probes for these, and builds without them.
    explanation: The compiler can't find {name}, which belongs to an NVIDIA library that comes apart from the toolkit.
    fix: Install that library's development files and add their folder to `CPATH`. torch's own wheels hold some, under site-packages/nvidia/*/include.
  - header:
      - (?:cuda|cuda_runtime|cuda_runtime_api|cuda_(?:fp\d+|bf16|profiler_api|occupancy|pipeline|gl_interop|device_runtime_api)|cuda(?:Typedefs|GL|Profiler))\.h(?:pp)?
      - (?:cublas|cusparse|cusolver|curand|cufft|cupti|cufile|nvrtc|nvjpeg|nvml|npp|nvJitLink)(?:_v2|_api|_kernel|_common|Lt|Xt|Dn|Sp|i|defs)?\.h
      - (?:cuComplex|driver_types|vector_types|builtin_types|device_launch_parameters|cooperative_groups|mma|host_defines|library_types|math_constants)\.h
      - (?:crt|nv|cuda/std|cooperative_groups)/.*
      - (?:device_(?:functions|types|atomic_functions)|vector_functions|driver_functions|host_config|(?:texture|surface)_types|sm_\d+_\w+|nvPTXCompiler|nvvm|cudadebugger|nvFatbin|nvperf_\w+)\.h
      - (?:cuda_(?:awbarrier\w*|texture_types|surface_types|egl_interop|stdint)|cudaEGL|curand_\w+|cupti_\w+|npp\w+|cufftw|cusolver\w+)\.h
      - (?:cuda/include|cuda|include)/(?:cuda|cuda_runtime(?:_api)?|cublas_v2)\.h
      - cuda/(?:annotated_ptr|semaphore|latch|cmath|atomic|functional|barrier|pipeline|ptx|iterator|stream_ref|memory_resource|version|__cccl_config)
  - header: ['(?:thrust|cub)/(?!system/cuda/detail/|detail/|iterator/(?:(?:constant|counting|transform|tex_ref)_input|discard_output)_iterator\.cuh).*']
    unless: ['-- Configuring Module: ']
  - says:
      - 'Could NOT find CUDA(?:Toolkit)? \(missing: (?:CUDA_INCLUDE_DIRS|CUDAToolkit_INCLUDE_DIR)'
      - Couldn't determine version from header
      - Unable to find cuda_runtime\.h in
    explanation: CMake found nvcc but not the toolkit's headers.
    fix: >-
      Install the development files for this nvcc (conda's cuda-cudart-dev). conda keeps them apart from nvcc, so also
      `export CUDA_INC_PATH=$CONDA_PREFIX/targets/x86_64-linux`. Delete the build folder and configure again.
    when: [CMake Error]
    rank: weak
