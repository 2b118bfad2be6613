explanation: The host compiler is too old for this code. torch needs gcc 9 from about 2.3, and gcc 11 from 2.12.
fix: >-
  Install a newer gcc that your toolkit accepts (gcc 11 suits CUDA 11.7 and later; conda's package is `gxx_linux-64=11`), and select it:
  `export CC=gcc-11 CXX=g++-11`. Check `c++ --version` too, because torch calls that name by default. Delete build/ and build again.
create: {}
symptoms:
  - says:
      - a too old version of (?:GCC|Clang)
      - is less than the minimum required version by CUDA
      - invalid value '(?:c|gnu)\+\+(?:1[47]|20)' in '-std=
      - requires the language dialect 'CXX\d\d'
      - GCC version must be at least
      - Neither <filesystem> nor <experimental/filesystem> is available
      - rror[^\n]{0,80}requires (?:at least )?(?:GCC|gcc|g\+\+) (?:version )?(?:>= )?\d[\d.]* or (?:later|newer|higher|above)
      - rror[^\n]{0,80}(?:GCC|gcc|g\+\+)[^\n]{0,30} is too old
      - 'STL1001: Unexpected compiler version'
      - 'unrecognized command.line option ''?-std=(?:c|gnu)\+\+(?:1[147z]|2[0a3b])'
      - GCC-[\d.]+ or newer is required
      - error[^\n]{0,80}(?:CUB|Thrust|CCCL|libcu\+\+) requires at least (?:GCC|Clang)
      - error[^\n]{0,60}(?:GCC|Clang) (?:<|versions? (?:below|older than|earlier than)) \d[^\n]{0,30}not supported
    rank: certain
  - says:
      - with a too old version of MSVC
      - MSC_VER < \d+\) and older are not supported
      - '(?:c10|ATen)/[\w/]+\.h[:(]\d+\)? : error :? C32(?:49|50)'
    rank: certain
    explanation: This Visual Studio is too old for the code.
    fix: Install Visual Studio 2019 or 2022 with the C++ build tools, and build from its x64 Native Tools prompt.
  - says: [unsupported Microsoft Visual Studio version]
    when: ['Microsoft Visual Studio 1[0-4]\.0/VC']
    rank: certain
    explanation: This Visual Studio is older than the toolkit accepts.
    fix: Install a Visual Studio from the years in the message, and build from its x64 Native Tools prompt.
  - header: [filesystem, optional, variant, string_view, any, charconv, shared_mutex, span, concepts, bit, version, numbers, compare, ranges, source_location, format, memory_resource]
    explanation: The host compiler's standard library has no <{name}>, so the compiler is too old for this code.
  - undeclared: ['std::(?:is_trivially_\w+|put_time|align|max_align_t|filesystem)']
    file: ['/c\+\+/[4-7](?:\.\d+)*/', '/include/(?:c10|ATen|torch)/']
    when: ['/c\+\+/[4-7][./]', 'identification is GNU [4-7]\.']
  - says: ['internal compiler error: (?:in \w+, at|Segmentation fault)', 'sorry, unimplemented: non-trivial designated']
    when: ['gcc-[4-7]/README\.Bugs', '/c\+\+/[4-7][./]', 'identification is GNU [4-7]\.', non-trivial designated]
    rank: weak
  - error: [because the implicit declaration is not constexpr, call to non-constexpr function, not a return-statement, is not a constant expression, "^'?std::\\w+'? (?:has not|is not)"]
    when: ['/c\+\+/[45][./]', 'identification is GNU [45]\.', 'explicitly defaulted function ''constexpr (?:caffe2|c10)::']
    first: true
  - symbol: ['std::filesystem::', '^_ZNK?St10filesystem']
    rank: weak
    explanation: gcc 8 keeps std::filesystem in a separate library. From gcc 9 it needs no flag.
  - error: ['^(?![^\n]{0,200}(?:No such file|file not found)).']
    when:
      - flag is not supported with the configured host compiler
      - Your compiler \([^)]{0,200}[ ][45]\.[\d.]+\) may be ABI-incompatible
    first: true
  - error: ['.']
    file: ['/c\+\+/4(?:\.\d+)*/']
    first: true
  - says: ['unrecognized command.line option ''-(?:mavx512\w*|mamx-\w+|fno-plt|fstack-protector-strong|ffile-prefix-map|fcf-protection|fstack-clash-protection)']
    rank: weak
  - says: ['\.s:\d+: Error: no such instruction: ''(?:x(?:begin|end|abort)|v\w{4,}|k(?:mov|or|and)\w+|tile\w+|endbr64|shlx|shrx|mulx)']
    rank: weak
    explanation: The assembler is older than the compiler, and doesn't know an instruction that it wrote.
    fix: Install a newer binutils (conda's compilers bring their own), and check that `as --version` finds it.
  - says: [flag is not supported with the configured host compiler]
    when: ['ninja: build stopped', 'error: command ''', 'make(?:\[\d+\])?: \*\*\*']
    rank: warning
  - says:
      - The compiler feature '(?:cxx|cuda)_std_\d\d' is not known to CXX compiler
      - "bad value \\(?'?(?:znver\\d|sapphirerapids|icelake-\\w+|cascadelake|skylake[\\w-]*|alderlake|x86-64-v\\d)'?\\)? for '?-m(?:arch|tune)="
