explanation: The binary was built by a newer gcc than the libstdc++ that this process loaded, which lacks {version}.
fix: Load the compiler's own library first. In conda, updating the environment's libstdcxx-ng does the same.
commands: {run: ['export LD_PRELOAD="$(g++ -print-file-name=libstdc++.so.6)"']}
own: {fix: "Start the program with `cudaenv run`, or compile the package here.", flags: [--no-binary, '{package}']}
create: {}
symptoms:
  - says:
      - version '?(?P<version>(?:GLIBCXX|CXXABI)_[\d.]+)'? not (?:found|defined in file)
      - 'undefined symbol : \w+, version (?P<version>(?:GLIBCXX|CXXABI)_[\d.]+)'
  - says: ['libgcc_s\.so\.1: version ''?(?P<version>GCC_[\d.]+)''? not found']
    explanation: The binary was built by a newer gcc than the libgcc_s that this process loaded, which lacks {version}.
    commands: {run: ['export LD_PRELOAD="$(g++ -print-file-name=libgcc_s.so.1)"']}
  - symbol: ['@+(?:GLIBCXX_3\.4\.[2-9]\d|CXXABI_1\.3\.(?:[89]|1\d))']
    unless: ['libcufile\.so: undefined reference']
    explanation: A library in the link needs a newer libstdc++ than the linker found.
    fix: Link with a gcc as new as the one that built that library.
    commands: {system: {conda: [gxx], apt: [g++-12], dnf: [gcc-toolset-12]}}
    own: {fix: Take a newer gcc., flags: [--gcc, '>=13']}
  - symbol: ['^_ZN?K?St(?!10filesystem)|^_ZT[VTI]N?St|^__cxa_call_terminate']
    context: load
    rank: weak
    explanation: The binary calls a part of the C++ library that the loaded libstdc++ doesn't have. It was built by a newer gcc, or linked with gcc rather than g++.
