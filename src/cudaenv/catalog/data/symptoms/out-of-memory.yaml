explanation: A compiler ran out of memory, or the system killed it to free some. Each job can take several GB, and builds start one for each core.
fix: >-
  Build with fewer jobs: `export MAX_JOBS=1 NVCC_THREADS=1 CMAKE_BUILD_PARALLEL_LEVEL=1`, or `make -j1`. Compile for your GPU alone
  (`TORCH_CUDA_ARCH_LIST`). In Docker or WSL, raise the memory limit.
create: {}
symptoms:
  - says:
      - Killed signal terminated program
      - Killed \(program (?:cc1|lto1|as)
      - died due to signal 9
      - terminated with signal 9
      - 'unable to execute command: Killed'
      - virtual memory exhausted
      - 'fatal error: \S{1,200}: Cannot allocate memory'
      - '(?:cc1plus|cc1|lto1|as): out of memory allocating'
      - 'LLVM ERROR: out of memory'
      - '[Cc]atastrophic error: out of memory'
      - '(?:ptxas|nvlink|nvcc) (?:fatal|error) : Memory allocation failure'
      - error C(?:1060|1076|1002|3859)\b
      - LNK1102
      - 'internal compiler error: Killed'
      - "(?:cicc|ptxas|cudafe\\+\\+)' died with status 0xC0000017"
      - 'Killed (?:''?\$CICC_PATH|\S{0,200}(?:cicc|ptxas|cc1plus|cudafe))'
      - '(?:ld|ld\.\w+|objcopy): [^\n]{0,200}[Mm]emory exhausted'
      - 'FAILED: \[code=(?:137|9)\]'
      - 'Out of memory: Kill(?:ed)? process \d+ \((?:cicc|cc1plus|ptxas|cudafe|nvcc|ld)'
  - says:
      - 'Killed(?=[ ]*$| (?:ninja|FAILED|make|\[\d+/\d+\]|error|\S*(?:nvcc|cicc|ptxas|c\+\+|python|pip)))'
      - \] (?:Error 137|Killed)
      - exit (?:code|status).? (?:137|-9)\b
      - died with <Signals\.SIGKILL
      - Cannot allocate memory
      - cannot allocate memory(?! in static TLS)
      - oom[-_]kill
      - OOMKilled
      - The paging file is too small
      - 'ResourceExhausted: '
      - std::bad_alloc(?=[\s\S]{0,300}?(?:cicc|ptxas|cudafe))
    when: [nvcc, cc1plus, cicc, ninja, build_ext, Building wheel, 'process ''[^\n]{0,200}pip install', 'Building (?:CUDA|CXX|NVCC)', 'make(?:\[\d+\])?: \*\*\*', 'FAILED: \S+\.o\b']
    rank: weak
