explanation: The binary needs glibc {version}, and this system's is older. It was built on a newer distribution.
fix: >-
  Build the package from source on this machine (`pip install --no-binary PACKAGE --no-build-isolation PACKAGE`; flash-attn also needs
  `FLASH_ATTENTION_FORCE_BUILD=TRUE`), take an older release of it, or run in a newer container. Don't replace the system's glibc.
create: {}
symptoms:
  - says:
      - version '?GLIBC_(?P<version>[\d.]+)'? not found
      - version GLIBC_(?P<version>[\d.]+) not defined in file
      - requires __glibc >= (?P<version>2\.\d+)
      - rror[^\n]{0,80}requires (?:at least )?(?:glibc|GLIBC) (?:version )?(?:>= )?(?P<version>2\.\d+)(?= or (?:later|newer|higher)|, but)
      - nothing provides __glibc >= (?P<version>2\.\d+)
    rank: certain
  - says: ['undefined reference to ''\w+@+GLIBC_(?P<version>2\.(?:1[4-9]|[2-9]\d))']
    unless: ['libcufile\.so: undefined reference']
    explanation: A library in the link needs glibc {version}, and the linker uses an older one, from the system or from conda's sysroot.
    fix: With conda's compilers, install a `sysroot_linux-64` of {version} or later. Otherwise build on a newer distribution.
  - says:
      - You're on Linux \('manylinux_2_\d+_(?P<arch>\w+)'\), but[\s\S]{0,400}?only has wheels for[\s\S]{0,400}?manylinux_2_(?P<minor>[2-9]\d)_(?P=arch)
    explanation: The package's wheels need glibc 2.{minor}, and this system's is older.
  - symbol: ['^__(?:libc_single_threaded|isoc23_\w+)']
    explanation: The binary calls a function from a newer glibc than this system has.
  - says: ['Disabling its usage\. Stacktrace:[^\n]{0,400}?version ''?GLIBC_(?P<version>[\d.]+)''? not found']
    rank: warning
