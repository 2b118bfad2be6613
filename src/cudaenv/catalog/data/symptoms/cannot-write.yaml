explanation: The installer may not write where this Python keeps its packages.
fix: Close any program that uses them, or install into an environment of your own.
commands: {run: [python -m venv .venv]}
own: {fix: Close any program that uses the environment. Its folder must be yours.}
symptoms:
  - says:
      - Could not install packages due to an \w+:\s\[(?:Errno (?:13|30)|WinError (?:5|32))\]|externally-managed-environment|EnvironmentNotWritableError
      - "error: (?:can't create or remove files in install directory|could not (?:create|delete) '[^\\n]{0,300}(?:Permission denied|Access is denied))"
  - says: [No space left on device]
    when: ['pip|install|conda|nvcc|fatal error']
    explanation: The disk is full. Builds and downloads fill the temporary folder, which is often small.
    fix: Free some space, or point TMPDIR (TEMP on Windows) at a larger disk.
    commands: {run: [python -m pip cache purge]}
