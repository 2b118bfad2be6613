- |
  File "/home/me/train.py", line 1, in <module>
  ModuleNotFoundError: No module named 'torch'
- |
  File "/src/net/ops/plot.py", line 9, in <module>
      import yaml
  ModuleNotFoundError: No module named 'yaml'
- "ModuleNotFoundError: No module named 'torch_scatter'"
- |
  File "/src/net/ops/functions/attend.py", line 9, in <module>
      import SparseAttend as SA
  ModuleNotFoundError: No module named 'SparseAttend'
- 'ImportError: `Pool` requires `torch-cluster`.'
