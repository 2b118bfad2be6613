explanation: The build uses a part of setuptools that this newer setuptools has removed or changed.
fix: Install an older one, and build against it.
commands: {pip: [setuptools<70, wheel], build: again}
create: {}
symptoms:
  - says: ["No module named '?pkg_resources|cannot import name '\\w+' from 'pkg_resources|module 'pkg_resources' has no attribute"]
    rank: certain
    explanation: The package, or this torch, uses pkg_resources. setuptools 70 removed parts of it, and 82 the rest.
  - says: ["module '(?:setuptools\\._)?distutils' has no attribute 'version'"]
    fix: Use torch 1.11 or later, or this setuptools.
    commands: {pip: [setuptools==59.5.0]}
  - says:
      - module '(?:setuptools|distutils)[\w.]*' has no attribute|cannot import name '\w+' from '(?:setuptools|distutils)
      - No module named '(?:distutils\.(?:msvc9?compiler|command)|setuptools\.\w)
      - got an unexpected keyword argument '(?:use_ninja|no_python_abi_suffix|dry_run|strip_trailing_zero)'|Compiler\.__init__\(\) takes from|\bCommand\.\w+\(\) got an unexpected keyword
      - "Invalid dash-separated|use_2to3 is invalid|License classifiers have been superseded|AttributeError: install_layout"
      - (?:Compiler|Distribution|build_ext|BuildExtension|develop|easy_install)' (?:object )?has no attribute
    when: [setuptools|distutils|setup\.py|setup command|cpp_extension\.py]
  - says: ["extras_require' must be a dictionary|' must be a (?:string or )?(?:list|iterable) of strings|InvalidVersion: Invalid version"]
    when: [setuptools|setup command]
    rank: weak
    explanation: This setuptools rejects metadata that older releases accepted.
    commands: {pip: [setuptools<61, wheel<0.39], build: again}
  - says: ['error : Multiple top-level (?:packages|modules) discovered in a flat-layout']
    when: [setup\.py]
    rank: weak
    explanation: From release 61, setuptools looks for packages itself when setup.py names none, and refuses if it finds several.
    commands: {pip: [setuptools<61], build: again}
  - says: ['Please use pip<24\.1 if|option --use-feature: invalid choice|no such option: --(?:install-option|global-option|process-dependency-links)|No module named ''?pip\.(?:req|download|_internal\.download)\b']
    rank: certain
    explanation: The package, or the command, relies on something that this newer pip has removed.
    commands: {fix: 'Install an older pip, and try again.', pip: [pip<23.1]}
    own: {fix: 'Take a newer release of the package, or give its build an older pip.', flags: [--pkg, pip<23.1]}
