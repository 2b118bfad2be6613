explanation: '{name} is missing. It comes with a system package, not with pip.'
fix: Install it, and try again.
symptoms:
  - library: [GL|OpenGL|gthread-2|glib-2|SM|ICE|Xrender|Xext|X11|xcb|EGL|GLU]
    when: [cannot open shared object]
    explanation: The loader can't find lib{name}, a desktop library that servers and slim images lack. OpenCV's wheels need it, but for opencv-python-headless.
    commands: {system: {apt: [libgl1, libegl1, libglu1-mesa, libglib2.0-0, libsm6, libxrender1, libxext6],
      dnf: [mesa-libGL, mesa-libEGL, mesa-libGLU, glib2, libSM, libXrender, libXext], conda: [libgl, libegl, libglib]}}
  - header: ['(?:E?GL|GLES\d|KHR|X11)/.*']
    library: [GL|EGL|OpenGL|X11]
    commands: {system: {apt: [libgl-dev, libegl-dev, libgles-dev, libx11-dev], dnf: [libglvnd-devel, libX11-devel], conda: [libgl-devel, libegl-devel]}}
  - header: [Python\.h|pyconfig\.h]
    library: ['python3[\d.]*']
    says: ['Could(?<!--[ ]Could) NOT find (?P<name>Python\w*) \(missing: [^)]{0,200}(?:INCLUDE_DIRS|Development)']  # After --, it is optional.
    explanation: The compiler can't find {name}. This Python was installed without its development files.
    commands: {system: {apt: ['python{python}-dev'], dnf: ['python{python}-devel']}}
    windows: {fix: 'An embedded Python has none. Install the full one of the same version, and copy its include and libs folders.',
      system: {winget: ['Python.Python.{python}']}}
  - header: [glm/.*]
    explanation: The compiler can't find {name}. Most projects carry GLM as a git submodule, which a plain clone leaves empty.
    fix: Fetch the submodules in the project's folder, or install it.
    commands: {system: {apt: [libglm-dev], dnf: [glm-devel], conda: [glm]}, run: [git submodule update --init --recursive]}
  - header: ['(?:eigen3/)?Eigen/.*']
    commands: {system: {apt: [libeigen3-dev], dnf: [eigen3-devel], conda: [eigen]}, prepend: {CPATH: /usr/include/eigen3}}
    windows: {run: [git submodule update --init --recursive], fix: Fetch the submodules in the project's folder.}
  - header: [boost/.*]
    commands: {system: {apt: [libboost-all-dev], dnf: [boost-devel], conda: [libboost-devel]}}
  - header: ['google/(?:dense|sparse)_hash_\w+|sparsehash/.*']
    commands: {system: {apt: [libsparsehash-dev], dnf: [sparsehash-devel], conda: [sparsehash]}}
  - header: [cblas\.h]
    library: [openblas|c?blas]
    symbol: ['^cblas_']
    commands: {system: {apt: [libopenblas-dev], dnf: [openblas-devel], conda: [openblas]}}
  - header: [mpi\.h]
    library: [mpi(?:_cxx)?]
    says: ['Cannot link (?P<name>MPI) programs']
    commands: {system: {apt: [libopenmpi-dev], dnf: [openmpi-devel], conda: [openmpi]}}
  - says: [clGetPlatformIDs failed|PLATFORM_NOT_FOUND_KHR]
    explanation: OpenCL finds no platform. Its driver is missing, or this environment's loader doesn't read the system's list of drivers.
    commands:
      fix: Install your GPU's OpenCL driver, or one for the processor.
      system: {conda: [ocl-icd-system, pocl], apt: [pocl-opencl-icd], dnf: [pocl]}
  - header: [crypt\.h]
    commands: {system: {conda: [libxcrypt], apt: [libcrypt-dev], dnf: [libxcrypt-devel]}}
  - header: [libaio\.h]
    library: [aio]
    when: ['Unable to (?:JIT load|pre-compile)[^\n]{0,30}async_io|libaio\.(?:h|so)']  # DeepSpeed probes for it at each start.
    commands: {system: {apt: [libaio-dev], dnf: [libaio-devel], conda: [libaio]}}
  - header: ['lib(?:av|sw)\w+/.*']
    library: ['av(?:codec|format|util|filter|device)|sw(?:scale|resample)']
    says: ['(?P<name>FFmpeg) is not (?:properly )?installed']
    commands: {system: {conda: [ffmpeg], apt: [ffmpeg, libavcodec-dev, libavformat-dev, libavfilter-dev, libswscale-dev], dnf: [ffmpeg-free-devel]}}
  - library: ['fbgemm|c10|shm|asmjit|torch_(?:cpu|python)|(?:vcruntime|msvcp|vcomp|libomp)140\w*']
    says: [Microsoft Visual C\+\+ Redistributable is not installed]
    when: [\.dll|Redistributable]
    explanation: A DLL of torch's needs the Visual C++ runtime, which this Windows lacks. torch 2.4.0 also needs libomp140, which 2.4.1 doesn't.
    commands: {system: {winget: [Microsoft.VCRedist.2015+.x64]}}
  - program: [git|ffmpeg|swig|wget|curl|unzip|sox|patchelf|colmap|pkg-config|autoconf]
    commands: {system: {apt: ['{name}'], dnf: ['{name}'], conda: ['{name}'], winget: ['{name}'], brew: ['{name}']}}
  - program: [conda|(?:micro)?mamba|uv]
    rank: weak
    explanation: The installer {name} is not on PATH. It was never installed, or this shell hasn't been set up for it.
    commands: {fix: 'Install it, and open a new shell. Or let cudaenv read the project''s lists, for which it needs no other installer.', cudaenv: {}}
  - header: ['(?:cutlass|cute|pybind11|fmt|tiny-cuda-nn|parallel_hashmap|third_party|spdlog|nlohmann)/.*']
    explanation: The compiler can't find {name}, from a library that projects carry as a git submodule. A plain clone or an archive leaves those empty.
    fix: Fetch the submodules in the project's folder, and build again.
    commands: {run: [git submodule update --init --recursive]}
  - says: ['lib(?P<name>(?!torch|c10|caffe2|cu(?!rl|ps)|nv|nccl|npp)[\w.+-]{1,60}?)\.so(?:\.\d+)+ : cannot open shared object', 'Library not loaded : \S{0,200}/lib(?P<name>(?!torch|c10|cu)[a-z]+)']
    rank: weak
    explanation: The loader can't find this version of lib{name}. It comes with a system package, not with pip.
    commands:
      fix: Install the package that has it, which this finds. With conda, look for it in conda-forge.
      run: ['apt-cache search lib{name} || dnf search lib{name}']
    own: {fix: 'Add the conda-forge package that has it, with --conda NAME.'}
  - header: ['(?!torch/|ATen/|c10/|caffe2/|THC?/|thrust/|cub/)\w[\w/.+-]*']
    library: ['(?!torch|c10|caffe2)[\w+-]+']
    context: published
    rank: weak
    explanation: The build of a published package can't find {name}. Most likely it needs the development files of a system package.
    fix: Install the packages that the project's README names. In a clone, also fetch its submodules.
    commands: {run: [git submodule update --init --recursive]}
    own: {fix: 'Add the conda-forge package that has it, with --conda NAME.'}
  - says:
      - (?:CMake Error(?:[^\n]{0,200}\s+(?:Could (?:NOT|not)|Unable to|Cannot|Failed to) find(?:[ ]the requested)?(?! (?:a|the|any|source)\b)|[\s\S]{0,400}?(?:configuration file (?:provided by|for package) '|By not providing 'Find))|Add the installation prefix of '(?=\w+' to CMAKE_PREFIX_PATH[\s\S]{0,600}?errors occurred))(?! (?i:CUD|NCCL|nvcc|Torch|Caffe2)) (?P<name>\w+)
      - "Package '?(?P<name>[\\w.+-]+)'?,? (?:required by[^\\n]{0,60}not found|was not found in the pkg-config)"
    rank: weak
    explanation: The build can't find the development files of {name}. They come with a system package, not with pip.
    commands:
      fix: Install the package that has them, which this finds. With conda, look for it in conda-forge.
      run: ['apt-cache search {name} || dnf search {name}']
    windows: {fix: Install the package that has them., run: ['conda search -c conda-forge {name}']}
    own: {fix: 'Add the conda-forge package that has it, with --conda NAME.'}
  - says: ['DLL load failed(?: while importing (?=_(?!C\b|\w*(?:_C\b|ext|cuda|backend))|cv2|Qt|onnx|lib|pyexpat|win32|sip\b)\w++ :?| :) (?!:? The (?:specified procedure|paging file))|OSError : \[WinError (?:126|182|1114)\]|Could not find module ''[^\n]{0,300}\.dll''']
    rank: weak
    explanation: A module needs a DLL that this Windows lacks. Most often that is the newest Visual C++ runtime.
    commands: {system: {winget: [Microsoft.VCRedist.2015+.x64]}}
  - says: ["No module named '?(?P<name>_(?:bz2|lzma|sqlite3|ssl|ctypes|curses|socket)|_?tkinter)\\b"]
    rank: certain
    explanation: This Python was built without {name}, a part of its standard library that needs a system library.
    fix: Use a complete Python, such as conda's.
    commands: {run: [conda create -y -n complete -c conda-forge python]}
    own: {fix: Start the program with `cudaenv run`.}
  - says:
      - (?:(?:submodules|third.?party)/|\(from -r )[^\n]{0,200}?(?:is not (?:installable|a valid editable)|does not appear to be a Python project)|does not contain a CMakeLists\.txt file|add_subdirectory given source|(?:Error|rror at)[\s\S]{0,600}?git submodule (?:update|init)|No module named '(?:submodules|third_?party)\.\w+'|running build_ext\s+fatal:\snot a git repository|is missing, please[^\n]{0,60}git clone
    unless: ['add_subdirectory given source ''[^\n]{0,200}/pip-install-']  # A release has no submodules to fetch.
    rank: weak
    explanation: A folder of the project is empty. It is a git submodule, which a plain clone or an archive leaves out.
    fix: Fetch the submodules in the project's folder.
    commands: {run: [git submodule update --init --recursive]}
  - says: ['MESA-LOADER: failed to open|egl(?:Initialize|GetDisplay)\(\) failed|Unable to load (?:EGL|OpenGL) library|Could not load the Qt platform plugin|''NoneType'' object has no attribute ''e?glGet']
    rank: weak
    explanation: The program can't start OpenGL or open a window. Servers and slim images lack those libraries.
    commands: {system: {apt: [libgl1, libegl1, libgl1-mesa-dri, libxcb-xinerama0], dnf: [mesa-libGL, mesa-libEGL, xcb-util], conda: [libgl, libegl]}}
  # A header in a folder of its own, or a library asked for by name, is seldom the project's.
  - header: ['(?!.*\.c(?:c|pp|u)?$)(?!(?:torch|ATen|c10|caffe2|THC?|thrust|cub|numpy|include|c?src|utils?|common|cuda|cpu)/)\w[\w+-]*/.*|(?:zlib|png|jpeglib|ffi|omp|hdf5|lapacke?|mkl|sox|sndfile|portaudio|numa|fftw3|gmp|mpfr|lmdb|optix|metis)\.h']
    library: ['(?!torch|c10|caffe2|aio|my|cu|nv)[\w+-]+']
    when: ['fatal error|ld returned|LNK\d']
    context: checkout
    rank: fallback
    explanation: The build can't find {name}. Most likely it needs the development files of a system package, or a git submodule.
    fix: Install the packages that the project's README names. In a clone, also fetch its submodules.
    commands: {run: [git submodule update --init --recursive]}
    own: {fix: 'Add the conda-forge package that has it, with --conda NAME.'}
  # A program or a script asked for it. At a prompt, it may be a slip.
  - says: ['(?:(?:_execute_child|subprocess\.Popen\()[\s\S]{0,300}?No such file or directory : ''|(?:/bin/(?:ba)?sh: |sh: (?:line )?\d+: )(?=\w+: (?:command )?not found))(?!python|pip|conda|source|module|sudo|Syntax|Not\b|Moved\b|Forbidden\b)(?P<name>[A-Za-z]\w+)[''":]']
    last: true
    rank: fallback
    explanation: The program {name} is not installed, or not on PATH.
    commands: {fix: 'Install the package that has it, which this finds.', run: ['apt-cache search {name} || dnf search {name}']}
    windows: {fix: Install the package that has it., run: ['conda search -c conda-forge {name}']}
    own: {fix: 'Add the conda-forge package that has it, with --conda NAME.'}
  # Whatever the program, its error names a system's installer, or a program that must be on PATH.
  - says:
      - (?:Error|Exception|error|ERROR)\b(?:(?!WARN|[Ww]arn|Error :)[\s\S]){0,400}?(?:apt|apt-get|brew|yum|dnf) install (?:-y )?(?P<name>\w[\w.+-]*)
      - \b(?P<name>(?!is\b|not\b)\w++) (?:is )?(?:not )?installed (?:and|or)[^\n]{0,20}(?:in|on) (?:your )?PATH
      - CMake Error at[^\n]{0,200}\s+(?:The )?(?!CUD|NCCL|nvcc|[Tt]orch)(?P<name>\w+)[^\n]{0,40}not (?:be )?found
      - (?:Error:[^\n]{0,60}\b|^)(?P<name>\w+)-config\b[^\n]{0,20}(?:not found|failed|[Nn]o such file)
      - ERROR:\sDependency '(?P<name>\w+)' not found
      - (?:Error|ERROR|error) :[^\n]{0,120}?(?:(?:sure|install) (?:the )?(?=\w+[^\n]{0,40}development (?:packages?|headers|files))|path to (?=\w+-config\b)|Header file '(?=\w+\.h' does not))(?P<name>\w+)
      - make sure the development packages? of (?P<name>\w+)
      - appear to be missing (?!the\b|an?\b)(?P<name>[A-Z]\w+)
    last: true
    rank: fallback
    commands: {fix: 'Install the package that has it, which this finds.', run: ['apt-cache search {name} || dnf search {name}']}
    windows: {fix: Install the package that has it., run: ['conda search -c conda-forge {name}']}
    own: {fix: 'Add the conda-forge package that has it, with --conda NAME.'}
  - absent: ['(?i:ffmpeg|ffprobe|sndfile|portaudio|espeak|\bsox\b|(?<![/.])\bgit\b(?!/|\.\w)|\bMPI\b|OpenGL|\bE?GLU?\b|OSMesa|Vulkan|COLMAP|(?<![\w/])lib(?!rar)\w+|\b(?!compiled|loaded|cached)\w+(?=[ ]executable(?! found in)))']
    rank: fallback
    commands: {fix: 'Install the package that has it, which this finds.', run: ['apt-cache search {name} || dnf search {name}']}
    windows: {fix: Install the package that has it., run: ['conda search -c conda-forge {name}']}
    own: {fix: 'Add the conda-forge package that has it, with --conda NAME.'}
  # Windows names a file that it can't open, but not a program that it can't start.
  - says: ['(?:FileNotFoundError :|!!!) \[WinError 2\](?![^\n]{0,100}: '')|WindowsError : \[Error 2\](?![^\n]{0,100}: '')|No audio (?:I/O )?backend is available']
    unless: ['in (?:_jit_compile|build_extensions?)\b']
    rank: fallback
    explanation: The code needs a program that is not on PATH. It comes with a system package, not with pip.
    commands: {fix: 'Install the one that the traceback starts. Most often it is FFmpeg.', system: {apt: [ffmpeg], dnf: [ffmpeg-free], conda: [ffmpeg], winget: [ffmpeg], brew: [ffmpeg]}}
  # Builds that succeed say this too, of what is optional.
  - says: ['Could NOT find (?P<name>OpenMP|BLAS|LAPACK|MPI)', '\b(?P<name>BLAS|LAPACK) library not found']
    when: ['Failed (?:building|to build)|Complete output|Configuring incomplete']
    rank: warning
    commands: {system: {apt: [libopenblas-dev, libomp-dev, libopenmpi-dev], dnf: [openblas-devel, libomp-devel, openmpi-devel], conda: [openblas, openmpi], brew: [openblas, libomp, open-mpi]}}
