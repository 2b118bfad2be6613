explanation: The package's setup.py imports torch, but the installer builds it in a temporary environment that has no torch.
fix: Install torch and the build tools first, then build against them.
commands: {pip: [torch, setuptools, wheel, ninja], build: again}
own: {fix: Give the environment a torch., flags: [--torch, '>=2']}
create: {}
symptoms:
  - says: ["No module named '?torch(?:\\.utils(?:\\.cpp_extension(?!\\S))?)?(?![\\w.])"]
    context: build
  - says:
      - (?:Unable to pre-compile ops (?:without|because)|need to install) (?:Py)?[Tt]orch(?:[ ]first|[^\n]{0,20}install)|depends on 'torch', but doesn't declare it
      - '[Tt]orch (?:(?:must|needs to) be installed|is required (?:to (?:build|install|compile)|for pre-compiling)|[^\n]{0,60}but couldn''t find the module)'
      - Cannot compile \w+ CUDA extension[\s\S]{0,200}?--no-build-isolation
  - says: ["No module named '?(?P<name>packaging|numpy|Cython|psutil|pybind11|wheel|ninja|cmake|cffi|pip|setuptools|setuptools_scm|scikit_build_core|setuptools_rust|hatchling|versioneer)(?:\\.Build|\\.Distutils)?(?![\\w.])", "(?:invalid command 'bdist_|execute 'setup\\.py' since |Cannot import '(?=\\w+(?:\\.build(?:_meta)?)?')|Error : (?=Cython (?:is required|must be|needs to)))(?P<name>wheel|setuptools|Cython|scikit_build_core|hatchling)"]
    context: build
    explanation: The package's setup.py needs {name}, which the environment that it is built in lacks.
    fix: Install it beside torch, then build there.
    commands: {pip: ['{name}'], build: again}
  - says: ["No module named '?(?P<name>setuptools|Cython\\.\\w+)(?![\\w.])", 'Error : Please install (?:[Pp]y)?(?P<name>[Tt]orch)[^\n]{0,30}(?:first|before)']
    rank: weak
    explanation: The package's setup.py needs {name}, which the environment that it is built in lacks.
  # An installer, and not the user, started this setup.py.
  - says: ["No module named '?(?P<name>\\w++)(?:\\.distutils[\\w.]*+)?(?!\\.)"]
    stack: ['(?:<string>|build_meta\.py)''[\s\S]*(?:setup\.py|<string>)'', line \d+, in <module>|/pip-install-[^\n]*/setup\.py''']
    foreign: true
    rank: weak
    explanation: The package's setup.py needs {name}, which the environment that it is built in lacks.
    fix: Install the package that has it, then build there.
    commands: {provide: '{name}', build: again}
    own: {fix: 'Add the package that has it to `cudaenv create`, with --pkg NAME.'}
  - says:
      - (?:(?:[Pp]lease|must|need to) install (?:the )?|requires (?=\w+, please)|(?:[Uu]nable to|[Cc]ould not|[Cc]annot|[Ff]ailed to) import )'?(?P<name>(?:[Pp]y)?[Tt]orch|[Nn]um[Pp]y|[Cc]ython)\b
      - (?P<name>[Tt]orch|[Nn]umpy|NumPy|[Cc]ython|[Pp]ybind11)(?<!\w_torch) (?:is required|(?:is )?not (?:found|installed)|must be installed)
    when: ['setup\.py'', line \d|egg_info|Getting requirements to build|Preparing metadata|/pip-install-']
    unless: [running build_ext]
    explanation: The package's setup.py needs {name}, which the environment that it is built in lacks.
    commands: {pip: [torch, numpy, cython, pybind11], build: again}
  - says: ["Could not find a package configuration file provided by 'Torch'|No package metadata was found for torch\\b"]
    when: ['pip-build-env|builds-v\d|Installing build dependencies|ChefBuildError|PEP.?517|pip-(?:install|req-build)-|scikit-build']
    rank: weak
  - header: [numpy/.*]
    says: ['error : (?P<name>[\w./]+\.c(?:pp)?) : No such file[\s\S]{0,300}?error : command']
    rank: weak
    explanation: The build can't find {name}. It runs without NumPy, which has such headers, or without Cython, which writes such files.
    fix: Install both, then build against them.
    commands: {pip: [numpy, cython], build: again}
