- 'ERROR: No matching distribution found for torch==1.12.1+cu113'
- 'ERROR: Could not find a version that satisfies the requirement ext==1.0 (from versions: none)'
- 'Because there is no version of ext==9.0 and you require ext==9.0, we can conclude that your requirements are unsatisfiable.'
- 'Because ext==1.0 has no wheels with a matching Python ABI tag and you require ext==1.0, we can conclude that your requirements are unsatisfiable.'
- "error: Distribution `ext==1.0` can't be installed because it doesn't have a source distribution or wheel for the current platform"
- "ERROR: Package 'ext' requires a different Python: 3.13.1 not in '<3.12,>=3.8'"
- |
  ResolvePackageNotFound:
    - cudatoolkit=11.6
- '  - nothing provides requested pytorch-cuda 11.6'
- 'ext =1.0 does not exist (perhaps a typo or a missing channel).'
- 'ERROR: ext-1.0-cp310-cp310-linux_x86_64.whl is not a supported wheel on this platform.'
- 'ERROR: HTTP error 404 while getting https://wheels.example/ext-1.0-cp313-cp313-linux_x86_64.whl'
- 'Exception: The package named for PyTorch is "torch"'
- The 'sklearn' PyPI package is deprecated, use 'scikit-learn'
- 'error: Could not find suitable distribution for Requirement.parse(''ext'')'
- |
  File "/tmp/pip-install-1/fast/setup.py", line 9, in <module>
  RuntimeError: This is only a placeholder project.
- 'ERROR: Ignored the following versions that require a different python version: 1.0 Requires-Python >=3.10'
- |
  File "setup.py", line 9, in <module>
  RuntimeError: Fast does not currently provide packages for this index.
- '  - ext -> python[version=''>=3.6,<3.7.0a0'']'
- 'Caused by: A URL dependency is incompatible with the current platform'
- 'RuntimeError: This package should not be installed.'
- |
  File "/tmp/pip-install-1/ext/setup.py", line 9, in <module>
      raise RuntimeError("Bad params")
  RuntimeError: Bad params
- 'Exception: You should install pytorch from its own site'
- |
  [ext] No matching wheel for ops
  [ext] Could not install ops
- 'Because app depends on ext (^9.0) which doesn''t match any versions, version solving failed.'
- |
  Some packages have no matching distributions available for your environment:
      ops
  ERROR: ResolutionImpossible
- '*** Please install the `tile-kit` package (instead of `tilekit`) ***'
- 'Requested ext-cuda12x from ext-1.0.tar.gz has inconsistent name: expected ''ext'', but metadata has ''ext-cuda12x'''
- |
  Using cached torch-0.1.2.post2.tar.gz (128 kB)
  ERROR: Failed building wheel for torch
- 'RuntimeError: Didn''t find wheel for ext 1.0'
- |
  x No solution found when resolving dependencies:
  Because only splatkit<=1.0.6 is available and you require splatkit>=2, we can conclude that your requirements are unsatisfiable.
- |
  Looking in indexes: https://wheels.example/whl/cu121
  ERROR: Could not find a version that satisfies the requirement Cython (from versions: none)
