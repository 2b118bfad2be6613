- "OSError: Could not load this library: /env/site-packages/ext/_version_cuda.so"
- "AttributeError: partially initialized module 'torchvision' has no attribute 'extension'"
- |
  File "/env/site-packages/ext/ops.py", line 2, in <module>
  ImportError: libtorch_cuda.so: cannot open shared object file: No such file or directory
- |
  │ ImportError: /env/ext/_C.so: undefined        │
  │ symbol: _ZNR5torch7Library4_defEON3c1014FunctionSchemaE │
- 'typing.py:18: UserWarning: Disabling its usage. Stacktrace: ext.so: undefined symbol: _ZN3c1017RegisterOperatorsD1Ev'
- 'ImportError: ext.so: undefined symbol: c10::MessageLogger::stream()'
- 'ImportError: generic_type: type "Group" referenced unknown base type "c10d::ProcessGroup"'
- "ImportError: ext.so: undefined symbol: _ZN3c106detail14torchCheckFailEPKcS2_jRKSs"
- "ImportError: ext.so: undefined symbol: _ZNK3c1010TensorImpl36is_contiguous_nondefault_policy_implENS_12MemoryFormatE"
- "ImportError: ext.so: undefined symbol: _ZN2at4_ops5zeros4callEN3c108ArrayRefINS2_6SymIntEEE"
- "main.cpp:(.text+0x4e): undefined reference to `c10::Error::Error(c10::SourceLocation, std::__cxx11::basic_string<char>)'"
- "ImportError: libtorch_cuda_cu.so: cannot open shared object file: No such file or directory"
- "OSError: libc10_cuda.so: cannot open shared object file: No such file or directory"
- "RuntimeError: operator torchvision::nms does not exist"
- "ImportError: DLL load failed while importing flash_attn_2_cuda: The specified procedure could not be found."
- "WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:"
- 'ImportError: ext.so: undefined symbol: torch_new_stable_ivalue'
- 'RuntimeError: ext was built against PyTorch 2.1, but you have 2.4'
- 'FileNotFoundError: Could not find module ''C:\env\Lib\site-packages\ext\_convert.pyd'' (or one of its dependencies).'
- |
  File "C:\env\torch\_ops.py", line 9
  ImportError: DLL load failed: The specified procedure could not be found.
- |
  File "C:\env\torch\_ops.py", line 9
  OSError: [WinError 127] 找不到指定的程序。
- 'RuntimeError: No such operator torchvision::nms'
- "RuntimeError: Couldn't load custom C++ ops."
- 'RuntimeError: No such operator ext::pool'
- "AttributeError: '_OpNamespace' 'ext' object has no attribute 'pool'"
- 'ImportError: DLL load failed while importing _86_C: The specified module could not be found.'
- |
  WARNING: ext can't load C++/CUDA extensions. ext was built for:
      PyTorch 2.3.0 (you have 2.4.0)
  NotImplementedError: No operator found
      ext wasn't build with CUDA support
- |2
      from ext import _C
  ImportError: DLL load failed: The specified module could not be found.
- |
  File "C:\env\torch\_ops.py", line 9, in load_library
      ctypes.CDLL(path)
  OSError: [WinError 126] The specified module could not be found
- 'ImportError: libc10.so: cannot open shared object file: No such file or directory'
- 'RuntimeError: Expected PyTorch version 1.4 but found version 1.5.'
- 'RuntimeError: operator ext::pool does not exist'
- |
  RuntimeError: 
  object has no attribute nms:
- 'ImportError: dlopen(/env/_C.so, 0x0002): symbol not found in flat namespace ''__ZN2at5zerosEv'''
- 'RuntimeError: Detected that PyTorch and ext were compiled with different versions'
- 'ImportError: DLL load failed while importing pooling: The specified module could not be found.'
- Skipping import of cpp extensions due to incompatible torch version 2.7.1 for ext version 0.15.0
