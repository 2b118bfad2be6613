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
