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
        (?:Error|Exception|error) :(?![^\n]{0,200}(?:(?:[Pp]ython|CUDA|[Cc]uda|GCC|gcc|[Dd]river|[Cc]apabilit\w+|CMake|cmake) (?:[Vv]ersion )?(?:[<>=]=? )?\d|opset|checkpoint|dataset|[Ff]ormat))(?=[^\n]{0,300}(?:[Vv]ersion[^\n]{0,60}\d\.\d|(?:latest|newer|recent) version|[Pp]lease up(?:grade|date)[^\n]{0,100}(?:pip install|version)|(?:[Tt]orch|Num[Pp]y|[Uu]pgrade[^\n]{0,40}|\w[\w'`]?[<>=]=?|\w[ ](?=v))(?: [<>=]=?)? v?\d+\.\d))[^\n]{0,300}?(?:[Rr]equire|needs|compatible|only supports?|(?:are|is|not) supported|too old|at least|[Uu]pgrade|[Uu]pdate|[Pp]lease install|pip install|now removed)|has been moved to the ... package|is used but incompatible|pkg_resources\.\w*VersionConflict|Descriptors cannot (?:not )?be created directly|your version of \w+ is out of date|Legacy autograd function with non-static
    last: true
    rank: weak
    explanation: The package checks another package's version, and doesn't accept this one.
    commands: {fix: 'Install the release that the message names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - says:
      - package versions have conflicting dependencies|ResolutionImpossible|version solving failed
      - UnsatisfiableError|Found conflicts! Looking for incompatible packages|The following packages are incompatible|-> python\[version=|we can conclude that ... unsatisfiable
    rank: weak
    explanation: Two of the requested packages need different releases of a third.
    fix: Loosen one of the pins that the message names. cudaenv moves the fewest that it can.
    commands: {cudaenv: {}}
  - says: ["module 'numpy' has no attribute '(?P<name>float|int|bool|object|long|str|complex|bool8|float_|NaN|Inf)'|'np\\.\\w+' was removed in the NumPy 2"]
    explanation: The code uses an alias that NumPy has removed, as 1.24 did np.float and np.int.
    fix: Take a newer release of that code, or an older NumPy, which needs Python 3.11 or older.
    commands: {pip: [numpy<1.24]}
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
      - "cannot import name '(?P<name>\\w+)' from '(?P<module>\\w+)[\\w.]*'(?: \\((?:unknown|\\S{0,300}-packages/)[^\\n)]{0,300}+\\)?|(?! \\())(?:\\. Did you mean: '(?P<meant>\\w+))?"
      - "from (?P<module>\\w+)[\\w.]* import[^\\n]{0,300}\\s(?:[^\\n]{0,100}\\s){0,6}?ImportError : cannot import name '?(?P<name>\\w++)(?!'? from)"
      - "module '(?P<module>\\w+)[\\w.]*' has no attribute '(?P<name>\\w+)'(?! \\(most likely)(?:\\. Did you mean: '(?P<meant>\\w+))?"
      - "No module named '(?P<module>\\w+)\\.(?P<name>\\w[\\w.]*+)(?!'; '\\w+' is not)"
    foreign: true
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
      - 'TypeError : (?P<name>\w+)\.__new__\(\) (?:got an unexpected keyword|missing \d+ required)'
      - '(?:\b(?:_C|cv2)\.|= (?=rasteriz))(?P<name>\w+)\([^\n]{0,200}[\s^~]{0,300}ValueError : (?:too many|not enough) values'
    rank: weak
    explanation: The code calls {name} with other arguments or results than the installed release, or fork, has.
    commands: {fix: 'Install the release that the calling code names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - says: ["TypeError : (?P<name>[\\w.]+)\\(\\) (?:got an unexpected keyword argument|takes \\d+ positional arguments? but|missing \\d+ required positional)"]
    frame: ['^\S*-packages/(?!torch/nn/)(?:[^*]*\Z|[\s\S]*-> \d+[^*\n]*$)']  # A call with * passes on the user's arguments.
    rank: weak
    explanation: An installed package calls {name} with arguments that this release of it doesn't take.
    commands: {fix: 'Upgrade both packages, or install the releases that the caller names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - says: ["TypeError : \\w+\\(\\) (?:got an unexpected keyword argument|missing 1 required positional argument:) '(?!axis|dim|keepdim|self|input)(?P<name>\\w+)'"]
    frame: ['\n[^\n]*\b(?:torch|F|nn|np|yaml|scipy|librosa|timm|transformers)\.[\w.]+\([^\n*]*\s[\s^~]*\Z']
    last: true
    rank: fallback
    explanation: The installed release of a library takes other arguments than the code gives it. Unless {name} is a slip, the code is for another release.
    commands: {fix: 'Install the release that the project names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - says: ['OMP: Error #15|MKL_THREADING_LAYER=INTEL is incompatible']
    explanation: Two packages have each loaded their own OpenMP runtime, as conda's NumPy and a wheel of torch do.
    fix: Take NumPy from the same source as torch.
    commands: {pip: [--force-reinstall, --no-deps, numpy]}
  - says: ['(?:^|ERROR: |installed\.[^\n]{0,100}?\s)(?P<name>[\w.-]{1,60}+)[ ][\w.+]{1,30}+ (?:requires|has requirement) (?P<module>[\w.-]{1,60})[^\n]{0,100}but you(?:''ll)? have [^\n]{0,80}which is incompatible']
    rank: warning
    explanation: '{name} needs another release of {module} than the one installed.'
  # An installed package that fails while it is imported has run none of the user's code. Nor do users make a library's own objects.
  - says: ['(?:Attribute|Type|Name)Error : (?![^\n]*''origin)']
    frame: ['^\S*-packages/[^\n]*(?:<module>|<cell line)']
    last: true
    rank: fallback
    explanation: An installed package fails while it is imported. Most likely another package is of a release that it wasn't written for.
    commands: {fix: 'Upgrade it, or install the releases that it names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
  - symbol: ['\w,? version LIB[A-Z]|^(?:ffi|mkl|omp|GOMP|__kmpc|EVP|SSL|krb5|TIFF|jpeg|FT|g)_|^_ZN\d+(?:google|absl|cv|boost|tensorflow|tbb)']
    context: load
    rank: weak
    explanation: Two packages bring different releases of one library, and the wrong one was loaded.
    commands: {fix: 'Take them from one source, and keep other copies off the loader''s path.', unset: [LD_LIBRARY_PATH], run: [python -m pip check]}
  - says: ["AttributeError : '(?!NoneType|Tensor|Namespace|torch\\.|numpy\\.|\\w*(?:Config|Dict|Dataset|Image|Path))(?P<module>[A-Z]\\w+|\\w+\\.[\\w.]+)' object has no attribute '(?!shape|size|to'|cuda|items|keys|get')(?P<name>\\w+)'(?:\\. Did you mean: '(?P<meant>\\w+))?"]
    frame: ['^\S*-packages/(?![^\n]*__getattr)']
    last: true
    rank: fallback
    explanation: An installed package uses {name}, which this release of {module} doesn't have.
    commands: {fix: 'Upgrade that package, or install the releases that it names. These show what is installed, and what clashes.', run: [python -m pip list, python -m pip check]}
