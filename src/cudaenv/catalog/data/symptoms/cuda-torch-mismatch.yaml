explanation: The CUDA toolkit is of another version than torch was built with.
fix: >-
  Compare `nvcc --version` with `python -c 'import torch; print(torch.version.cuda)'`. Point `CUDA_HOME` and PATH at a toolkit of torch's version,
  or install the torch build for your toolkit. Then rebuild.
create: {}
symptoms:
  - says: ['The detected CUDA version \((?P<cuda>[\d.]+)\) mismatches']
    when: ['pip-build-env-\w+/overlay/[\w/.]*-packages/torch/', 'builds-v\d/[\w/.]*-packages/torch/']
    rank: certain
    explanation: The installer fetched its own torch into a temporary build environment, and that one is not built for your CUDA {cuda}.
    fix: Install a torch built for CUDA {cuda}, then build against it with `pip install --no-build-isolation PACKAGE`.
  - says:
      - The detected CUDA version \((?P<cuda>[\d.]+)\) mismatches the version that was used to compile PyTorch \((?P<torch_cuda>[\d.]+)\)
      - The detected CUDA version \(%s\) mismatches ... ', '(?P<cuda>[\d.]+)', '(?P<torch_cuda>[\d.]+)'
      - Installed CUDA version (?P<cuda>[\d.]+) does not match the version torch was compiled with (?P<torch_cuda>\d++\.\d++)(?! but since)
    rank: certain
    explanation: nvcc is CUDA {cuda}, and this torch was built with CUDA {torch_cuda}.
    fix: Point `CUDA_HOME` and PATH at a CUDA {torch_cuda} toolkit, or install a torch built for CUDA {cuda}. Then rebuild.
  - says:
      - mismatches the version that was used to compile
      - (?:Error|Exception) :[^\n]{0,100}[Tt]orch[^\n]{0,100}CUDA[^\n]{0,100}(?:does not match|mismatch)[^\n]{0,100}(?:nvcc|NVCC|CUDA|[Tt]oolkit)
      - (?:Error|Exception) :[^\n]{0,100}(?:nvcc|NVCC)[^\n]{0,100}(?:does not match|mismatch|is different from)[^\n]{0,100}[Tt]orch
      - (?:Error|Exception) :[^\n]{0,60}Failed to build PyTorch extension because the detected CUDA version
      - Cuda extensions are being compiled with a version of Cuda that does not match
      - (?:Error|Exception) :[^\n]{0,200}CUDA (?:version|\(?[\d.]+)[^\n]{0,100}(?:does not match|mismatch)[^\n]{0,100}[Tt]orch
    rank: certain
    unless: [but since the APIs are compatible]
  - says:
      - Detected that PyTorch and (?P<name>\w+) were compiled with different CUDA
    explanation: torch and {name} were built for different CUDA versions.
    fix: Reinstall {name} from the same source, and for the same CUDA build, as torch. Or rebuild it with a toolkit of torch's version.
  - says: [FindCUDA says CUDA version is, 'Found two conflicting CUDA (?:installs|versions)']
    explanation: torch's CMake files found parts of two CUDA toolkits.
    fix: Put the toolkit of torch's version first on PATH, pass it as `-DCUDA_TOOLKIT_ROOT_DIR`, delete the build folder and configure again.
  - says: ['(?:PyTorch|Caffe2) requires CUDA [\d.]+ or above', "Unknown option '-?-generate-dependencies-with-compile"]
    explanation: The nvcc that the build found is far older than this torch's CUDA. It is often the distribution's /usr/bin/nvcc.
  - symbol: ['^__nvJitLink', 'version lib(?:cudart|cublas|cusparse|cusolver|cudnn|cupti|nvrtc)', '^nccl[A-Z]', '^cupti[A-Z]']
    when: [ImportError, OSError, symbol lookup error, Could not load]
    explanation: A CUDA library of another release was loaded in place of the one that torch was built with.
    fix: >-
      Take the system's CUDA folders off `LD_LIBRARY_PATH`, so that torch loads its own. If that isn't it,
      `pip install --force-reinstall` the same torch, which restores its nvidia-* packages.
  - symbol: ['^__cuda(?:RegisterFatBinaryEnd|PopCallConfiguration|PushCallConfiguration|GetKernel|LaunchKernel)', '^cuda(?:SetupArgument|GetDeviceProperties_v2)']
    when: [ImportError, OSError]
    explanation: The extension was compiled by an nvcc of another CUDA version than the runtime that torch loads.
  - says: [Cuda extensions are being compiled with a version of Cuda that does not match]
    rank: warning
  - error: [cusparseGetErrorString]
    file: [ATen/cuda/Exceptions\.h]
    explanation: This torch was built for CUDA 10.1 or older, and declares a function that the newer toolkit has itself.
  - says: ['nvlink (?:fatal|error) : Input file ... newer than toolkit', 'fatal : Unsupported \.version [\d.]+; current version is']
    rank: weak
    explanation: The build mixes two CUDA toolkits, and a tool of the older one can't read what the newer one made.
    fix: Run `which -a nvcc ptxas nvlink`, leave only the toolkit of torch's version on PATH and in `CUDA_HOME`, delete build/ and build again.
