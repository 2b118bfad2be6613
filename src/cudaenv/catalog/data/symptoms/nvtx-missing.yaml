explanation: >-
  The legacy NVTX library (nvToolsExt) is gone from CUDA 12 on Windows, from 12.9 on Linux, and from some conda toolkits. The code still asks for it.
fix: >-
  Include <nvtx3/nvToolsExt.h>, which needs no library, and drop `-lnvToolsExt` (in CMake, link `CUDA::nvtx3`). If the code isn't yours,
  install the legacy library.
commands: {run: ["conda install -y -c conda-forge 'cuda-nvtx-dev<12.9'"]}
windows: {fix: 'Include <nvtx3/nvToolsExt.h>, which needs no library. If the code isn''t yours, tick only Nsight NVTX in the installer of CUDA 11.8.',
  system: {winget: [Nvidia.CUDA, --version, '11.8', --interactive]}}
own: {fix: Take a toolkit that has it., flags: [--cuda, <12.9, --conda, cuda-nvtx-dev]}
create: {}
symptoms:
  - says: [Failed to find nvToolsExt]
    rank: certain
    explanation: The CMake files of torch 2.1 to 2.4 need the legacy NVTX library (nvToolsExt), which this toolkit doesn't have.
    fix: >-
      Supply the library: on Linux, link libnvToolsExt.so in the toolkit's lib64 to the one in site-packages/nvidia/nvtx/lib; on Windows,
      install the Nsight NVTX part of CUDA 11.8. Or use torch 2.8 or later, which doesn't need it.
    commands: {torch: {torch: '>=2.8'}}
  - says: ["CUDA::nvToolsExt'? but the target was not found"]
    when: [torch::nvtoolsext|Caffe2]
    rank: certain
    explanation: The CMake files of torch 2.5 to 2.7 fall back on the legacy NVTX library (nvToolsExt), which this toolkit doesn't have.
    fix: >-
      With torch 2.6 or 2.7, configure with `-DUSE_SYSTEM_NVTX=ON`, which needs the nvtx3 headers. With 2.5, or if that isn't enough, put
      `add_library(CUDA::nvToolsExt INTERFACE IMPORTED)` before `find_package(Torch)`. Or use torch 2.8 or later, which needs neither.
    commands: {torch: {torch: '>=2.8'}}
  - says:
      - 'CUDA::nvToolsExt''? but the target was not found|(?:LIBNVTOOLSEXT|CUDA_nvToolsExt_LIBRARY)(?: \(ADVANCED\))? linked by target'
      - CMake Error[^\n]{0,200}\s+Could NOT find (?i:NvTools?Ext|NVTX)\b
    library: ['(?i:(?:CUDA::|CUDA_|lib)?nvTools?Ext.*)']
    header: ['nvToolsExt\w*\.h']
    symbol: ['^(?:__imp_)?nvtx(?:Range|Mark|Name|Domain)']
  - header: ['nvtx3/.*']
    explanation: The compiler can't find the NVTX headers.
    fix: Install them for your toolkit; NVIDIA's system package is cuda-nvtx.
    commands: {run: [conda install -y -c conda-forge cuda-nvtx-dev]}
    own: {fix: Add them., flags: [--conda, cuda-nvtx-dev]}
