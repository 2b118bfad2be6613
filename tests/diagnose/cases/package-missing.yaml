- |
  File "/home/me/train.py", line 1, in <module>
  ModuleNotFoundError: No module named 'torch'
- |
  File "/src/net/ops/plot.py", line 9, in <module>
      import yaml
  ModuleNotFoundError: No module named 'yaml'
- "ModuleNotFoundError: No module named 'torch_scatter'"
- 'ImportError: `Pool` requires `torch-cluster`.'
- 'ModuleNotFoundError: No module named ''cv2'''
- No module named splatkit
- 'importlib.metadata.PackageNotFoundError: No package metadata was found for ext'
- 'pkg_resources.DistributionNotFound: The ''ext'' distribution was not found'
- 'ImportError: This model needs more packages. Run `pip install einops`'
- 'RuntimeError: Apex is not installed'
- 'ImportError: Failed to import SplatKit module.'
- 'ModuleNotFoundError: No module named ''cupy'''
- 'ModuleNotFoundError: No module named ''datasets'''
- |
  ModuleNotFoundError: No module named 'einops'

  During handling of the above exception, another exception occurred:

  ValueError: no backend could start
- 'ModuleNotFoundError: No module named ''typing_extensions'''
- 'ImportError: ''Sampler'' requires either ''ops-lib'' or ''torch-sparse'''
- |
  ImportError: 
  Tokenizer requires the SentencePiece library but it was not found
- 'ModuleNotFoundError: No module named ''whisper_cpp'''
- |
  ModuleNotFoundError: No module named 'ext'
  $ pip install numpy
  Successfully installed numpy-2.1.0
- 'ImportError: To draw meshes you need the viewer extra'
- 'bash: ext-train: command not found'
- 'torch._inductor.exc.TritonMissing: Cannot find a working triton installation.'
- 'ImportError: No module named pycuda.driver'
- 'ModuleNotFoundError: No module named ''tensorboard_logger'''
- 'ImportError: cannot import name ''Restorer'' from ''facefix'' (unknown location)'
- 'ModuleNotFoundError: No module named ''google.protobuf'''
- |2
      from .version import __version__
  ModuleNotFoundError: No module named 'splatkit.version'
- 'ModuleNotFoundError: No module named ''utils3d'''
- 'AssertionError: Make sure splatkit is installed.'
- |2
      x = flash_attn_func(q, k, v)
  TypeError: 'NoneType' object is not callable
- |
  File "attention.py", line 9, in forward
      assert SPLATKIT_AVAILABLE
  AssertionError
- 'Error while saving: splatkit is not installed.'
- |
  [app] splatkit is not installed
  me@host:~/app$ 
- 'ValueError: To rescore, you need to install kenlm.'
- 'ValueError: These weights are packed. Install `splatkit` to load them.'
- 'TableError: This can''t be run without pandas installed.'
- 'ValueError: fast=True requires that SplatKit is installed'
- 'DeviceError: There is no device fast.sim. Make sure the required plugin is installed.'
