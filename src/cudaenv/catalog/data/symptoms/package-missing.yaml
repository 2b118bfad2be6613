explanation: The Python that runs has no {name}. It was never installed, its build failed unnoticed, or it is in another environment.
fix: Install the project's requirements, or the project itself if the module is a part of it. In the project's folder, run one of these.
commands: {provide: '{name}', run: [python -m pip install -r requirements.txt, python -m pip install --no-build-isolation -e .]}
own: {fix: 'Add its package to `cudaenv create` with --pkg NAME, or its folder with -e FOLDER.'}
symptoms:
  - says:
      - No module named (?:'(?!\w+\.\w)|(?<=Error:[ ]No[ ]module[ ]named[ ])|(?!\w+\.\w))(?P<name>[A-Za-z]\w*+)(?!-)
      - >-
        (?:No package metadata was found for|PackageNotFoundError :(?! No package)|The '(?=[\w.=<>-]+' distribution was not found)) (?P<name>\w[\w-]*+)(?![<>=])
    unless: ['set ''PYTHONPATH']
    foreign: true
    last: true
    rank: weak
  # The first: a folder without __init__.py, such as a clone's, stands in for it. The second: many packages share that name.
  - says: ["cannot import name '\\w+' from '(?P<name>\\w+)' \\(unknown location\\)", "No module named '(?P<name>(?:google|azure)\\.\\w+)'"]
    foreign: true
    last: true
    rank: weak
  - says: ["No module named '(?P<name>\\w+)\\._?version'"]
    last: true
    rank: weak
    explanation: This is a source folder of {name} that was never installed. Its setup.py writes that module.
    commands: {fix: Install it. Run this in the project's folder., run: [python -m pip install --no-build-isolation -e .]}
  # A package's own check. One that names a version is about a pair of packages.
  - says:
      - >-
        (?:Error|Exception) : (?![^\n]{0,300}(?:[<>=]= \d|newer|latest|[Pp]lease up(?:grade|date)))[^\n]{0,300}?(?:pip3? install(?: -U| --upgrade)?|[Pp]lease install(?: the)?|how to install|requires the(?= \S+ (?:library|package))|find a working(?= \w+ installation))\s+'?(?P<name>\w[\w-]*+)
      - >-
        (?:Error|Exception) :[^\n]{0,200}?\b(?!(?i:ffmpeg|espeak|git|cuda|nvcc|cmake|is|are|was)\b)(?P<name>\w[\w-]*+)'? (?:(?:package|library|module) )?(?:is not|isn't|seems to be not|must be|needs to be|not) installed
      - (?:Error|Exception)\s*:[^\n]{0,200}?(?:(?:[Mm]ake sure|[Ee]nsure)(?:\sthat)?(?:\sthe\srequired)? '?(?=\w+'? is installed)|\b(?=\w+ (?:backend|package|library) is required))(?P<name>\w+)
    unless: [undefined symbol|cannot open shared object|DLL load failed|(?:apt|apt-get|brew|yum|dnf) install|(?:in|on) (?:your )?PATH|executable not found]
    last: true
    rank: weak
    explanation: The program needs a package that this Python doesn't have. It was never installed, or is in another environment.
  - says:
      - >-
        ImportError : (?:(?:Failed to|Could not|Unable to|Cannot) import|[^\n]{0,80}requires (?:either )?(?='))(?! name\b| the\b| lib) '?(?P<name>\w[\w-]*+)'?(?: module| package)?(?:[.,]|[ ]?$|[ ]or[ ])(?!\w\w)
    unless: [undefined symbol|cannot open shared object|DLL load failed]
    foreign: true
    last: true
    rank: weak
    explanation: The program needs a package that this Python doesn't have. It was never installed, or is in another environment.
  # What follows an import that failed inside try and except.
  - says: ["\\b(?P<name>[a-z]++(?:_[a-z]++)?)\\w*+\\([^\\n]{0,200}\\s[\\s^~]{0,300}TypeError : 'NoneType' object is not callable"]
    known: true
    last: true
    rank: fallback
  - says: [AssertionError]
    frame: ['assert (?!\w*(?:CUDA|GPU|cuda|gpu))(?:\w+_AVAILABLE|HAS_\w+|is_\w+_available\(\))']
    last: true
    rank: fallback
    explanation: The program needs a package that this Python doesn't have. It was never installed, or is in another environment.
  # Programs ask for compilers and drivers in these words too, so any other cause comes first.
  - says:
      - >-
        (?:Error|Exception) :[^\n]{0,300}?(?:(?:need to|have to|must|should) install|[.;][ ]Install(?= '\w| \w+ (?:to|and|for)\b)|without(?= \S+ installed)|requires that(?= \S+ is installed))\s+'?(?!(?i:ffmpeg|espeak|git|cuda|nvcc|cmake|gcc|the|an?)\b)(?P<name>\w[\w-]*+)
    unless: [(?:apt|apt-get|brew|yum|dnf) install|(?:in|on) (?:your )?PATH]
    last: true
    rank: fallback
    explanation: The program needs a package that this Python doesn't have. It was never installed, or is in another environment.
  # Python's own import errors have their wordings. Any other that asks for something is a package's, looking for another.
  - says:
      - >-
        (?:Import|ModuleNotFound)Error :\s*+(?!cannot import name|No module|__path__|DLL|dlopen|[^\n]{0,300}\.so\b)(?=[^\n]{0,300}(?:[Ii]nstall|[Rr]equire|need|[Nn]ot (?:be )?(?:found|available)|[Mm]issing|[Uu]nable|\bNo\b))\S|sh: (?:(?:line )?\d+: )?(?:torchrun|accelerate|deepspeed|pip3?|(?!nvidia-|pkg-)[a-z]+[-_][a-z-]+): (?:command )?not found
    absent: ['(?i:triton|flash.?att|xformers|apex|bitsandbytes|deepspeed|tensorflow|(?<![-/])\bpackages?\b(?!/))']
    unless: ['not available for (?:dtype|shape|head|input)']
    last: true
    rank: fallback
    explanation: The program needs a package that this Python doesn't have. It was never installed, or is in another environment.
