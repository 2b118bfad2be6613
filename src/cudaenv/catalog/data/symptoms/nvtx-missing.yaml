explanation: >-
  The legacy NVTX library (nvToolsExt) is gone from CUDA 12 on Windows, from 12.9 on Linux, and from some conda toolkits. The code still asks for it.
fix: >-
  Include <nvtx3/nvToolsExt.h>, which needs no library, and drop `-lnvToolsExt` (in CMake, link `CUDA::nvtx3`). If the code isn't yours, install
  the legacy library from a toolkit up to 12.8; on Windows, it is the Nsight NVTX part of the CUDA 11.8 installer.
create: {}
symptoms:
  - says: [Failed to find nvToolsExt]
    rank: certain
    explanation: The CMake files of torch 2.1 to 2.4 need the legacy NVTX library (nvToolsExt), which this toolkit doesn't have.
    fix: >-
      Use torch 2.8 or later, which doesn't need it. Or supply the library: on Linux, link libnvToolsExt.so in the toolkit's lib64 to the
      libnvToolsExt.so.1 in site-packages/nvidia/nvtx/lib; on Windows, install the Nsight NVTX part of the CUDA 11.8 installer.
  - says: ["CUDA::nvToolsExt'? but the target was not found", "torch::nvtoolsext' contains: CUDA::nvToolsExt"]
    when: [torch::nvtoolsext, Caffe2]
    rank: certain
    explanation: The CMake files of torch 2.5 to 2.7 fall back on the legacy NVTX library (nvToolsExt), which this toolkit doesn't have.
    fix: >-
      With torch 2.6 or 2.7, configure with `-DUSE_SYSTEM_NVTX=ON`; that needs the nvtx3 headers (conda's cuda-nvtx-dev). With 2.5, or if it isn't enough,
      put `add_library(CUDA::nvToolsExt INTERFACE IMPORTED)` before `find_package(Torch)`. torch 2.8 and later need neither.
  - says:
      - CUDA::nvToolsExt'? but the target was not found
      - '(?:LIBNVTOOLSEXT|CUDA_nvToolsExt_LIBRARY)(?: \(ADVANCED\))? linked by target'
      - 'Could not find ... using the following names: nvToolsExt'
      - CMake Error[^\n]{0,200}\s+Could NOT find (?i:NvTools?Ext|NVTX)\b
      - 'includes non-existent path [^\n]{0,100}NvToolsExt'
      - nvToolsExt64_1\.dll (?:was not found|is missing)
      - Error copying file[^\n]{0,200}nvToolsExt
    library: ['(?i:(?:CUDA::|CUDA_|lib)?nvTools?Ext.*)']
    header: ['nvToolsExt\w*\.h']
    symbol: ['^(?:__imp_)?nvtx(?:Range|Mark|Name|Domain)']
  - header: ['nvtx3/.*']
    explanation: The compiler can't find the NVTX headers.
    fix: Install them for your toolkit (conda's cuda-nvtx-dev, or the cuda-nvtx system package), and add their include folder to `CPATH`.
