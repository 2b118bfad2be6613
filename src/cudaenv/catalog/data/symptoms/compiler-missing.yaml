explanation: The build needs a C or C++ compiler, and can't find one. nvcc and Triton both call the system's.
fix: Install one, and try again.
commands: {system: {apt: [build-essential], dnf: [gcc-c++, make], brew: [gcc]}}
windows:
  fix: Install Visual Studio's C++ build tools, if need be. Then work in its x64 Native Tools prompt, which puts cl.exe on PATH.
  system:
    winget: [Microsoft.VisualStudio.2022.BuildTools, --override, --passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended]
own: {fix: "cudaenv brings gcc on Linux. On Windows it needs Visual Studio's C++ build tools, and `cudaenv doctor` shows which it finds."}
create: {}
symptoms:
  - says:
      - Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required|Unable to find (?:vcvarsall\.bat|a compatible Visual Studio)
      - Could not (?:find|locate) (?:a supported )?(?:MSVC|Microsoft Visual C)|Compiler:? cl is not found
      - '\bcl /showIncludes[^\n]{0,4000}+[\s\S]{0,300}?CreateProcess failed'
      - Failed to find C compiler|No working C\+\+ compiler found|No supported gcc/g\+\+ host compiler found
      - No CMAKE_(?:C|CXX)_COMPILER could be found|CMAKE_(?:C|CXX)_COMPILER not set, after EnableLanguage|could not find any instance of Visual Studio|ERROR:\sUnknown compiler\(s\)|invalid active developer path|Failed to preprocess host compiler|wrapper compiler was unable to find the specified compiler
    program: ['(?:[\w-]+-)?(?:g?cc|[cg]\+\+)(?:-\d+)?|cl|n?make|cc1(?:plus)?']
    rank: certain
  - header: ['(?:io|basetsd|corecrt|crtdefs|crtdbg|vcruntime|stddef|stdio|stdlib|assert|math|[Ww]indows)\.h|cstddef|cmath|iostream']
    library: ['msvcp?rt|kernel32|(?i:libcmt|oldnames)']
    says: ["LNK1158 : cannot run 'rc\\.exe", "link : extra operand", "RC Pass 1 : command 'rc ... failed"]
    unless: [In file included from /usr/include/c\+\+]
    explanation: The compiler can't find a standard part of itself or of the Windows SDK, so it is incomplete, or was started without its settings.
  - says: ['(?:[Nn]inja|CMake) (?:is required to (?:load|build)|must be installed)|(?:Cannot|Could not) find (?:CMake|''cmake'') executable|unable to find a build program|CMake [\d.]+ or higher is required']
    program: [ninja|cmake]
    rank: certain
    explanation: The build runs Ninja or CMake, which is not on PATH, or is too old.
    fix: Install it, and activate the environment, so that its programs are on PATH.
    commands: {pip: [--upgrade, ninja, cmake]}
  - says: ["can't find Rust compiler|Cargo, the Rust package manager, is not installed|requires rustc [\\d.]+ or newer"]
    explanation: A package is being built from Rust source, and this machine has no Rust compiler, or too old a one.
    fix: Install one, or take a release that has a wheel for this Python.
    commands: {system: {conda: [rust], apt: [cargo], dnf: [cargo], winget: [Rustlang.Rustup], brew: [rust]}}
  # torch warns of this even where setuptools goes on to find the compiler.
  - says: ['Error checking compiler version for (?:cl|[cg]\+\+) : \[(?:WinError|Errno) 2\]|(?:running build_ext|compiler version for[^\n]{0,40})\s+error : \[WinError 2\]']
    unless: [/cl\.exe|/nvcc]
    rank: warning
  - says: ["'nmake' '-\\?'|The C(?:XX)? compiler\\s[^\\n]{0,300}\\s+is not able to compile"]
    absent: ['(?:C|C\+\+|CXX|host|[Aa]|valid|suitable) compiler|Visual (?:Studio|C\+\+)|MSVC|\bcl\.exe|\bg(?:cc|\+\+)']
    rank: fallback
  # torch raises this as a UserWarning.
  - says: [but DISTUTILS_USE_SDK is not set]
    rank: warning
    explanation: torch stops, because setuptools would look for Visual Studio again inside a prompt that has it already.
    commands: {fix: 'Tell setuptools to use this prompt''s compiler, and build again.', set: {DISTUTILS_USE_SDK: '1'}}
