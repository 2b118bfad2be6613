- 'RuntimeError: ext requires PyTorch 2.1 or newer.'
- 'ImportError: Kaolin requires PyTorch >=1.6.0, <=1.13.0, but found version 1.13.1 instead.'
- "ImportError: cannot import name 'AttrsDescriptor' from 'triton.compiler.compiler'"
- 'AssertionError: OPS==2.2.0 is used but incompatible. Please install ops>=2.0.0rc4, <2.2.0.'
- 'AssertionError: OPS==2.2.0 is used but incompatible.'
- 'ImportError: This needs a newer ops. Please upgrade it with `pip install -U ops`.'
- "pkg_resources.ContextualVersionConflict: (ops 1.0 (/env), Requirement.parse('ops>=2'), {'ext'})"
- 'ERROR: Cannot install ext==1.0 and ops==2.0 because these package versions have conflicting dependencies.'
- 'ERROR: ResolutionImpossible: for help visit the manual'
- 'So, because app depends on both ext (1.0) and ops (2.0), version solving failed.'
- 'UnsatisfiableError: The following specifications were found to be incompatible with each other:'
- 'The following packages are incompatible'
- 'Because ext==1.0 depends on ops<2 and you require ops==2.0, we can conclude that your requirements are unsatisfiable.'
- "AttributeError: module 'numpy' has no attribute 'float'."
- 'AttributeError: `np.float_` was removed in the NumPy 2.0 release.'
- 'ImportError: libtorch_cpu.so: undefined symbol: iJIT_NotifyEvent'
- "ImportError: cannot import name 'cached_download' from 'hub' (/env/site-packages/hub/__init__.py)"
- "AttributeError: module 'torch.library' has no attribute 'register_fake'"
- |
  File "/env/site-packages/ext/run.py", line 3, in <module>
  ImportError: cannot import name 'Registry' from 'ops.utils' (/src/ops/utils.py)
- |
  File "/env/site-packages/ext/run.py", line 3, in <module>
  AttributeError: module 'ops' has no attribute 'LayerBase'
- |
  File "/env/site-packages/ext/run.py", line 3, in <module>
  ModuleNotFoundError: No module named 'ops.runner'
- "ModuleNotFoundError: No module named 'torchvision.transforms.functional_tensor'"
- |
  File "/env/site-packages/ext/run.py", line 3, in launch
      return ops.render(mesh, antialiasing=True)
  TypeError: render() got an unexpected keyword argument 'antialiasing'
- "ImportError: cannot import name 'old_render' from 'gsplat.rendering' (/src/gsplat/rendering.py)"
- 'RuntimeError: ext::pool() expected at most 3 argument(s) but received 4 argument(s). Declaration: ext::pool(Tensor a, Tensor b, int k) -> Tensor'
- "ImportError: cannot import name 'build_loader' from 'ops.datasets'"
- 'Found conflicts! Looking for incompatible packages.'
- 'ImportError: arg(): could not convert default argument into a Python object (type not registered yet?)'
- 'ImportError: generic_type: type "Grid" is already registered!'
- |2
      from ops.io import load
  ImportError: cannot import name 'load_mesh'
- 'ModuleNotFoundError: No module named ''splatkit.raster'''
- 'AttributeError: module ''scipy.misc'' has no attribute ''imread''.'
- |
  TypeError: conv_fwd(): incompatible function arguments. The following argument types are supported:
  1. (arg0: torch.Tensor, arg1: torch.Tensor, arg2: int, arg3: int, arg4: bool) -> torch.Tensor
