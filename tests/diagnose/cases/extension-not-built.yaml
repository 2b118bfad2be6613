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
