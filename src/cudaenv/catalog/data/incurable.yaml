# Breakages with no honest cure. cudaenv offers the newest toolchain within the bounds of `instead`.

- id: texture-references
  change: CUDA 12 removed texture references
  when: {cuda: ">=12"}
  instead: {cuda: "<12"}
  symptom:
    undeclared: [texture, 'cuda(?:Bind|Unbind)Texture\w*']
  reason: The compiler's and the runtime's support for them is gone.
- id: device-properties
  change: CUDA 13 removed clockRate and other fields of cudaDeviceProp
  when: {cuda: ">=13"}
  instead: {cuda: "<13"}
  symptom:
    undeclared: ['cudaDeviceProp::(?:clockRate|memoryClockRate|deviceOverlap|kernelExecTimeoutEnabled|computeMode)']
  reason: Another field in their place would give wrong numbers.
- id: unsynchronised-warps
  change: GPUs from sm_70 lack __shfl and the other warp functions without _sync
  when: {arch: ">=7.0"}
  symptom:
    undeclared: ['__(?:shfl(?:_up|_down|_xor)?|any|all|ballot)']
    says: ['Instruction ''(?:shfl|vote)'' without ''\.sync'' is not supported']
  reason: A guess at which threads take part could give wrong numbers.
- id: th-tensors
  change: torch 1.11 removed TH's tensor types
  when: {torch: ">=1.11"}
  instead: {torch: "<1.11"}
  symptom:
    undeclared: ['TH(?:Cuda)?(?:Float|Double|Long|Int|Byte)?Tensor(?:_\w+)?']
  reason: They were a whole tensor library.
- id: torch-ffi
  change: torch 1.0 removed torch.utils.ffi
  when: {torch: ">=1.0"}
  instead: {torch: "<1.0"}
  symptom:
    says: ["No module named 'torch\\.utils\\.ffi'", torch\.utils\.ffi is deprecated]
  reason: It bound TH's tensor types.
- id: torch-six
  change: torch 2.0 removed torch._six
  when: {torch: ">=2.0"}
  instead: {torch: "<2.0"}
  symptom:
    says: ["ModuleNotFoundError: No module named 'torch\\._six'"]
  reason: Cures don't change Python modules.
- id: removed-python-modules
  change: Python 3.12 has neither imp nor numpy.distutils
  when: {python: ">=3.12"}
  instead: {python: "<3.12"}
  symptom:
    says: ["ModuleNotFoundError: No module named '(?:imp|numpy\\.distutils)'"]
  reason: Cures don't change Python modules.
- id: visible-gpu
  change: the package's Python code demands a visible GPU, and sees none
  symptom:
    says:
      - '(?:Error|Exception): [^\n]{0,60}(?i:cuda|gpu) (?:is )?(?:not |un)avail'
      - 'Error: (?:No CUDA GPUs are available|Found no NVIDIA driver)'
      - 'assert torch\.cuda\.is_available\(\)[\s\S]{0,300}?AssertionError'
  reason: cudaenv doesn't pretend that there is one.
  advice: Run `cudaenv create` on a machine with an NVIDIA GPU, and not in an image's build, which sees none.
