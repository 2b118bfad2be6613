explanation: The code uses {name}, which the installed release of {module} doesn't have. It was written for an older or a newer one.
fix: Install the release of {module} that the failing code names in its requirements, or upgrade both. These show what is installed, and what clashes.
commands: {run: [python -m pip list, python -m pip check]}
own: {fix: "Bound the package's version with --constraint, as in --constraint 'NAME<2'. `cudaenv create --repo .` takes the versions that a project declares."}
symptoms:
  - says: ["cannot import name '(?P<name>\\w+)' from '(?P<module>triton)\\b"]
    explanation: torch, or a kernel library, uses {name}, which this Triton doesn't have. Each torch is made for one Triton.
    fix: Install the Triton that this torch asks for, which this shows. On Windows, triton-windows has the same version numbers.
    commands: {run: ['python -c "import importlib.metadata as m; print(m.version(''torch''), [r for r in m.requires(''torch'') if ''triton'' in r])"']}
  - says: ['(?P<name>\w+)==(?P<found>[\w.+]+) is used but incompatible\. Please install (?P<module>[\w-]+)>=(?P<low>[\w.]*\w), <=?(?P<high>[\w.]*\w)']
    explanation: The package accepts {module} from {low} up to {high}, and {found} is installed.
    fix: Install a release in that range.
    commands: {pip: ['{module}>={low},<{high}']}
  - says:
      - >-
        (?:Error|Exception|error) :(?![^\n]{0,200}(?:(?:[Pp]ython|CUDA|[Cc]uda|GCC|gcc|rustc|[Dd]river|[Cc]apabilit\w+|CMake|cmake) (?:interpreter )?(?:[Vv]ersion )?(?:[<>=]=? )?\(?\d|Invalid requirement|to be installed|opset|checkpoint|dataset|[Ff]ormat))(?=[^\n]{0,300}(?:[Vv]ersion[^\n]{0,60}\d\.\d|(?:latest|newer|recent|new enough) version|[Pp]lease up(?:grade|date)[^\n]{0,100}(?:pip install|version)|(?:[Tt]orch|Num[Pp]y|[Uu]pgrade[^\n]{0,40}|\w[\w'`]?(?:[<>]=?|==)|\w[ ](?=v|[<>]=?[ ]\d+\.\d+\.\d))(?: [<>=]=?)? v?\d+\.\d))[^\n]{0,300}?(?:[Rr]equire|needs|compatible|only supports?|(?:are|is|not) supported|too old|at least|[Uu]pgrade|[Uu]pdate|[Pp]lease install|pip install|now removed)|(?:Error|Exception) :[^\n]{0,300}?(?:\b(?!CUDA|[Pp]ython|GCC|[Dd]river|checkpoint|[Ff]ormat|opset|[Ss]chema|file)\w+ version (?:must be >=|of [\d.]+ does not support)|\b(?:installed|[Yy]our current) (?:version of )?'?[\w-]+'? (?:version |installation )?(?:does not|doesn't) support|[.;][ ](?:Please u|U)pgrade (?!your|to|the)'?[\w-]+'? (?:to|or)\b)|\w is not new enough|Error : [\w-]+ v?\d+\.[\w.+]+ is (?:incompatible|not compatible) with|has been moved to the ... package|is used but incompatible|pkg_resources\.\w*VersionConflict|Descriptors cannot (?:not )?be created directly|your version of \w+ is out of date|Legacy autograd function with non-static
    last: true
    rank: weak
    explanation: The package checks another package's version, and doesn't accept this one.
    commands: {fix: 'Install the release that the message names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - says:
      - package versions have conflicting dependencies|ResolutionImpossible|(?<!any[ ]versions,[ ])version solving failed
      - UnsatisfiableError|Found conflicts! Looking for incompatible packages|The following packages are incompatible|we can conclude that ... unsatisfiable
    rank: weak
    explanation: Two of the requested packages need different releases of a third.
    fix: Loosen one of the pins that the message names. cudaenv moves the fewest that it can.
    commands: {cudaenv: {}}
  - says: ['Depends : (?P<name>[\w.+-]+) (?:\([<>=]=? \S+\) )?but ... (?:going to|is to) be installed']
    rank: weak
    explanation: A system package needs a release of {name} that clashes with what apt has or would take.
    commands: {fix: 'Ask apt for both packages with their versions, as NAME=VERSION. This lists them.', run: ['apt-cache policy {name}']}
    own: {fix: 'Add the conda-forge package instead, with --conda NAME.'}
  - says: ["module 'numpy' has no attribute '(?P<name>float|int|bool|object|long|str|complex|bool8|float_|NaN|Inf)'|'np\\.\\w+' was removed in the NumPy 2"]
    explanation: The code uses an alias that NumPy has removed, as 1.24 did np.float and np.int.
    fix: Take a newer release of that code, or an older NumPy, which needs Python 3.11 or older.
    commands: {pip: [numpy<1.24]}
  # Each is what a library says when code, or a saved model, is from before or after one of its changes.
  - says:
      - (?:does not recognize this architecture|rope_scaling' must be a dictionary with two|is already used by a Transformers config|did not match any variant of untagged enum|Unsupported model IR version|Could not deserialize ATN with version|infer_schema\(func\)|Dataset scripts are no longer supported|default value of the 'weights_only'|can't be cast to the desired output type (?:long|__int64)|unknown model architecture|derivative for aten::\w+_backward is not|argument of type 'bool' is not iterable|is already registered in optimizer|cannot be used in a type expression)
      - CompilationError :[\s\S]{0,2000}?(?:TypeError\('\w+\(\) got an unexpected keyword|AttributeError\('module 'triton)
      - 'AttributeError : \S{1,300}\.so[.\d]* : undefined symbol'
      - configuration_auto\.py[\s\S]{0,400}?KeyError
      - Error :[^\n]{0,200}(?:(?:was|has been|were) (?:deprecated and )?(?:removed|renamed) (?:from [^\n]{0,40})?in|is no longer (?:supported|available) in) (?:version )?v?(?:[\w-]+ )?v?\d
    last: true
    rank: weak
    explanation: The code, or a model that it loads, was made for another release of the library that raised this.
    commands: {fix: 'Install the release that the project names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - says: ['ImportError : arg\(\): could not convert default argument|generic_type: (?:cannot initialize type|type ''\w+'' is already registered)']
    context: load
    rank: weak
    explanation: Two compiled modules share types, and are of releases that don't fit, or one is installed twice under two names.
    commands: {fix: 'Uninstall all their variants, then install one release of each. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - symbol: [^iJIT_]
    explanation: This conda build of torch needs functions that MKL 2024.1 removed.
    fix: Install an older MKL.
    commands: {run: ["conda install -y 'mkl<2024.1'"]}
  - says:
      - "cannot import name '(?P<name>\\w+)'? from '(?P<module>\\w+)[\\w.]*+(?!-)'?+(?: \\((?:unknown|\\S{0,300}-packages/)[^\\n)]{0,300}+\\)?|(?! \\())(?:\\. Did you mean: '(?P<meant>\\w+))?"
      - "from (?P<module>\\w+)[\\w.]* import(?:(?!from \\S+ import|File ')[\\s\\S]){0,900}?ImportError : cannot import name '?(?P<name>\\w++)(?!'? from)"
      - "module '(?P<module>\\w+)[\\w.]*' has no attribute '(?!__all__|__path__|__call__)(?P<name>\\w++)'?+(?! \\(most likely)(?:\\. Did you mean: '(?P<meant>\\w+))?"
      - "Can't get attribute '(?P<name>\\w+)' on <module '(?P<module>\\w+)[\\w.]*' from '[^\\n]{0,300}-packages/"
      - "(?:type object |(?='[\\w.]+' object))'(?!torch\\.|numpy\\.|_?io\\.)(?P<module>[a-z]\\w+)\\.[\\w.]+' (?:object )?has no attribute '(?!shape|size|to'|cuda|items|keys|get'|__)(?P<name>\\w+)(?:'\\. Did you mean: '(?P<meant>\\w+))?"
    # At a prompt, people guess where a name is.
    unless: ['<stdin>'', line 1, in <module>\s+ImportError : cannot import name']
    foreign: true
    last: true
    rank: weak
  - says: ["No module named '(?P<module>\\w+)\\.(?!_?version')(?P<name>\\w[\\w.]*+)(?!'; '\\w+' is not)"]
    foreign: true
    moved: true
    last: true
    rank: weak
  # One installed package that calls another wrongly is not the user's slip, unless it only passes on the user's arguments.
  - says: ["cannot import name '(?P<name>\\w+)' from '(?P<module>\\w+)"]
    frame: [^\S*-packages/]
    last: true
    rank: weak
  - says: ["cannot import name '(?P<name>\\w+)' from '(?P<module>\\w+)[\\w.]*'(?![^\\n]{0,300}Did you mean)"]
    known: true
    last: true
    rank: weak
  # Users call a binary through its Python wrapper, so arguments that it refuses show that the two are of different releases.
  - says:
      - '(?P<name>[\w:]{1,80})\(\)(?: expected at most \d+ argument\(s\) but| : incompatible function arguments\.[^\n]{0,80}\s+1\. \(arg0: (?:torch\.|at::)Tensor[^\n]{0,300}arg3:)'
      - 'TypeError : (?P<name>(?:\w+\.)?__new__|<lambda>(?=\(\) got))\(\) (?:got an unexpected keyword|missing \d+ required)'
      - '(?:\b(?:_C|cv2)\.|= (?=rasteriz))(?P<name>\w+)\([^\n]{0,200}[\s^~]{0,300}ValueError : (?:too many|not enough) values'
    rank: weak
    explanation: The code calls {name} with other arguments or results than the installed release, or fork, has.
    commands: {fix: 'Install the release that the calling code names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - says: ["TypeError : (?P<name>[\\w.]+)\\(\\) (?:got an unexpected keyword argument|takes \\d+ positional arguments? but|missing \\d+ required positional)"]
    frame: ['^\S*-packages/(?!torch/nn/)(?:[^*]*\Z|[\s\S]*-> \d+[^*\n]*$)']  # A call with * passes on the user's arguments.
    rank: weak
    explanation: An installed package calls {name} with arguments that this release of it doesn't take.
    commands: {fix: 'Upgrade both packages, or install the releases that the caller names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - says: ["TypeError : \\w+\\(\\) (?:got an unexpected keyword argument|missing 1 required positional argument:) '(?!axis|dim|keepdim|self|input)(?P<name>\\w+)'", 'TypeError : (?P<name>\w+)\(\) takes \d positional arguments? but[^\n]{0,40}keyword-only']
    frame: ['\n[^\n]*\b(?:torch|F|nn|np|tl|yaml|scipy|librosa|timm|transformers)\.[\w.]+\([^\n*]*\s[\s^~]*\Z']
    last: true
    rank: fallback
    explanation: The installed release of a library takes other arguments than the code gives it. Unless {name} is a slip, the code is for another release.
    commands: {fix: 'Install the release that the project names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  # A project's script has run before, so a class that refuses the arguments written there has changed. A call with * takes them from a config.
  - says: ["TypeError : (?:\\w+\\.)?__init__\\(\\) (?:got an unexpected keyword argument|missing \\d required positional arguments?:) '(?P<name>\\w+)'"]
    frame: ['\A\S*\.py''(?![\s\S]*(?:\*|super\())[\s\S]*\(']
    last: true
    rank: fallback
    explanation: The installed release of a library takes other arguments than the code gives it. Unless {name} is a slip, the code is for another release.
    commands: {fix: 'Install the release that the project names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - says: ['OMP: Error #15|MKL_THREADING_LAYER=INTEL is incompatible']
    explanation: Two packages have each loaded their own OpenMP runtime, as conda's NumPy and a wheel of torch do.
    fix: Take NumPy from the same source as torch.
    commands: {pip: [--force-reinstall, --no-deps, numpy]}
  - says: ['/(?P<name>[\w.+-]{1,100}) : cannot allocate memory in static TLS block']
    explanation: Libraries that were loaded before {name} have used up the thread storage that it needs.
    commands: {fix: 'Load it first. If the loader can''t find it, give its whole path.', set: {LD_PRELOAD: '{name}'}}
    own: {fix: 'Set LD_PRELOAD to that file before `cudaenv run`.'}
  - says: ['(?:^|ERROR: |installed\.[^\n]{0,100}?\s)(?P<name>[\w.-]{1,60}+)[ ][\w.+]{1,30}+ (?:requires|has requirement) (?P<module>[\w.-]{1,60})[^\n]{0,100}but you(?:''ll)? have \w']
    rank: warning
    explanation: '{name} needs another release of {module} than the one installed.'
  # An installed package that fails while it is imported has run none of the user's code. Nor do users make a library's own objects.
  - says: ['(?:Attribute|Type|Name)Error : (?![^\n]*''(?:origin|glGet))']
    frame: ['^\S*-packages/[^\n]*(?:<module>|<cell line)']
    last: true
    rank: fallback
    explanation: An installed package fails while it is imported. Most likely another package is of a release that it wasn't written for.
    commands: {fix: 'Upgrade it, or install the releases that it names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - says: ['(?:Attribute|Type|Name|Value|Key|Runtime|Assertion)Error : (?![^\n]{0,200}(?:''origin|NoneType|memory|CUDA))']
    stack: ['^(?:import|from) [\w.][^\n]{0,200}\s[\s^]*File ''[^\n]{0,300}-packages/[^\n]{1,200}in <module>']
    last: true
    rank: fallback
    explanation: An installed package fails while it is imported. Most likely another package is of a release that it wasn't written for.
    commands: {fix: 'Upgrade it, or install the releases that it names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - symbol: ['\w,? version LIB[A-Z]|^(?:ffi|mkl|omp|GOMP|__kmpc|EVP|SSL|krb5|TIFF|jpeg|FT|g)_|^cl[A-Z]|^_ZN\d+(?:google|absl|cv|boost|tensorflow|tbb)']
    context: load
    rank: weak
    explanation: Two packages bring different releases of one library, and the wrong one was loaded.
    commands: {fix: 'Take them from one source, and keep other copies off the loader''s path.', unset: [LD_LIBRARY_PATH], run: [python -m pip check]}
  - says: ["AttributeError : '(?!NoneType|Tensor|Namespace|torch\\.|numpy\\.|\\w*(?:Config|Dict|Dataset|Image|Path))(?P<module>[A-Z]\\w+|\\w+\\.[\\w.]+)' object has no attribute '(?!shape|size|to'|cuda|items|keys|get')(?P<name>\\w+)'(?:\\. Did you mean: '(?P<meant>\\w+))?"]
    frame: ['^\S*(?:-packages|/transformers_modules)/(?![^\n]*__getattr)']
    last: true
    rank: fallback
    explanation: An installed package uses {name}, which this release of {module} doesn't have.
    commands: {fix: 'Upgrade that package, or install the releases that it names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
