- |
  python setup.py develop
  error: Multiple top-level packages discovered in a flat-layout: ['ops', 'data'].
- "ImportError: cannot import name 'packaging' from 'pkg_resources' (/env/pkg_resources/__init__.py)"
- "AttributeError: module 'distutils' has no attribute 'version'"
- "AttributeError: module 'distutils._msvccompiler' has no attribute '_get_vc_env'"
- "error in ext setup command: use_2to3 is invalid."
- "error in ext setup command: 'extras_require' must be a dictionary whose values are strings or lists of strings"
- "ModuleNotFoundError: No module named 'pkg_resources'"
- "AttributeError: module 'pkg_resources' has no attribute 'packaging'"
- "ImportError: cannot import name 'Feature' from 'setuptools'"
- "ModuleNotFoundError: No module named 'setuptools.command.test'"
- |
  File "/src/setup.py", line 9
  TypeError: Distribution.get_command_obj() got an unexpected keyword argument 'use_ninja'
- |
  File "/src/setup.py", line 9
  TypeError: Compiler.__init__() takes from 1 to 3 positional arguments but 4 were given
- "setuptools.errors.InvalidConfigError: Invalid dash-separated key 'description-file' in 'metadata'"
- 'setuptools.errors.InvalidConfigError: License classifiers have been superseded by license expressions'
- |
  File "/env/distutils/cmd.py", line 103
  AttributeError: install_layout
- |
  File "/src/setup.py", line 9
  AttributeError: 'MSVCCompiler' object has no attribute 'compiler_so'
- "error in ext setup command: 'install_requires' must be a string or list of strings containing valid specifiers"
- "setuptools.extern.packaging.version.InvalidVersion: Invalid version: '1.0-dev-cu113'"
- |
  Please use pip<24.1 if you need to use this version.
  ERROR: No matching distribution found for ext==1.0
- 'option --use-feature: invalid choice: ''2020-resolver'''
- 'no such option: --install-option'
- 'ModuleNotFoundError: No module named ''pip.req'''
- |
  File "setup.py", line 9, in run
  TypeError: Command.reinitialize_command() got an unexpected keyword argument 'inplace'
