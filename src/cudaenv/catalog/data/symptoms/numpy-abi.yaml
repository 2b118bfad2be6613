explanation: A compiled module was built against another version of NumPy than the one installed.
fix: >-
  If NumPy 2 is installed, `pip install 'numpy<2'`, or upgrade the module (torch works with NumPy 2 from 2.3). Otherwise rebuild the module against
  the installed NumPy: `pip install --no-build-isolation --no-cache-dir --force-reinstall --no-deps --no-binary PACKAGE PACKAGE`.
create: {}
symptoms:
  - says:
      - numpy\.\w+ size changed, may indicate binary incompatibility
      - numpy\.\w+ has the wrong size, try recompiling
      - numpy\.(?:_?core\.)?_?(?:multiarray|umath|multiarray_umath) failed to import
      - module compiled against (?:API|ABI) version (?:0x|\w{1,8} but this version of numpy)
      - module was compiled against NumPy C-API version
      - 'RuntimeError: Numpy is not available'
      - 'AttributeError: _ARRAY_API not found'
      - _ARRAY_API is (?:not PyCapsule|NULL)
      - module compiled against NumPy 2\.0 but running on
  - says: ['expected np\.ndarray \(got numpy\.ndarray\)', 'Could not infer dtype of numpy\.(?:float|int|uint8|bool)']
    rank: weak
  - says: [A module that was compiled using NumPy 1\.x cannot be run in, 'Failed to initialize NumPy: _ARRAY_API not found']
    rank: warning
