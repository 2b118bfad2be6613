explanation: The host compiler is too old for this code. torch needs gcc 9 from about 2.3, and gcc 11 from 2.12.
fix: Install a newer gcc that your toolkit accepts; gcc 11 suits CUDA 11.7 and later. Select it, delete build/ and build again.
commands:
  system: {conda: [gcc=11, gxx=11], apt: [g++-11], dnf: [gcc-toolset-11]}
  run: ['export CC="$(command -v gcc-11 /opt/rh/gcc-toolset-11/root/bin/gcc gcc | head -1)" CXX="$(command -v g++-11 /opt/rh/gcc-toolset-11/root/bin/g++ g++ | head -1)"']
windows:
  fix: Install Visual Studio 2022's C++ build tools, and build from its x64 Native Tools prompt.
  system:
    winget: [Microsoft.VisualStudio.2022.BuildTools, --override, --passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended]
own: {fix: 'Take a newer compiler; on Windows, name it with --msvc instead.', flags: [--gcc, '>=11']}
create: {}
symptoms:
  - says:
      - a too old version of (?:GCC|Clang|MSVC)|is less than the minimum required version by CUDA
      - (?:unrecognized command.line option '?-std=|invalid value ')(?:c|gnu)\+\+(?:1[147z]|2[0a3b])
      - requires the language dialect 'CXX\d\d'|The compiler feature '(?:cxx|cuda)_std_\d\d' is not known
      - initial declarations are only allowed in C99|GCC version must be at least|STL1001. Unexpected compiler version
      - rror[^\n]{0,80}requires (?:at least (?:GCC|gcc|Clang)|(?:GCC|gcc|g\+\+) (?:version )?(?:>= \d|\d[\d.]* or (?:later|newer|higher|above)))
      - '(?:c10|ATen)/[\w/]+\.h[:(]\d+\)? : error :? C32(?:49|50)'
    rank: certain
  - says: [unsupported Microsoft Visual Studio version]
    when: ['Microsoft Visual Studio 1[0-4]\.0/VC']
    rank: certain
    explanation: This Visual Studio is older than the toolkit accepts.
  - header: [filesystem|optional|variant|string_view|any|charconv|shared_mutex|span|concepts|bit|version|numbers|compare|ranges|source_location|format]
    explanation: The host compiler's standard library has no <{name}>, so the compiler is too old for this code.
  - says: ['internal compiler error: (?:in \w+, at|Segmentation fault)']
    error: [call to non-constexpr function]
    undeclared: ['std::(?:is_trivially_\w+|put_time|align|max_align_t|filesystem)']
    when: ['gcc-[4-7]/README\.Bugs|/c\+\+/[4-7][./]|identification is GNU [4-7]\.']
    first: true
  - symbol: ['std::filesystem::|^_ZNK?St10filesystem']
    rank: weak
    explanation: gcc 8 keeps std::filesystem in a separate library. From gcc 9 it needs no flag.
  - error: ['\A(?![^\n]{0,200}(?:No such file|file not found)).']
    when: ['flag is not supported with the configured host compiler|Your compiler \([^)]{0,200}[ ][45]\.[\d.]+\) may be|(?:c10|ATen)/[\w/]+\.h\(\d+\) : error C[\s\S]{0,4000}?Visual Studio 1[0-4]\.0/']
    first: true
  - error: ['.']
    file: ['/c\+\+/4(?:\.\d+)*/']
    first: true
  - says:
      - unrecognized command.line option '-(?:mavx512\w*|mamx-\w+|fno-plt|fstack-protector-strong|ffile-prefix-map|fcf-protection|fstack-clash-protection)
      - bad value \(?'?(?:znver\d|sapphirerapids|\w+lake[\w-]*|x86-64-v\d)'?\)? for '?-m(?:arch|tune)=
    rank: weak
  - says: ['\.s:\d+: Error: no such instruction: ''(?:x(?:begin|end|abort)|v\w{4,}|k(?:mov|or|and)\w+|tile\w+|endbr64|shlx|shrx|mulx)']
    rank: weak
    explanation: The assembler is older than the compiler, and doesn't know an instruction that it wrote.
    fix: Install a newer one.
    commands: {system: {conda: [binutils], apt: [binutils], dnf: [binutils]}}
  - says: [flag is not supported with the configured host compiler]
    when: ['ninja: build stopped|error: command ''|make(?:\[\d+\])?: \*\*\*']
    rank: warning
