- 'k.cudafe1.stub.c:18:25: error: macro "__cudaLaunch" requires 2 arguments, but only 1 given'
- 'C:/CUDA/v11.8/include\thrust/system/cuda/detail/core/agent_launcher.h(524): error: namespace "thrust::cub" has no member "DebugSyncStream"'
- "C:/Program Files/CUDA/v11.3/include/cub-2.1.0/cub\\util_debug.cuh(42): fatal error C1083:  Cannot open include file: 'nv/target': No such file or directory"
- '/cuda/include/thrust/type_traits/relocatable.h(349): error: proclaim_trivially_relocatable is not a template'
- '  The version of CUB found by CMake is not compatible with this release of'
- |
  /cuda/include/thrust/system/cuda/detail/scan.h:60:9: error: wrong number of template arguments (6, should be 5)
  In instantiation of cub::DispatchScan
- '/tmp/tmpxft_1-6_k.cudafe1.stub.c:13:188: error: macro "__cudaLaunch" passed 2 arguments, but takes just 1'
- '/cuda/include/thrust/system/cuda/detail/core/agent_launcher.h(506): error: namespace "cub::detail" has no member "DebugSyncStream"'
- 'C:/CUDA/v11.3/include\cub/util_arch.cuh(36): fatal error C1083: Cannot open include file: ''nv/target'': No such file or directory'
- '/cuda/include/thrust/system/cuda/detail/util.h:38:10: fatal error: cub/detail/device_synchronize.cuh: No such file or directory'
- '/cuda/include/thrust/system/cuda/detail/scan.h(60): error: too many arguments for class template "cub::DispatchScan"'
- "/cuda/include/thrust/system/cuda/config.h:79:2: error: #error The version of CUB in your include path is not compatible with this release of Thrust."
- '/env/include/cccl/cuda/std/__cccl/cuda_toolkit.h:41:6: error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"'
- "/opt/cub-2.1.0/cub/util_arch.cuh:36:10: fatal error: nv/target: No such file or directory"
- '/src/third_party/cub/agent/agent_scan.cuh(78): error: name followed by "::" must be a class or namespace name'
- 'C:\cuda\include\cub/device/dispatch/dispatch_scan.cuh(50): error : identifier "CUB_NAMESPACE_BEGIN" is undefined'
- "src/scan.cu:9:1: error: 'THRUST_NAMESPACE_BEGIN' does not name a type"
- '/env/cub/util_namespace.cuh:46:2: error: #error CUB requires a definition of CUB_NS_QUALIFIER when CUB_NS_PREFIX/POSTFIX are defined.'
- '/cuda/include/thrust/system/cuda/detail/util.h(61): error: expected a ";"'
- "/cuda/include/cub/util_type.cuh:90:8: error: redefinition of 'struct Log2'"
- '/cuda/include/thrust/system/cuda/detail/util.h(239): error: variable "cuda_cub" has already been defined'
- '/cuda/include/thrust/system/cuda/detail/scan.h(40): error: "cub" is ambiguous'
- |
  In cub::DispatchScan
  /cuda/include/thrust/system/cuda/detail/scan.h(60): error: class "Policy" has no member "ScanPolicyT"
- |
  In cub::DispatchScan
  /cuda/include/thrust/system/cuda/detail/scan.h:60:9: error: 'value' is not a member of 'Policy'
