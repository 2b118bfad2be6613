explanation: >-
  The compiled module {name} is not there. The package was never built for this Python, its build failed unnoticed, or Python found its
  source folder ahead of the installed copy.
fix: Build it, and read the end of the output. Then start Python outside its source folder.
commands: {build: anew}
own: {fix: 'Have cudaenv compile it. For an extension in a folder of your own, add -e FOLDER instead.', flags: [--pkg, '{package}', --no-binary, '{package}']}
create: {}
symptoms:
  - says:
      - >-
        (?:cannot import name(?! '\w*(?:[a-z]_backends?|Backend|_[cg]pu|_op|_fast)')|No module named|Could not (?:import|find module)(?= '?_)|module '(?!torch')[\w.]+' has no attribute(?= '_(?:C|ext)')|requires module :) '?(?!(?:torch|numpy)\.|(?:is|has|use|to|[gs]et|init|register|compile|load|check|typing|mypy)_)(?P<name>(?:[\w.]+\.)?(?:_C\w*|_ext|(?<=\.)(?:ext|C)|csrc|\w+_(?:cuda\w{0,8}|CUDA|C|cc|ext|cpp|[gc]pu|cython|kernels?|plugin|op|fast|nms|backend)|(?:cuda|cython|fused)_\w+|\w+(?:Backend|_backends|_extensions?)|(?<!name[ ].)_[a-z]\w*+(?<![a-z]s)(?!\.)))(?:\.[\w.]+)?(?![\w.])(?!' from '(?:torch|transformers|triton)\b)
    unless: [Error building extension]  # The package fell back on compiling it, and that error tells more.
    last: true
  # torch's own loader looks for it, or a package for a sibling that has no source file.
  - says: ["No module named '?(?!(?:torch|numpy)\\b)(?P<name>\\w++)(?!\\.\\w)", "cannot import name '(?P<name>\\w+)'"]
    frame: ['_import_module_from_library|^\S*/(?:ops?|csrc|cuda|extensions?)/[^\n]*\s(?:from \. )import \w+\s[\s^]*\w+ : \Z']
  - says: ['(?:/(?=[\w.-]{1,100}+ : cannot)|-packages/(?:\S{0,300}/)?)(?P<name>[\w.-]{1,100}+)(?<=\.so) : (?:cannot open shared|undefined symbol : _ZN?\d)']
    rank: weak
    explanation: "{name} is absent, or lacks a part of its own code. Its build failed unnoticed, or reused stale files."
    fix: Delete any build/ folder and ~/.cache/torch_extensions, build it anew, and read the first error.
    commands: {build: anew}
  - says: ["name '(?P<name>_C|_ext|_backend|\\w+_(?:cuda|kernels?|ext))' is not defined"]
    unless: ["name '(?:use|is|no|has|with|on|to|enable)_cuda'", 'dir\(_C\)']  # The second is torch, imported twice.
    rank: weak
  - says:
      - (?:Error|Exception) :[^\n]{0,80}(?:requires (?:the )?(?:CUDA|cuda) extensions?|(?:CUDA|C\+\+) extensions? (?:is|are) (?:currently )?(?:required|not (?:installed|built|compiled|available))|[Ee]xtension \S+ (?:has|was) not (?:been )?(?:built|compiled))
      - (?:Error|Exception) :[^\n]{0,80}(?:[Pp]lease|need to|must) (?:first )?(?:compile|build) [^\n]{0,60}(?:op|ops|extensions?|kernels?|CUDA)\b
      - (?:Error|Exception) :[^\n]{0,40}(?:Failed to|Could not|Unable to|Cannot) (?:import|load) [^\n]{0,40}(?:CUDA|cuda|C\+\+|compiled) (?:extension|op|kernel|module|backend)
      - (?:ERROR|Error):[^\n]{0,120}kernels (?:not|[^\n]{0,20}to be) installed|did you forget to (?:build|compile)|Can not compile [^\n]{0,60}library
    rank: weak
    explanation: The package's compiled part is not there. It was never built for this Python, or its build failed unnoticed.
  - says:
      - Failed to load (?:custom C\+\+ ops|\S+ binaries)|(?:CUDA extension|kernels) not installed|(?:cannot import name '|No module named '\w+\.)_C'
      - '\b_(?:C|ext|backend)\b[^\n]{0,200}\s[\s^~]{0,300}AttributeError : ''NoneType'' object'
    rank: warning
    explanation: The package's compiled part is not there. It was never built for this Python, or its build failed unnoticed.
