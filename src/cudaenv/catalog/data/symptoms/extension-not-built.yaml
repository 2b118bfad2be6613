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
        (?:cannot import name|No module named|module '(?!torch')[\w.]+(?<!\._C)' has no attribute|requires module :) '?(?!torch\.|(?:is|has|use|to)_)(?P<name>(?:[\w.]+\.)?(?:_C\w*|_?ext|_?C|csrc|\w+_(?:cuda\w{0,8}|CUDA|C|cc|ext|cpp|[gc]pu|cython|kernels?|plugin|nms|backend)|(?:cuda|cython|fused)_\w+|\w+Backend|(?<=\.)_(?!_)[a-z]\w*(?<![a-z]s)(?!\.)))(?:\.[\w.]+)?(?![\w.])(?!' from '(?:torch|transformers|triton)\b)
    last: true
  # torch's own loader looks for it, or a package for a sibling that has no source file.
  - says: ["No module named '?(?!(?:torch|numpy)\\b)(?P<name>\\w++)(?!\\.\\w)", "cannot import name '(?P<name>\\w+)'"]
    frame: ['_import_module_from_library|^\S*/(?:ops?|csrc|cuda|extensions?)/[^\n]*\s(?:from \. )import \w+\s[\s^]*\w+ : \Z']
  - says: ["name '(?P<name>_C|_ext|_backend|\\w+_(?:cuda|kernels?|ext))' is not defined"]
    unless: ["name '(?:use|is|no|has|with|on|to|enable)_cuda'", 'dir\(_C\)']  # The second is torch, imported twice.
    rank: weak
  - says:
      - (?:Error|Exception) :[^\n]{0,80}(?:requires (?:the )?(?:CUDA|cuda) extensions?|(?:CUDA|C\+\+) extensions? (?:is|are) (?:currently )?(?:required|not (?:installed|built|compiled|available)))
      - (?:Error|Exception) :[^\n]{0,80}(?:[Pp]lease|need to|must) (?:first )?(?:compile|build) [^\n]{0,60}(?:op|ops|extensions?|kernels?|CUDA)\b
      - (?:Error|Exception) :[^\n]{0,40}(?:Failed to|Could not|Unable to|Cannot) (?:import|load) [^\n]{0,40}(?:CUDA|cuda|C\+\+|compiled) (?:extension|op|kernel|module|backend)
      - ERROR:[^\n]{0,120}kernels not installed|did you forget to (?:build|compile)
    rank: weak
    explanation: The package's compiled part is not there. It was never built for this Python, or its build failed unnoticed.
  - says: ['Failed to load (?:custom C\+\+ ops|\S+ binaries)|(?:CUDA extension|kernels) not installed|cannot import name ''_C'' from']
    rank: warning
    explanation: The package's compiled part is not there. It was never built for this Python, or its build failed unnoticed.
