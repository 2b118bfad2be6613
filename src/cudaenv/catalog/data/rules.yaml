# Facts about toolchains, whatever the package. One with a remedy is cured by it; one without is forbidden.
- id: gcc11-system-headers
  when: {cuda: ">=11.4,<=11.5", gcc: "==11"}
  reason: nvcc 11.4 and 11.5 accept gcc 11 but then fail in its std_function.h
  source: NVIDIA/nccl#102; Spack and nixpkgs both ban it
  confidence: reported
- id: torch-gcc10-bound
  when: {cuda: "==11.3", torch: "<2", gcc: "==10"}
  reason: torch 1.x refuses any gcc after 10.2.1 with CUDA 11.3
  source: cpp_extension.py of torch 1.13.1
  confidence: measured
- id: torch-pybind11-gcc12
  when: {cuda: ">=12.0,<=12.2", torch: "<2.3", gcc: ">=12"}
  reason: for gcc 12, nvcc 12.0 to 12.2 mistranslate the pybind11 that torch shipped before 2.3
  source: a build of torchsort with CUDA 12.1; cast.h of torch 2.2.2 and 2.3.1; pybind/pybind11#4893
  confidence: measured
- id: cuda13-template-linkage
  when: {cuda: ">=13"}
  reason: CUDA 13 hides template kernels from other files, so older sources fail to link
  remedy: {nvcc_flags: [-static-global-template-stub=false]}
  source: facebookresearch/pytorch3d#1998, and a build that links only with this flag
  confidence: measured
- id: numpy-2
  when: {torch: "<2.3"}
  reason: torch before 2.3 was built against NumPy 1
  remedy: {requirements: [numpy<2]}
  source: pytorch/pytorch#107302
  confidence: documented
- id: numpy-2-windows
  when: {torch: ">=2.3,<2.4.1", platform: [win-64]}
  reason: on Windows, torch before 2.4.1 was built against NumPy 1
  remedy: {requirements: [numpy<2]}
  source: pytorch/pytorch#131668
  confidence: documented
- id: torch-pkg-resources
  when: {torch: "<2.2"}
  reason: torch before 2.2 imports pkg_resources.packaging, which setuptools 70 dropped
  remedy: {requirements: [setuptools<70]}
  source: cpp_extension.py of torch 2.0.1, 2.1.0 and 2.2.0
  confidence: measured
- id: torch-cmake-nvtx
  when: {torch: "<2.8"}
  reason: find_package(Torch) before 2.8 asks for the legacy NVTX library, which newer toolkits lack
  remedy: {nvtx_stand_in: true}
  source: Caffe2/public/cuda.cmake of torch 2.1.0 to 2.8.0; pytorch/pytorch#152756
  confidence: measured
- id: torch-windows-use-cuda
  when: {torch: ">=2.9", platform: [win-64]}
  reason: on Windows, compiled_autograd.h of torch 2.9 and later is ambiguous unless USE_CUDA is defined
  remedy: {nvcc_flags: [-DUSE_CUDA]}
  source: pytorch/pytorch#166123
  confidence: reported
- id: cccl-msvc-preprocessor
  when: {cuda: ">=13.2", platform: [win-64]}
  reason: the CCCL headers of CUDA 13.2 and later refuse MSVC's traditional preprocessor
  remedy: {nvcc_flags: [-Xcompiler=/Zc:preprocessor]}
  source: pytorch/pytorch#197574; pytorch/vision#9464
  confidence: reported
- id: torch-toolkit-floor
  when: {torch: ">=2.14", cuda: "<12.6"}
  reason: the CMake files of torch 2.14 and later refuse CUDA before 12.6
  source: Caffe2/public/cuda.cmake of torch 2.14.1
  confidence: measured
- id: torch-toolkit-floor-2.12
  when: {torch: ">=2.12", cuda: "<12.1"}
  reason: the CMake files of torch 2.12 and later refuse CUDA before 12.1
  source: Caffe2/public/cuda.cmake of torch 2.12.1
  confidence: measured
- id: torch-executable-stack
  when: {torch: "<1.13", platform: [linux-64]}
  reason: with glibc 2.41 or later, torch 1.12 may fail to import unless GLIBC_TUNABLES=glibc.rtld.execstack=2 is set
  remedy: {}
  source: conda-forge/pytorch-cpu-feedstock#350, and users' reports
  confidence: reported
