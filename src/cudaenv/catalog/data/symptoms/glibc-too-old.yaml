explanation: The binary needs glibc {version}, and this system's is older. It was built on a newer distribution.
fix: >-
  Take an older release, run in a newer container, or build the package on this machine. If its setup.py downloads a binary, also set its
  switch against that. Don't replace the system's glibc.
commands: {build: anew}
own: {fix: Compile the package here., flags: [--no-binary, '{package}']}
create: {}
symptoms:
  - says:
      - version '?GLIBC_(?P<version>[\d.]+)'? not (?:found|defined in file)
      - (?:(?:requires|nothing provides) (?:[^\w\s]{1,3} )?(?:__glibc|GLIBC)|-> __glibc\[version=') >= (?P<version>2\.\d+)
    rank: certain
  - says: ['undefined reference to ''\w+@+GLIBC_(?P<version>2\.(?:1[4-9]|[2-9]\d))']
    unless: ['libcufile\.so: undefined reference']
    explanation: A library in the link needs glibc {version}, and the linker uses an older one, from the system or from conda's sysroot.
    fix: Build on a newer distribution or, with conda's compilers, install a newer sysroot.
    commands: {run: ["conda install -y -c conda-forge 'sysroot_linux-64>={version}'"]}
    own: {fix: Link against a newer glibc., flags: [--glibc, '{version}']}
  - says: ["You're on Linux \\('manylinux_2_\\d+_(?P<arch>\\w+)'\\), but[\\s\\S]{0,400}?only has wheels for[\\s\\S]{0,400}?manylinux_2_(?P<minor>[2-9]\\d)_(?P=arch)"]
    rank: certain
    explanation: The package's wheels need glibc 2.{minor}, and this system's is older.
  - symbol: ['^__(?:libc_single_threaded|isoc23_\w+)']
    explanation: The binary calls a function from a newer glibc than this system has.
  - says: ['Disabling its usage\. Stacktrace:[^\n]{0,400}?version ''?GLIBC_(?P<version>[\d.]+)''? not found']
    rank: warning
