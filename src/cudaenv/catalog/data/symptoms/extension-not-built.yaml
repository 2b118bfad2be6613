explanation: >-
  The compiled module {name} is not there. The package was never built for this Python, its build failed unnoticed, or Python found its
  source folder ahead of the installed copy.
fix: Build it, and read the end of the output. Then start Python outside its source folder.
commands: {build: anew}
own: {fix: 'Have cudaenv compile it. For an extension in a folder of your own, add -e FOLDER instead.', flags: [--pkg, '{package}', --no-binary, '{package}']}
create: {}
symptoms:
  - says:
      - "cannot import name '(?P<name>_C|_ext|_C_\\w+|\\w+_(?:cuda|CUDA|ext|cpp|cython))'(?! from '(?:torch|transformers|triton)\\b)"
      - "No module named '?(?!torch\\.)(?P<name>(?:[\\w.]+\\.)?(?:_C\\w*|_ext|csrc|\\w+_(?:cuda|CUDA|C|ext|cpp|cython|kernels?|plugin|nms|rasteriz\\w+)|(?:cuda|fused)_\\w+))(?:\\.[\\w.]+)?(?![\\w.])"
      - "module '(?!torch')[\\w.]+' has no attribute '(?P<name>_C|_ext)'"
  # torch's own loader looks for it, or the Python half of an operator does.
  - says: ["No module named '?(?!(?:torch|numpy)\\b)(?P<name>\\w++)(?!\\.\\w)"]
    frame: ['_import_module_from_library|^\S*/(?:ops?|csrc|cuda|extensions?)/(?:\w+/)*\w+\.py\W+line \d+, in <module> import (?:[A-Z]\w+|_\w+)\b']
    rank: weak
  - says: ["name '(?P<name>_C|_ext|\\w+_cuda)' is not defined"]
    unless: ["name '(?:use|is|no|has|with|on|to|enable)_cuda'", 'dir\(_C\)']  # The second is torch, imported twice.
    rank: weak
  - says: ["No module named '?(?!(?:torch|numpy)\\b)(?P<name>\\w++)(?!\\.\\w)", "ImportError : '[\\w.]+' requires '(?P<name>[\\w-]+)'"]
    known: true
    rank: weak
    explanation: The CUDA extension {name} is not installed for this Python. It was never built, or its build failed unnoticed.
    commands: {fix: 'Build it, and read the end of the output.', build: again}
  - says:
      - (?:Error|Exception) :[^\n]{0,80}(?:requires (?:the )?(?:CUDA|cuda) extensions?|(?:CUDA|C\+\+) extension is (?:currently )?(?:required|not (?:installed|built|compiled)))
      - (?:Error|Exception) :[^\n]{0,80}(?:[Pp]lease|need to|must) (?:first )?(?:compile|build) [^\n]{0,60}(?:op|ops|extensions?|kernels?|CUDA)\b
      - (?:Error|Exception) :[^\n]{0,40}(?:Failed to|Could not|Unable to|Cannot) (?:import|load) [^\n]{0,40}(?:CUDA|cuda|C\+\+|compiled) (?:extension|op|kernel|module|backend)
      - ERROR:[^\n]{0,120}kernels not installed
      - did you forget to (?:build|compile)
    rank: weak
    explanation: The package's compiled part is not there. It was never built for this Python, or its build failed unnoticed.
  - says: [Failed to load custom C\+\+ ops|Failed to load \S+ binaries|(?:CUDA extension|kernels) not installed|cannot import name '_C' from]
    rank: warning
    explanation: The package's compiled part is not there. It was never built for this Python, or its build failed unnoticed.
