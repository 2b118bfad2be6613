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
      - "No module named '?(?!torch\\.)(?P<name>(?:[\\w.]+\\.)?(?:_C\\w*|_ext|csrc|\\w+_(?:cuda|CUDA|C|ext|cpp|cython|kernels?)|cuda_\\w+))(?:\\.[\\w.]+)?(?![\\w.])"
      - "module '(?!torch')[\\w.]+' has no attribute '(?P<name>_C|_ext)'"
  - says: ["name '(?P<name>_C|_ext|\\w+_cuda)' is not defined"]
    unless: ["name '(?:use|is|no|has|with|on|to|enable)_cuda'", 'dir\(_C\)']  # The second is torch, imported twice.
    rank: weak
  - says: ["No module named '(?P<name>\\w+)'"]
    known: true
    rank: weak
    explanation: The CUDA extension {name} is not installed for this Python. It was never built, or its build failed unnoticed.
    commands: {fix: 'Build it, and read the end of the output.', build: again}
  - says:
      - (?:Error|Exception) :[^\n]{0,80}(?:requires (?:the )?(?:CUDA|cuda) extensions?|(?:CUDA|C\+\+) extension is (?:currently )?(?:required|not (?:installed|built|compiled)))
      - (?:Error|Exception) :[^\n]{0,80}(?:[Pp]lease|need to|must) (?:first )?(?:compile|build) [^\n]{0,60}(?:op|ops|extensions?|kernels?|CUDA)\b
    rank: weak
    explanation: The package's compiled part is not there. It was never built for this Python, or its build failed unnoticed.
  - says: [Failed to load custom C\+\+ ops|CUDA extension not installed|cannot import name '_C' from]
    rank: warning
    explanation: The package's compiled part is not there. It was never built for this Python, or its build failed unnoticed.
