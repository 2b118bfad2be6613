explanation: A compiled module was built against another version of NumPy than the one installed.
fix: Upgrade the module (torch works with NumPy 2 from 2.3), or go back to the last NumPy 1, which suits all modules that were built for NumPy 1.
commands: {pip: ['numpy>=1.24,<2']}
create: {}
symptoms:
  - says:
      - numpy\.\w+ (?:size changed, may indicate binary incompatibility|has the wrong size, try recompiling)
      - numpy\.(?:_?core\.)?_?(?:multiarray|umath|multiarray_umath) failed to import
      - module (?:was )?compiled against (?:API|ABI|NumPy C-API) version
      - 'RuntimeError: Numpy is not available|AttributeError: _ARRAY_API not found'
  - says: ['expected np\.ndarray \(got numpy\.ndarray\)|Could not infer dtype of numpy\.(?:float|int|uint8|bool)']
    rank: weak
  - says: ['A module that was compiled using NumPy 1\.x cannot be run in|Failed to initialize NumPy: _ARRAY_API not found']
    rank: warning
