- "NameError: name 'selective_scan_cuda' is not defined"
- "RuntimeError: apex.optimizers.FusedAdam requires cuda extensions"
- 'AssertionError: The CUDA extension is required for rendering'
- 'ModuleNotFoundError: No module named ''ext.scatter_cuda'''
- "NameError: name '_C' is not defined"
- "ms_deform_attn.py:31: UserWarning: Failed to load custom C++ ops. Running on CPU mode Only!"
- "ImportError: cannot import name '_C' from partially initialized module 'ext' (most likely due to a circular import)"
- "AttributeError: module 'ext' has no attribute '_ext'"
- 'ImportError: Please compile the deformable attention op first.'
- 'WARNING - CUDA extension not installed.'
- "ops.py:9: UserWarning: cannot import name '_C' from 'ext' (/src/ext/__init__.py)"
- 'ImportError: Failed to import the CUDA extension of ext.'
- 'RuntimeError: No such operator ext::pool - did you forget to build ext?'
- 'pool.py:9: UserWarning: Failed to load `pool` binaries.'
- |
  File "/env/torch/utils/cpp_extension.py", line 9, in _import_module_from_library
  ImportError: No module named 'pool'
- 'ERROR:ext.layers:ext_kernels not installed.'
- 'ImportError: /home/me/.cache/torch_extensions/py312_cu128/pool/pool.so: cannot open shared object file: No such file or directory'
- 'ImportError: /env/site-packages/ext/_C.so: undefined symbol: _ZN3ext4gemmIdEEv'
- |
  File "/src/net/ops/pool/wrapper.py", line 3, in <module>
      from . import pooling
  ImportError: cannot import name 'pooling' from 'net.ops.pool'
- |2
      return getattr(_C, name)(*args)
  AttributeError: 'NoneType' object has no attribute 'pool'
- 'ModuleNotFoundError: No module named ''audio._native_io'''
- 'ImportError: Can not compile the pooling library.'
- 'ModuleNotFoundError: No module named ''_marching'''
- 'ImportError: Extension ext.torch has not been built.'
- 'ModuleNotFoundError: No module named ''splat.cuda.load_mesh'''
- 'ImportError: No module named __pool'
- 'AttributeError: module ''pool_kernel'' has no attribute ''forward'''
- 'NameError: name ''scan_cuda_core'' is not defined'
- |
  File "/src/net/pool.py", line 3, in <module>
      import net.pooling as pool_cuda
  ModuleNotFoundError: No module named 'net.pooling'
- 'ImportError: dynamic module does not define module export function (PyInit_pool)'
- 'job/0 [1]:File pool_py.so not found'
- 'ImportError: /src/ext/pool.so: undefined symbol: pool_forward'
- 'ImportError: libpool.so: cannot open shared object file: No such file or directory'
- 'RuntimeError: Shared library with base name ''pool'' not found'
- 'ImportError: pool has to be compiled before use'
- 'RuntimeError: Fusion is on, but the custom CUDA extension is not found.'
- 'ImportError: Failed to load pool.so'
- 'RuntimeError: module pool_cuda is not available'
- 'AssertionError: pool_forward miss in module _ext'
- |
  File "/env/site-packages/ext/__init__.py", line 9, in <module>
      load(find_spec(name).origin)
  AttributeError: 'NoneType' object has no attribute 'origin'
- 'FileNotFoundError: [Errno 2] No such file or directory: ''build/pool.so'''
- 'AttributeError: module ''pool_cuda_fast'' has no attribute ''forward'''
- |
  File "C:\env\torch\utils\cpp_extension.py", line 9, in _import_module_from_library
  File "C:\env\imp.py", line 9, in find_module
  ImportError: No module named 'pool'
- |
  File "/srv/net/extensions/pooling/__init__.py", line 9, in <module>
      import roipool
  ModuleNotFoundError: No module named 'roipool'
- 'ModuleNotFoundError: No module named ''voxelops'''
- 'ModuleNotFoundError: No module named ''FastSparsePooling'''
- |
  File "/src/voxel/voxel/__init__.py", line 2, in <module>
  ModuleNotFoundError: No module named 'voxel.build_info'
- 'UserWarning: CUDA extension voxel.core could not be loaded!'
- 'ImportError: Failed to import libvoxel. The install may be incomplete.'
- |
  File "/src/net/ops/functions/attend.py", line 9, in <module>
      import SparseAttend as SA
  ModuleNotFoundError: No module named 'SparseAttend'
- 'ModuleNotFoundError: No module named ''utils.neighbours.lib'''
- |
  File "/src/det/boxes/__init__.py", line 1, in <module>
      from .boxes import overlaps_cython
  ModuleNotFoundError: No module named 'det.boxes.boxes'
- |
  File "ext/libpath.py", line 9, in find_lib_path
      raise Exception(message)
- 'Please compile Sampler CUDA op with make.sh'
- 'Exception: No kernels. Did you forget to install the extension?'
- 'ImportError: Cannot import ''ext._C'', so Sampler is not available.'
- 'ImportError: This needs the CUDA extension, which is not available.'
- '/src/libops.so: unknown file type, first eight bytes: 0x7F 0x45'
- 'OSError: [WinError 193] %1 is not a valid Win32 application'
- 'Exception: SplatKit was not built with PyTorch support!'
- 'ValueError: splatkit was built without MPI support'
- 'RuntimeError: The fused step is not available, as the package was installed without --cpp_ext'
- 'ImportError: Pre-compiled binaries for splatkit.sim are not available.'
- 'RuntimeError: pack_block extension unavailable'
- |2
      from .align.core import best_path
  ModuleNotFoundError: No module named 'align.align'
- |
  Allowing ninja to set a default number of workers... (overridable by setting the environment variable MAX_JOBS=N)
  1.11.1
  g++: error: /src/build/temp/ops.o: No such file or directory
- Setting up PyTorch plugin "blur_plugin"... Failed!
- 'ImportError: cannot import name ''Warp'' from ''libs.warp.build.lib'' (unknown location)'
