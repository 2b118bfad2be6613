explanation: The package was built without its CUDA kernels. Many setup.py files skip them silently when they see no GPU or no toolkit.
fix: With a CUDA build of torch, and nvcc on PATH, delete any build/ folder and build it anew.
commands: {set: {FORCE_CUDA: '1'}, build: anew}
own: {fix: Compile it anew from its source., flags: [--no-binary, '{package}', --rebuild, '{package}']}
create: {}
symptoms:
  - says:
      - Torch not compiled with CUDA enabled|PyTorch is not linked with support for cuda|without ATen_cuda library|doesn't have NCCL built in
      - module 'torch\._C' has no attribute '_cuda_(?:setDevice|getDevice(?:Count)?|init)'
      - torch\.cuda\.\w+ requires CUDA support|Tried to instantiate dummy base class|NVTX functions not installed
      - Could not run 'aten::empty[\w.]*' with arguments from the 'CUDA' backend
      - '(?:parse|Version)\(torch\.version\.cuda\)[\s\S]{0,800}?TypeError :|(?:torch\.version\.cuda|cuda_version\)?\.split)[\s\S]{0,300}?''NoneType'' object has no attribute'
      - 'find (?:library )?-l(?:c10|torch)_cuda\b|LNK1(?:181|104) : ... ''(?:c10|torch)_cuda\.lib'
    header: ['c10/cuda/impl/cuda_cmake_macros\.h']
    unless: ['find (?:library )?-l(?:c10|torch|torch_cpu)\b']
    explanation: This torch is a CPU-only build, as PyPI's is on Windows.
    fix: Replace it with a CUDA build, then rebuild your extensions.
    commands: {torch: {}}
    own: {fix: Something has replaced the environment's torch. Make the environment again., flags: [--upgrade]}
  - says:
      - (?:(?:[Nn]ot|n't) (?:been )?(?:compiled|buil[td]) with|(?:compiled|built) without) (?:the )?(?:GPU|CUDA|cuda|gpu)|compiled to only use the CPU|No CUDA extension has been built|(?:GPU|CUDA)[^\n]{0,40}not enabled in this build
      - implementation for device cuda(?::\d+)? not found
      - Could not run '(?!aten::|quantized::)\w+::[\w.]+' with arguments from the 'CUDA' backend
      - (?:for|GPU in) CPU[- ](?:ONLY|only)|API cuda is not enabled|invalid choice:\s'cuda' \(choose from 'cpu'\)|Error :[^\n]{0,80}(?:(?:built|compiled|installed) (?:with|for|in|as)? (?:the |a )?CPU[- _](?:only|ONLY|mode|version)|(?:CUDA|cuda|gpu|GPU) is not enabled|install the (?:cuda|CUDA|GPU|gpu) version)
      - (?:Error|Exception) :[^\n]{0,80}(?:CUDA|GPU) (?:support|version|kernels?) (?:is |are |was |were )?not (?:compiled|built|enabled)
    unless: ['can''t load C\+\+/CUDA extensions\. \w+ was built for']  # Then it is the wrong build that didn't load.
  - says: ['and \w+ has CUDA version (?:0\.0|-1)']
    rank: certain
  - says: ["module '(?!torch\\b)[\\w.]+' has no attribute '(?:\\w+_(?:cuda|gpu)|\\w*G(?:pu|PU)\\w*)'|NameError : name 'Gpu\\w+' is not|AttributeError : \\S{1,300}_cpu\\.so : undefined symbol"]
    rank: weak
  - says: [compiled without GPU support|'CUDAExecutionProvider' is not in available provider|a CUDA-enabled \w+ is not installed|with CUDA \d+ \(you have \S+\+cpu\)]
    rank: warning
