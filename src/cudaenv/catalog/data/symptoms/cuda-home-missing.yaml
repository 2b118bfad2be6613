explanation: The build can't find nvcc. torch's wheels and the driver hold no compiler, so it needs a CUDA toolkit and `CUDA_HOME` pointing there.
fix: >-
  Install a toolkit with the major version of `torch.version.cuda` (in Docker, use a `devel` image), then
  `export CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH`, with the one folder that holds bin/nvcc (CMake also reads `CUDACXX`).
  If that is already so, check that torch is a CUDA build: a CPU-only one ignores `CUDA_HOME`.
create: {}
symptoms:
  - says: ['cicc : (?:command )?not found', 'ptxas : (?:command )?not found', 'cudafe\+\+ : (?:command )?not found']
    rank: certain
    explanation: nvcc can't find its own helper programs, so it was started through a link, or from an incomplete toolkit.
    fix: Set `CUDA_HOME` to the folder that holds both bin/nvcc and nvvm/ (in conda, `$CONDA_PREFIX`), and put its bin first on PATH.
  - says:
      - CUDA_HOME environment variable is not set
      - CUDA_HOME (?:does not exist|is not set|not set|is None|not found)
      - name 'bare_metal_version' is not defined
      - '(?:No such file or directory|Not a directory) : ''[^\n]{0,300}?nvcc(?:\.exe)?'''
      - 'nvcc(?:\.exe)?''? : (?:[Cc]ommand )?not found'
      - 'nvcc(?:\.exe)?''? : No such file or directory'
      - 'nvcc(?:\.exe)?'' failed : No such file or directory'
      - nvcc' is not recognized as
      - 'command not found : nvcc'
      - Command 'nvcc' not found
      - which', 'nvcc'\]' returned non-zero
      - nvcc binary could not be located
      - No CMAKE_CUDA_COMPILER could be found
      - 'CMAKE_CUDA_COMPILER: \S{1,300} is not a full path'
      - Failed to find nvcc
      - 'Could not find ''?nvcc''?(?: executable|, please set| and default)'
      - Specify CUDA_TOOLKIT_ROOT_DIR
      - 'Could NOT find CUDA \(missing: (?:CUDA_TOOLKIT_ROOT_DIR|CUDA_NVCC_EXECUTABLE)[^)]{0,200}\)[^\n]{0,80}\s+Call Stack'
      - Cannot find CUDA_HOME
      - 'Compiler: CMAKE_CUDA_COMPILER-NOTFOUND'
      - 'Error: [^\n]{0,60}was requested, but nvcc was not found'
      - compiler (?:specified|set) in (?:the )?environment variable CUDACXX
      - nvcc not found at
      - 'Errno 13\] Permission denied : ''nvcc'''  # A folder on PATH can't be read, and no other has nvcc.
      - '/bin/nvcc''[^\n]{0,100}\s[\s~^]{0,300}TypeError : unsupported operand[^\n]{0,30}NoneType'
      - '/bin/nvcc\b[^\n]{0,4000}+\sCreateProcess failed'
      - CUDA_(?:HOME|PATH) (?:environment variable )?(?:must|needs to) be (?:set|defined)
      - 'Error: [^\n]{0,60}CUDA_PATH (?:environment variable )?(?:is )?not set'
      - '(?:Error|Exception) : ''?nvcc''? (?:was |is )?not found'
      - 'nvcc(?:\.exe)?'' failed : None'
      - The term 'nvcc' is not recognized
      - CUDA was explicitly requested \(USE_CUDA=1\) but cannot be found
      - Couldn't find CUDA library root
      - The CUDA (?:home|nvcc|lib64) path could not be located
      - CUDA was not found on the system, please set
      - failed to (?:execute|run) '?nvcc'?[^\n]{0,100}(?:NotFound|No such file)
      - nvcc not found\. (?:Ensure|Please|Make sure)
    rank: certain
  - says:
      - No CUDA toolset found
      - 'MSB4019 : ... BuildCustomizations/CUDA [\d.]+\.(?:props|targets)'
    explanation: Visual Studio lacks the toolkit's build integration, or no toolkit is installed.
    fix: Run the CUDA installer again after Visual Studio's, with Visual Studio Integration ticked, or configure with `-G Ninja`.
  - says:
      - Your installed Caffe2 version uses CUDA but I cannot find the CUDA libraries
      - 'unsupported operand type\(s\) for \+: ''NoneType'' and ''str''(?=[\s\S]{0,2000}?(?:end of output|egg_info|metadata))'
      - 'Error: (?:The )?(?i:nvcc (?:compiler )?(?:was |is )?not found|(?:cannot|could not|unable to) (?:find|locate) (?:nvcc|(?:the )?cuda))'
      - CUDA Toolkit not found
      - (?:Error|Exception) :[^\n]{0,80}(?:[Pp]lease set|[Cc]annot find|[Cc]ould not find|[Mm]ust set) (?:the )?(?:environment variable )?\W?CUDA_?(?:HOME|PATH|ROOT)
      - (?:Error|Exception) :[^\n]{0,40}(?:CUDA|[Cc]uda) (?:installation|[Tt]oolkit|compiler|root|path)[^\n]{0,20} not (?:be )?(?:found|located|detected)
      - CUDA_TOOLKIT_ROOT_DIR not found or specified(?=[\s\S]{0,2000}?CMake Error)
      - 'Could NOT find CUDA(?:Toolkit)? \(missing: [^)]{0,200}(?:NVCC_EXECUTABLE|BIN_DIR)(?=[\s\S]{0,2000}?(?:CMake Error|errors occurred))'
      - 'CUDA_HOME[^\n]{0,100}\s[\s\S]{0,600}?TypeError : (?:expected str, bytes or os\.PathLike object, not NoneType|unsupported operand[^\n]{0,30}NoneType)'
    when: [nvcc, CUDA, cuda]
    rank: weak
  - says:
      - Failed to (?:detect|find) a (?:default|working) CUDA architecture
      - 'Missing variable is: _CMAKE_CUDA_WHOLE_FLAG'
      - 'CMakeCUDACompilerId\.cu'' failed\.[\s\S]{0,400}?The output was: No such file'
    when: [CUDA compiler identification is unknown, 'The output was: No such file']
    unless: ['Unsupported \.version', '#\$ _HERE_']
    rank: weak
    explanation: CMake couldn't run a CUDA compiler. Most likely nvcc is not on PATH, or `CUDACXX` names something else.
    fix: Pass `-DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc`, with your toolkit's path, after deleting the build folder.
  - says: ['NotImplementedError: Cuda is not availab']
    unless: ['No CUDA runtime is found, using CUDA_HOME']
    rank: weak
    explanation: This setup.py stops unless it finds both a CUDA toolkit and a GPU.
  - says: [No CUDA toolkit found\. gsplat will be disabled]
    rank: warning
  - says: ['was requested, but nvcc was not found', nvcc not in path]
    when: [Traceback, subprocess-exited-with-error, 'error: command ''']
    rank: warning
  - says: ['The CUDA Toolkit (?:v[\d.]+ )?directory ''[^\n]{0,200}does not exist']
    explanation: MSBuild can't find the toolkit that this project names.
    fix: Install that toolkit and open a new prompt, which then has its `CUDA_PATH_V…` variable. Or pass MSBuild `/p:CudaToolkitDir=FOLDER`.
  - says: ['error : cannot find (?:CUDA installation|libdevice for sm_\d+); provide']
    explanation: clang can't find a CUDA toolkit.
    fix: Pass `--cuda-path=FOLDER`, with the folder that holds bin/ptxas and nvvm/.
