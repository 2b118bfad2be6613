explanation: A compiler ran out of memory, or the system killed it to free some. Each job can take several GB, and builds start one for each core.
fix: Build with fewer jobs. In Docker or WSL, also raise the memory limit.
commands: {set: {MAX_JOBS: '1', NVCC_THREADS: '1', CMAKE_BUILD_PARALLEL_LEVEL: '1'}}
own: {fix: 'Build with fewer jobs, and with --no-merge if that is not enough. In Docker or WSL, also raise the memory limit.'}
create: {}
symptoms:
  - says:
      - 'Killed (?:signal terminated program|\(program|''?\$CICC_PATH|\S{0,200}(?:cicc|ptxas|cc1plus|cudafe))|(?:execute command|compiler error): Killed|[^\x00-\x7f] (?:signal terminated program|\(program) cc1'
      - '(?:died due to|terminated with) signal 9|FAILED: \[code=(?:137|9)\]'
      - 'virtual memory exhausted|fatal error: \S{1,200}: Cannot allocate memory|Memory allocation failure'
      - '(?:cc1plus|cc1|lto1|LLVM ERROR|[Cc]atastrophic error): out of memory'
      - 'line \d+: \d+ Killed[^\n]{0,60}(?:setup\.py|pip3? install)'
      - error C(?:1060|1076|1002|3859)\b
  - says:
      - 'Killed(?=[ ]*$| (?:ninja|FAILED|make|\[\d+/\d+\]|error|\S*(?:nvcc|c\+\+|python|pip)))'
      - \] (?:Error 137|Killed)|exit (?:code|status).? (?:137|-9)\b|died with <Signals\.SIGKILL
      - '[Cc]annot allocate memory(?! in static TLS)|The paging file is too small'
    context: build
    rank: weak
