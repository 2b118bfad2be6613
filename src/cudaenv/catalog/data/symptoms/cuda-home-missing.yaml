explanation: The build can't find nvcc. torch's wheels and the driver hold no compiler, so it needs a CUDA toolkit and `CUDA_HOME` pointing there.
fix: >-
  Install a toolkit with the major version of `torch.version.cuda` (in Docker, use a `devel` image), and name the folder that holds its
  bin/nvcc, which is usually this one. A CPU-only torch ignores `CUDA_HOME`.
commands: {set: {CUDA_HOME: /usr/local/cuda}, prepend: {PATH: /usr/local/cuda/bin}}
windows: {set: {CUDA_HOME: $CUDA_PATH}, prepend: {PATH: $CUDA_PATH\bin}}
own: {fix: "The environment has nvcc, in CUDA_HOME, but this looks elsewhere. Start programs with `cudaenv run`. If a build has a fixed path, pass the variable that it reads with --env."}
create: {}
symptoms:
  - program: ['cicc|ptxas|cudafe\+\+']
    rank: certain
    explanation: nvcc can't find its own helper programs, so it was started through a link, or from an incomplete toolkit.
  - says:
      - CUDA_(?:HOME|PATH) (?:environment variable )?(?:does not exist|(?:is )?not (?:set|found)|is None|(?:must|needs to) be (?:set|defined))
      - name 'bare_metal_version' is not defined
      - 'No CMAKE_CUDA_COMPILER could be found|CMAKE_CUDA_COMPILER(?:-NOTFOUND|: \S{1,300} is not a full path)|in (?:the )?environment variable CUDACXX'
      - (?:Failed to|Could not|Cannot|Unable to) (?:find|locate) '?nvcc|Specify CUDA_TOOLKIT_ROOT_DIR|(?:Error|Exception) :[^\n]{0,80}(?:nvcc|NVCC) (?:was |is |binary |path )?not found|nvcc (?:binary |path )?could not be located
      - '/bin/nvcc''[^\n]{0,100}\s[\s~^]{0,300}TypeError : unsupported operand[^\n]{0,30}NoneType'
      - '/bin/nvcc\b[^\n]{0,4000}+\sCreateProcess failed'
    program: [nvcc]
    rank: certain
  - says: ['No CUDA toolset found|MSB4019 : ... BuildCustomizations/CUDA [\d.]+\.(?:props|targets)', 'The CUDA Toolkit (?:v[\d.]+ )?directory ''[^\n]{0,200}does not exist']
    explanation: Visual Studio lacks the toolkit's build integration, or no toolkit is installed.
    fix: Run the CUDA installer again with Visual Studio Integration ticked, or build with Ninja from the x64 Native Tools prompt.
    commands: {pip: [ninja], set: {CMAKE_GENERATOR: Ninja}}
  - says:
      - Your installed Caffe2 version uses CUDA but I cannot find the CUDA libraries
      - (?:Error|Exception) :[^\n]{0,80}(?:(?:[Pp]lease|[Mm]ust) set (?:the )?(?:environment variable )?\W?CUDA_?(?:HOME|PATH|ROOT)|CUDA environment is invalid)|KeyError:\s'CUDA_(?:HOME|PATH)
      - CUDA Toolkit not found|CMake Error[^\n]{0,200}\s+Could not find CUDA\.|Path to libdevice library not specified|in _join_cuda_home|/bin/nvcc:\s[^\n:/]{5,60}$
      - 'Could NOT find CUDA(?:Toolkit)? \(missing: [^)]{0,200}(?:ROOT_DIR|NVCC_EXECUTABLE|BIN_DIR)(?=[\s\S]{0,2000}?(?:Call Stack|CMake Error|errors occurred))'
      - '(?:CUDA_HOME|cuda_dir)[\s\S]{0,600}?TypeError : (?:expected str, bytes or os\.PathLike object, not NoneType|unsupported operand[^\n]{0,30}NoneType)'
    absent: ['CUDA_?(?:HOME|PATH|ROOT)|(?:CUDA|[Cc]uda) (?:installation|[Tt]oolkit|compiler|root|home|path)|libdevice|NVVM|ptxas|nvcc']
    rank: weak
  - says: [Failed to (?:detect|find) a (?:default|working) CUDA architecture]
    when: [CUDA compiler identification is unknown]
    rank: weak
    explanation: CMake couldn't run a CUDA compiler. Most likely nvcc is not on PATH, or `CUDACXX` names something else.
  - says: ['NotImplementedError: Cuda is not availab']
    unless: ['No CUDA runtime is found, using CUDA_HOME']
    rank: weak
    explanation: This setup.py stops unless it finds both a CUDA toolkit and a GPU.
  - says: [No CUDA toolkit found, Looking for a CUDA compiler - NOTFOUND, Can't find libdevice directory]
    rank: warning
  - says: [nvcc (?:was not found|not in path)]
    when: ["Traceback|subprocess-exited-with-error|error: command '|Complete output"]
    rank: warning
