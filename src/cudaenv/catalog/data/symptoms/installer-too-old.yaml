explanation: This pip or setuptools is too old to read how the project describes itself.
fix: Upgrade both, and install again.
commands: {pip: [--upgrade, pip, setuptools, wheel, packaging]}
own: {fix: Take a newer setuptools., flags: [--pkg, setuptools>=77]}
symptoms:
  - says:
      - Requested (?:unknown|UNKNOWN) from|satisfies the requirement \S+ @ git\+|(?:Failed building wheel for|Failed to build|Successfully (?:built|installed)) UNKNOWN
      - missing the 'build_editable' hook|editable mode currently requires a
      - no such option:\s--(?:no-build-isolation|config-settings|break-system-packages|prefer-binary)
      - "'project\\.license' must be valid exactly by one|No module named 'setuptools\\.command\\.(?:build|bdist_wheel|editable_wheel)'"
    rank: certain
  - says: ['No such file or directory : ''/tmp/pip-\w+-build/setup\.py']
    rank: weak
