explanation: The package was built without its CUDA kernels. Many setup.py files skip them silently when they see no GPU or no toolkit.
fix: >-
  With a CUDA build of torch and nvcc on PATH, delete any build/ folder and rebuild:
  `FORCE_CUDA=1 TORCH_CUDA_ARCH_LIST=8.6 pip install --no-build-isolation --no-cache-dir --force-reinstall --no-deps PACKAGE`,
  with your GPU's compute capability.
create: {}
symptoms:
  - says:
      - Torch not compiled with CUDA enabled
      - PyTorch is not linked with support for cuda devices
      - module 'torch\._C' has no attribute '_cuda_(?:setDevice|getDevice(?:Count)?|init)'
      - torch\.cuda\.\w+ requires CUDA support
      - Tried to instantiate dummy base class (?:Stream|Event|CUDAGraph)
      - Cannot (?:initialize|get) CUDA \w* without ATen_cuda library
    explanation: This torch is a CPU-only build. On Windows, a plain `pip install torch` gives one.
    fix: Replace it with a CUDA build of torch (`torch.version.cuda` must not be None), then rebuild your extensions.
  - says:
      - Not compiled with (?:GPU|CUDA|cuda|gpu)
      - not (?:compiled|built) with (?:GPU|CUDA|cuda|gpu)
      - wasn't (?:build|built|compiled) with CUDA support
      - compiled without (?:GPU|CUDA|cuda|gpu)
      - built without (?:GPU|CUDA|cuda|gpu)
      - implementation for device cuda(?::\d+)? not found
      - Could not run '(?!aten::|quantized::)\w+::[\w.]+' with arguments from the 'CUDA' backend
      - not implemented for CPU ONLY build
      - compiled with CPU_ONLY
      - CPU[- ]only (?:version|build) of \w+ (?:is|was) (?:installed|built)
      - You are trying to use the torchsort CUDA extension, but
      - No CUDA support; rebuild
      - (?:Error|Exception) :[^\n]{0,80}(?:not|n't) (?:been )?(?:compiled|built) (?:with|for) (?:the )?(?:GPU|CUDA|cuda|gpu)
      - (?:Error|Exception) :[^\n]{0,80}(?:CUDA|GPU) (?:support|extensions?|kernels?|ops) (?:is |are |was |were )?not (?:compiled|built|enabled)
      - (?:Error|Exception) :[^\n]{0,80}(?:CUDA|GPU) version (?:is |was )?not (?:compiled|built|installed)
      - Cannot use GPU in CPU-only
      - Error :[^\n]{0,80}(?:built|compiled|installed) (?:with|for|in|as) (?:the |a )?CPU[- _](?:only|ONLY|mode)
      - Error :[^\n]{0,120}[Rr]e-?(?:compile|build|install)[^\n]{0,40}with (?:CUDA|GPU|cuda) (?:support|enabled)
      - Device API (?:gpu|cuda) is not enabled
  - says: ['and \w+ has CUDA version (?:0\.0|-1)']
    rank: certain
  - says: ["Could not run 'aten::[\\w.]+' with arguments from the 'CUDA' backend"]
    when: ['aten::empty[\w.]*'' with arguments']
    rank: weak
    explanation: torch's CUDA backend is not loaded. This torch is CPU-only, or the linker dropped libtorch_cuda.
    fix: Use a CUDA build of torch. When linking libtorch, pass `-Wl,--no-as-needed -ltorch_cuda`.
  - says:
      - name '_C' is not defined
      - name '(?:selective_scan|causal_conv1d|flash_attn_2)_cuda' is not defined
      - '(?:Error|Exception) :[^\n]{0,80}requires (?:the )?(?:CUDA|cuda) extensions?'
      - (?:Error|Exception) :[^\n]{0,40}CUDA extension is (?:currently )?required
      - No module named '\w+\.[\w.]*_cuda'
      - module '[\w.]+\._C' has no attribute '\w+_(?:cuda|gpu)'
      - No module named '(?:fused_layer_norm_cuda|amp_C|fused_adam_cuda|mmcv\._ext)'
    rank: weak
  - says: [Failed to load custom C\+\+ ops\. Running on CPU mode Only, The installed version of bitsandbytes was compiled without GPU support]
    rank: warning
  - says: ['(?:parse|Version)\(torch\.version\.cuda\)[\s\S]{0,800}?TypeError :', 'torch\.version\.cuda[\s\S]{0,200}?''NoneType'' object has no attribute']
    explanation: The build reads `torch.version.cuda`, which is None because this torch is a CPU-only build.
    fix: Replace it with a CUDA build of torch, then build again.
  - header: ['c10/cuda/impl/cuda_cmake_macros\.h']
    says: ['find (?:library )?-l(?:c10|torch)_cuda\b', 'LNK1(?:181|104) : ... ''(?:c10|torch)_cuda\.lib']
    unless: ['find (?:library )?-l(?:c10|torch|torch_cpu)\b']
    explanation: The build needs a part of torch that only its CUDA builds have, so this torch is a CPU-only or ROCm build.
    fix: Replace it with a CUDA build of torch (`torch.version.cuda` must not be None), delete build/ and build again.
