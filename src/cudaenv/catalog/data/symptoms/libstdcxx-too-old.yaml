explanation: The binary was built by a newer gcc than the libstdc++ that this process loaded, which lacks {version}.
fix: >-
  Load a libstdc++ as new as the compiler's first: `export LD_PRELOAD=$(g++ -print-file-name=libstdc++.so.6)`, with the g++ that built it.
  In conda, `conda install -c conda-forge libstdcxx-ng` updates the environment's own. Or rebuild with an older gcc.
create: {}
symptoms:
  - says:
      - version '?(?P<version>(?:GLIBCXX|CXXABI)_[\d.]+)'? not found
      - version (?P<version>(?:GLIBCXX|CXXABI)_[\d.]+) not defined in file
      - 'undefined symbol : \w+, version (?P<version>(?:GLIBCXX|CXXABI)_[\d.]+)'
  - says: ['libgcc_s\.so\.1: version ''?(?P<version>GCC_[\d.]+)''? not found']
    explanation: The binary was built by a newer gcc than the libgcc_s that this process loaded, which lacks {version}.
    fix: Update the environment's runtime (`conda install -c conda-forge libgcc-ng libstdcxx-ng`), or rebuild with an older gcc.
  - symbol: ['@+(?:GLIBCXX_3\.4\.[2-9]\d|CXXABI_1\.3\.(?:[89]|1\d))']
    unless: ['libcufile\.so: undefined reference']
    explanation: A library in the link needs a newer libstdc++ than the linker found.
    fix: Link with a gcc as new as the one that built that library. In conda, update `libstdcxx-ng`, or use conda's own `gxx_linux-64`.
  - symbol: ['^_ZN?K?St(?!10filesystem)', '^_ZT[VTI]N?St', '^__cxa_call_terminate']
    when: [ImportError, OSError]
    rank: weak
    explanation: The binary calls a part of the C++ library that the loaded libstdc++ doesn't have. It was built by a newer gcc, or linked with gcc rather than g++.