- 'TypeError: Settings.__new__() got an unexpected keyword argument ''antialiasing'''
- 'ImportError: The trainer requires `ops>=0.21`'
- 'TypeError: Descriptors cannot be created directly.'
- This could be because your version of Ops is out of date.
- 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
- 'Error: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library.'
- ext 1.0 requires ops<2, but you have ops 2.1 which is incompatible.
- |
  [/env/dist-packages/ext/run.py](https://notebook.example/#) in call(self, *args)
  --> 12     self.prepare(args)
       13     return
  TypeError: Grid.prepare() missing 1 required positional argument: 'options'
- 'ImportError: ops>=0.11,<0.14 is required for this module, but found ops==0.15.0.'
- 'RuntimeError: Legacy autograd function with non-static forward method is deprecated.'
- |2
      color, radii = _C.rasterize(*args)
  ValueError: too many values to unpack (expected 2)
- 'ImportError: cannot import name ''get_backend'' from ''ops.runtime'''
- 'ModuleNotFoundError: No module named ''numpy._core'''
- 'AttributeError: module ''torch.utils._pytree'' has no attribute ''register_node''. Did you mean: ''_register_node''?'
- |
  File "/env/site-packages/ext/types.py", line 3, in <module>
      class Grid(Base):
  TypeError: metaclass conflict
- 'ImportError: /lib/libp11-kit.so.0: undefined symbol: ffi_type_pointer, version LIBFFI_BASE_7.0'
- 'ImportError: /env/ext/io.so: undefined symbol: mkl_sparse_optimize'
- 'ImportError: /env/ext/io.so: undefined symbol: _ZN6google8protobuf7MessageD2Ev'
- 'ImportError: /lib/libssh.so.4: undefined symbol: Hash, version LIBSSH_4'
- |2
      image, radii, depth = rasterizer(
  ValueError: not enough values to unpack (expected 3, got 2)
- 'ModuleNotFoundError: No module named ''bitsandbytes.cuda_setup.paths'''
- '(Worker pid=12) ERROR 01-02 10:00:00 [core.py:8] ValueError: ops version 1.2 is too old'
- 'ImportError: Jit needs NumPy 1.24 or less'
- 'ImportError: `Settings` has been moved to the `ops-settings` package.'
- |
  File "/src/net.py", line 9, in grid
      x, y = torch.meshgrid(a, b, indexing="ij")
  TypeError: meshgrid() got an unexpected keyword argument 'indexing'
- |
  File "/env/site-packages/ext/plot.py", line 9, in label
      w, h = font.getsize(text)
  AttributeError: 'FreeTypeFont' object has no attribute 'getsize'
- 'AttributeError: module ''PIL.Image'' has no attribute ''LINEAR''. Did you mean: ''BILINEAR''?'
- 'a.py:1: UserWarning: old\nTraceback (most recent call last):\nModuleNotFoundError: No module named ''splatkit.raster'''
- 'ModuleNotFoundError: No module named ''pip._internal'''
- |
  _, outlines, _ = cv2.findContours(mask, mode, method)
  ValueError: not enough values to unpack (expected 3, got 2)
- 'ModuleNotFoundError: No module named ''torch._C._distributed''; ''torch._C'' is not a package'
- 'RuntimeError: splatkit is not new enough.'
- 'AssertionError: Ops 2.2.0 is incompatible with Ext 1.0.'
- 'ValueError: The checkpoint has model type `tiny`, but Transformers does not recognize this architecture.'
- 'AttributeError: `ptp` was removed from the ndarray class in NumPy 2.0.'
- 'AttributeError: Can''t get attribute ''Mesh'' on <module ''splatkit.raster'' from ''/env/site-packages/splatkit/raster.py''>'
- 'AttributeError: ''splatkit.bindings.Camera'' object has no attribute ''focal'''
- |
  File "audio.py", line 9, in basis
      return librosa.filters.mel(rate, size, n_mels=80)
  TypeError: mel() takes 0 positional arguments but 2 positional arguments (and 1 keyword-only argument) were given
- |
  File "/src/app/policy.py", line 9, in build
      average = Average(model=net)
  TypeError: __init__() got an unexpected keyword argument 'model'
- |
  File "train.py", line 2, in <module>
      import ext
  File "/env/site-packages/ext/__init__.py", line 3, in <module>
      add("tiny")
  File "/env/site-packages/ops/names.py", line 9, in add
  ValueError: tiny is taken
- |
  File "<stdin>", line 1, in <module>
  ImportError: cannot import name 'Tiny' from 'transformers'
- |
  ModuleNotFoundError: No module named 'splatkit'
  Traceback (most recent call last):
  ImportError: cannot import name 'cached_download' from 'huggingface_hub'
- |
  File "/env/site-packages/transformers/models/auto/configuration_auto.py", line 9, in __getitem__
  KeyError: 'tiny'
- |
  triton.compiler.errors.CompilationError: at 4:9:
    total = tl.sum(x, keep_dims=False)
  TypeError("sum() got an unexpected keyword argument 'keep_dims'")
- 'AttributeError: /opt/tiles/libtiles.so: undefined symbol: tiles_open'
- 'ImportError: /env/site-packages/ext/_cl.so: undefined symbol: clSVMFree'
- 'KeyError: ''Adafactor is already registered in optimizer at torch.optim'''
- 'ImportError: /env/lib/libgomp.so.1: cannot allocate memory in static TLS block'
- 'RuntimeError: Sharded adapters: splatkit >= 0.7.4 is required but 0.6.0 is installed'
- 'ImportError: splatkit version must be >= 2.0.0: actual = 1.4.1'
- 'ImportError: Your splatkit version of 1.2.3 does not support this model.'
- 'ValueError: The installed SplatKit does not support tiles'
- 'ValueError: This release builds dense layers. Upgrade SplatKit to pack this model.'
- 'RuntimeError: This was compiled with splatkit version 1.2, but version 1.4 runs. The two are incompatible, so you need to install splatkit again.'
- 'ImportError: /env/site-packages/ext/libext.so: undefined symbol: _ZN6google10LogMessageC1EPKci'
- 'AttributeError: type object ''posekit.core.Pose'' has no attribute ''Identity'''
- 'ext : Depends: libext8 (= 8.6.1-1) but 8.9.0-1 is to be installed'
- 'ext : Depends: libext-435 but it is not going to be installed'
