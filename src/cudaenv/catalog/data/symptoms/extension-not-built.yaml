explanation: >-
  The compiled module {name} is not there. The package was never built for this Python, its build failed unnoticed, or Python found its
  source folder ahead of the installed copy.
fix: Build it, and read the end of the output. Then start Python outside its source folder.
commands: {build: anew}
own: {fix: 'Have cudaenv compile it. For an extension in a folder of your own, add -e FOLDER instead.', flags: [--pkg, '{package}', --no-binary, '{package}']}
create: {}
symptoms:
  # A name that says it is a binary: alone, or as the last part of a module's name.
  - says:
      - >-
        (?:cannot import name(?! '\w*(?:[a-z]_backends?|Backend|_[cg]pu|_op|_fast|_kernel)')|No module named|(?:Could not|Cannot) (?:import|find module)(?= '?(?:\w+\.)?_)|module '(?!torch')[\w.]+' has no attribute(?= '_(?:C|ext)')|module(?= '[\w.]+(?:_cuda\w*|_ext|_kernel|_plugin|\._C)' has no attribute(?! '\w*_(?:cuda|gpu)'))|requires module :) '?(?!(?:torch|numpy)\.|(?:is|has|use|to|[gs]et|init|register|compile|load|check|test|typing|mypy)_)(?P<name>(?:[\w.]+\.)?(?:(?:_C\w*|_ext|csrc)(?:\.[\w.]+)?|(?<=\.)(?:ext|C|nms|lib(?:\.[\w.]+)?|cuda\.(?!amp)\w+|\w+_cpp|bindings|lib[a-z]{3,}(?<!rary))|\w+_(?:cuda\w{0,8}|CUDA|C|cc|ext|[gc]pu|cython|kernels?|plugin|op|fast|nms|backend|pybind\w*|bindings)|(?:cuda|cython|fused)_\w+|\w+(?:Backend|_backends|_extensions?)|(?<!name[ ].)__?[a-z]\w*+(?<![a-z]s)(?<!__)(?<!_version)(?<!_internal)(?<!_vendor)(?<!_compat)(?<!_typing)(?<!_src)))(?![\w.])(?!' from '(?:torch|transformers|triton)\b)
    unless: [Error building extension]  # The package fell back on compiling it, and that error tells more.
    last: true
  # torch's own loader looks for it, or a package for a sibling that has no source file, or the code names it as a binary.
  - says: ["(?:No module named '?(?!(?:torch|numpy)\\b)|cannot import name '?(?=[a-z]))(?P<name>\\w[\\w.]*+)"]
    frame: ['_import_module_from_library|(?:from \.+ import \w+(?: as \w+)?|from \.[\w.]+ import \w+_(?:cython|cuda|cpu|gpu)|import [\w.]+ as \w*_(?:cuda|ext|backend))(?: #[^\n]*)?\s[\s^]*\w+ : \Z']
  - says: ["_import_module_from_library[\\s\\S]{0,600}?No module named '?(?P<name>\\w+)"]
  # A folder that has a setup.py of its own builds a subfolder of its own name.
  - says: ["from \\.(?P<module>\\w+)\\.\\w+ import[^\\n]{0,200}\\s[\\s^]*\\w+ : No module named '(?P<name>(?:[\\w.]+\\.)?(?P=module)\\.(?P=module)(?:\\.\\w+)?)'"]
  - says: ["cannot import name '(?P<name>\\w+)' from '[\\w.]*build(?:\\.lib)?' \\(unknown location"]
  # A folder of operators imports what its own setup.py builds. No index has it.
  - says: ["No module named '?(?P<name>[A-Za-z]\\w*+)(?!\\.)"]
    frame: ['^(?![^\n]*-packages/)\S*\b(?:ops\w*|\w+_ops|extensions?|csrc|cuda)/']
    unknown: true
    last: true
  - says: ["No module named '?(?P<name>[A-Za-z]\\w*(?:[oO]ps|[Cc]uda\\w*|CUDA\\w*))(?![\\w.])"]
    unknown: true
    last: true
  # The name of a C++ class, which the project's own build gives its binary.
  - says: ["No module named '?(?P<name>[A-Z]\\w*[a-z][A-Z]\\w*[a-z][A-Z]\\w*)(?![\\w.])"]
    last: true
  # A package's source folder lacks what its build makes.
  - says: ["No module named '(?P<name>(?P<module>\\w+)\\.[\\w.]+)"]
    frame: ['^(?![^\n]*-packages/)\S*/(\w+)/(?:\w+/)?\1/(?:\w+/)?__init__\.py']
    last: true
    rank: fallback
  - says: ['(?:/(?=[\w.-]{1,100}+ : cannot)|-packages/(?:\S{0,300}/)?)(?!libtorch_|libc10)(?P<name>[\w.-]{1,100}+)(?<=\.so)(?<!_dri\.so) : (?:cannot open shared|undefined symbol : _Z(?!N\d+(?:google|absl|cv|boost|tensorflow|tbb))N?\d)']
    rank: weak
    explanation: "{name} is absent, or lacks a part of its own code. Its build failed unnoticed, or reused stale files."
    fix: Delete any build/ folder and ~/.cache/torch_extensions, build it anew, and read the first error.
    commands: {build: anew}
  - says: ['(?:error|ld) : (?:cannot find )?\S{0,300}/(?P<name>[\w.-]+\.o) : (?:No such file|[^\x00-\x7f])']
    when: ['(?:MAX_JOBS=N\)|number of workers\.\.\.)\s+\d+\.\d+\.\d+']
    rank: certain
    explanation: Ninja printed its version and compiled nothing. Someone has changed `ninja -v` to `ninja --version` in torch's cpp_extension.py, which only hides the first error.
    commands: {fix: 'Change it back in the file that this names, build again, and read the first error.', run: ['python -c "import torch.utils.cpp_extension as c; print(c.__file__)"']}
  # What follows an import that failed inside try and except.
  - says:
      - >-
        name '(?!(?:use|is|no|has|with|on|to|enable|file|img|image|video|out\w*|gauss\w*)_)(?P<name>_C|_ext|_backend|\w+_(?:cuda\w*|kernels|ext|backend))' is not def
    unless: ['dir\(_C\)']  # That is torch, imported twice.
    rank: weak
  - says:
      - >-
        (?:Error|Exception|ERROR) :[^\n]{0,120}?(?:requires (?:the )?(?:CUDA|cuda) extensions?|(?:(?:CUDA|C\+\+) extensions?|[Ee]xtension \S+|kernels) (?:(?:is|are|has|was) )?(?:currently )?(?:required|(?:not|[^\n]{0,20}to be) (?:been )?(?:installed|built|compiled|available))|(?:[Pp]lease|need to|must|forget to) (?:first )?(?:re-?)?(?:compile|build)\b|(?:Failed to|Could not|Unable to|Can not) import (?:lib(?!rar|ros)|[^\n]{0,40}(?:CUDA|cuda|C\+\+|compiled|native) (?:extension|op|kernel|module|backend))|(?:CUDA|C\+\+) extension[^\n]{0,40}not available|to (?:re)?build the extension)|in find_lib_path\s+raise|Please compile \w+ CUDA op|forget to install [^\n]{0,30}[Ee]xtension|Can not compile [^\n]{0,60}library|(?:Error|Exception) :[^\n]{0,200}?(?:was (?:not (?:built|compiled) with|(?:built|compiled) without) (?!CUDA|GPU)\w+ support|installed without --\w+_ext|compiled binaries[^\n]{0,60}not available|library is not built|\b(?:op|extension|kernels) (?:is |are )?unavailable)
    unless: ['[Bb]uild (?:the |a |your )?(?:model|engine|vocab|index|data|graph|network)|compile (?:the |your )model']
    rank: weak
    explanation: The package's compiled part is not there. It was never built for this Python, or its build failed unnoticed.
  - says:
      - Failed to load (?:custom C\+\+ ops|\S+ binaries)|(?:CUDA extension|kernels) (?:not installed|\S+ could not be loaded)|Setting up PyTorch plugin \S+ Failed!|(?:cannot import name '|No module named '\w+\.)_C'
      - '(?:\b_(?:C|ext|backend)|\w_(?:cuda|ext))\b[^\n]{0,200}\s[\s^~]{0,300}AttributeError : ''NoneType'' object'
    rank: warning
    explanation: The package's compiled part is not there. It was never built for this Python, or its build failed unnoticed.
  # Whatever else the loader, or a package's own loader, says of a binary.
  - says:
      - >-
        dynamic module does not define|\.(?:so|pyd)\b[^\n]{0,20}(?:not found|does not exist|invalid ELF header|wrong ELF class|file too short)|/[\w.-]{1,100}\.so : undefined symbol|Error : lib(?!c10|torch)[\w.+-]{1,60}\.so : cannot open|Error :[^\n]{0,80}(?:No such file[^\n]{0,200}\.(?:so|pyd)'|[Ss]hared library[^\n]{0,80}not found)|ImportError :[^\n]{0,200}(?:be compiled|(?:re)?compile|built)\b|miss in module _ext|unknown file type, first eight bytes|OSError : \[WinError 193\]|object has no attribute 'origin'
    absent: ['(?:CUDA|[Cc]uda|C\+\+|\bC|compiled|native|custom(?! module)|Cython|[Ff]used) (?:\w+ )?(?:extension|ops?\b|operator|kernel|module|binding|backend|librar)|\w\.(?:so|pyd)\b|\w_(?:cuda|ext|C)\b']
    context: checkout
    last: true
    rank: fallback
    explanation: A compiled part of the package is absent, incomplete, or made for another Python or machine.
