explanation: The CUDA toolkit is of another version than torch was built with.
fix: Put a toolkit of torch's CUDA version first on PATH and in `CUDA_HOME`, or install the torch build for your toolkit. These show both.
commands: {run: [nvcc --version, 'python -c "import torch; print(torch.version.cuda)"']}
own: {fix: 'The package wants nvcc and torch to be of exactly one CUDA version. Name both, with --torch and --cuda; `cudaenv plan` shows a pair.'}
create: {}
symptoms:
  - says: ['The detected CUDA version \((?P<cuda>[\d.]+)\) mismatches']
    when: ['(?:pip-build-env-\w+/overlay|builds-v\d)/[\w/.]*-packages/torch/']
    rank: certain
    explanation: The installer fetched its own torch into a temporary build environment, and that one is not built for your CUDA {cuda}.
    commands: {fix: 'Install a torch for CUDA {cuda}, then build against it.', torch: {cuda: '{cuda}'}, build: again}
  - says:
      - The detected CUDA version \((?:%s\) mismatches ... ', ')?(?P<cuda>[\d.]+)(?:\) mismatches the version that was used to compile PyTorch \(|', ')(?P<torch_cuda>[\d.]+)
      - Installed CUDA version (?P<cuda>[\d.]+) does not match the version torch was compiled with (?P<torch_cuda>\d++\.\d++)(?! but since)
    rank: certain
    explanation: nvcc is CUDA {cuda}, and this torch was built with CUDA {torch_cuda}.
    commands:
      fix: Put a CUDA {torch_cuda} toolkit first on PATH and in `CUDA_HOME`, or install a torch for CUDA {cuda}. Then build again.
      torch: {cuda: '{cuda}'}
      build: again
  - says:
      - mismatches the version that was used to compile|Cuda extensions are being compiled with a version of Cuda that does not match
      - (?:Error|Exception) :[^\n]{0,200}(?:nvcc|NVCC|CUDA version)[^\n]{0,100}(?:does not match|mismatch|is different from)[^\n]{0,100}[Tt]orch
    rank: certain
    unless: [but since the APIs are compatible]
  - says: [Detected that PyTorch and (?P<name>\w+) were compiled with different CUDA]
    explanation: torch and {name} were built for different CUDA versions.
    fix: Take {name} from the same source, and for the same CUDA build, as torch. Or build it anew with a toolkit of torch's version.
    commands: {run: ['python -m pip show torch {name}']}
  - says: ['FindCUDA says CUDA version is|Found two conflicting CUDA (?:installs|versions)']
    explanation: torch's CMake files found parts of two CUDA toolkits.
  - says: ["(?:PyTorch|Caffe2) requires CUDA [\\d.]+ or above|Unknown option '-?-generate-dependencies-with-compile"]
    explanation: The nvcc that the build found is far older than this torch's CUDA. It is often the distribution's /usr/bin/nvcc.
  - symbol: ['^(?:__nvJitLink|nccl[A-Z]|cupti[A-Z])|version lib(?:cudart|cublas|cusparse|cusolver|cudnn|cupti|nvrtc)']
    context: load
    explanation: A CUDA library of another release was loaded in place of the one that torch was built with.
    fix: Let torch load its own. If that isn't it, install the same torch anew, which restores its nvidia-* packages.
    commands: {unset: [LD_LIBRARY_PATH]}
  - says: ['cuDNN version (?:incompatibility|mismatch)|CUDNN_STATUS_(?:SUBLIBRARY_)?VERSION_MISMATCH|Loaded runtime CuDNN library']
    explanation: A cuDNN of another release was loaded in place of the one that torch was built with.
    fix: Take the system's cuDNN off the loader's path, so that torch loads its own.
    commands: {unset: [LD_LIBRARY_PATH]}
    windows: {run: [where.exe cudnn*.dll]}
  - symbol: ['^__cuda(?:RegisterFatBinaryEnd|P\w+CallConfiguration|GetKernel|LaunchKernel)|^cuda(?:SetupArgument|GetDeviceProperties_v2)']
    context: load
    explanation: The extension was compiled by an nvcc of another CUDA version than the runtime that torch loads.
  - says: [Cuda extensions are being compiled with a version of Cuda that does not match]
    rank: warning
  - error: [cusparseGetErrorString]
    file: [ATen/cuda/Exceptions\.h]
    explanation: This torch was built for CUDA 10.1 or older, and declares a function that the newer toolkit has itself.
  - says: ['nvlink (?:fatal|error) : Input file ... newer than toolkit', 'fatal : Unsupported \.version [\d.]+; current version is']
    rank: weak
    explanation: The build mixes two CUDA toolkits, and a tool of the older one can't read what the newer one made.
