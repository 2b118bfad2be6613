- |
  python setup.py develop
  error: Multiple top-level packages discovered in a flat-layout: ['ops', 'data'].
- "ImportError: cannot import name 'packaging' from 'pkg_resources' (/env/pkg_resources/__init__.py)"
- "AttributeError: module 'distutils' has no attribute 'version'"
- "AttributeError: module 'distutils._msvccompiler' has no attribute '_get_vc_env'"
- "error in ext setup command: use_2to3 is invalid."
- "error in ext setup command: 'extras_require' must be a dictionary whose values are strings or lists of strings"
