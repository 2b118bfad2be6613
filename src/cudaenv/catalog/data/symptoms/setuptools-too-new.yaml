explanation: The build uses a part of setuptools that this newer setuptools has removed or changed.
fix: Run `pip install 'setuptools<70' wheel`, then build against it with `pip install --no-build-isolation PACKAGE`.
create: {}
symptoms:
  - says:
      - No module named 'pkg_resources(?:\.\w+)?'
      - cannot import name '\w+' from 'pkg_resources
      - module 'pkg_resources' has no attribute
      - No module named pkg_resources
      - name 'pkg_resources' is not defined
    explanation: The package, or this torch, uses pkg_resources. setuptools 70 removed parts of it, and 82 the rest.
  - says:
      - module '(?:setuptools\._)?distutils' has no attribute 'version'
    fix: Run `pip install setuptools==59.5.0`, or use torch 1.11 or later.
  - says:
      - module '(?:setuptools\._)?distutils[\w.]*' has no attribute
      - No module named '(?:distutils\.(?:msvc9?compiler|command\.\w+)|setuptools\.(?:command|extern|_distutils|_vendor|py\w+compat)[\w.]*)'
      - cannot import name '\w+' from '(?:setuptools|distutils)[\w.]*'
      - got an unexpected keyword argument '(?:use_ninja|no_python_abi_suffix|dry_run|strip_trailing_zero)'
      - 'Compiler\.__init__\(\) takes from \d to \d positional arguments'
      - Invalid dash-separated (?:key|options?)
      - setuptools\.errors\.RemovedCommandError
      - use_2to3 is invalid
      - License classifiers have been superseded by license expressions
      - 'AttributeError: install_layout'
      - module 'setuptools[\w.]*' has no attribute
      - (?:Compiler|Distribution|Command|build_ext|BuildExtension|develop|easy_install)' (?:object )?has no attribute
      - spawn\(\) got an unexpected keyword argument
      - "error: invalid command '(?:test|upload|register|bdist_wininst)'"
    when: [setuptools, distutils, setup\.py, setup command, cpp_extension\.py]
  - says:
      - extras_require' must be a dictionary whose values are strings or lists
      - (?:install|tests)_requires?' must be a string or (?:list|iterable) of strings containing valid
      - 'InvalidVersion: Invalid version'
    when: [setuptools, setup\.py, setup command]
    rank: weak
    explanation: This setuptools rejects metadata that older releases accepted.
    fix: Run `pip install 'setuptools<61' 'wheel<0.39'`, then `pip install --no-build-isolation PACKAGE`. Or correct the entry in setup.py.
  - says: ['error : Multiple top-level (?:packages|modules) discovered in a flat-layout']
    when: [setup\.py]
    rank: weak
    explanation: From release 61, setuptools looks for packages itself when setup.py names none, and refuses if it finds several.
    fix: Add `packages=[]`, or the real list, to `setup()`. Or run `pip install 'setuptools<61'` and build with `--no-build-isolation`.
