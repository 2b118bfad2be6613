explanation: The installer may not write where this Python keeps its packages.
fix: Close any program that uses them, or install into an environment of your own.
commands: {run: [python -m venv .venv]}
own: {fix: Close any program that uses the environment. Its folder must be yours.}
symptoms:
  - says:
      - Could not install packages due to an \w+:\s\[(?:Errno (?:13|30)|WinError (?:5|32|206))\]|externally-managed-environment|EnvironmentNotWritableError|'--user' option or check the permissions
      - "error: (?:can't create or remove files in install directory|could not (?:create|delete) '[^\\n]{0,300}(?:Permission denied|Access is denied))"
      - '[Ff]ailed to (?:remove|copy|rename|persist|create)[^\n]{0,400}\(os error (?:5|13|32)\)'
      - file INSTALL cannot (?:copy|make|set)[\s\S]{0,400}?Permission denied
  - says: ['PermissionError : \[WinError 5\]']
    frame: ['^\S*/setup\.py']
    explanation: The package's setup.py may not change one of its own files. Often it makes a link, which on Windows takes rights that users lack.
    commands: {fix: 'Turn on Developer Mode, or build in an administrator''s prompt.', build: again}
    own: {fix: 'Turn on Developer Mode, or run cudaenv in an administrator''s prompt.'}
  - says: ['(?:rror|OSError) :[^\n]{0,300}\s?(?:Permission denied|Access is denied|Read-only file system|\[WinError (?:5|206)\])|C1083 : Cannot open compiler generated file|nvcc fatal : Could not open output file|error : could not create ''build/|[Ff]ile name (?:or extension is )?too long|Windows Long Path|due to an OSError : \[Errno 2\][^\n]{0,40}''[A-Z]:(?:[^\n'']{200}|[^\n'']{0,200}-packages/)']
    when: ['running (?:build|install|develop|egg_info)|-packages/[\w.-]+''|torch_extensions|C1083|build/(?:temp|lib|bdist)|nvcc fatal|submodule|Long Path|Could not install']
    rank: fallback
    explanation: The build may not write one of its files. The folder isn't yours, the file is in use or, on Windows, the path is too long.
    fix: Close any program that uses it, and build in a short folder of your own, with an environment of your own.
    commands: {run: [python -m venv .venv]}
  - says: ['FileNotFoundError : \[Errno 2\][^\n]{0,40}''[A-Z]:[^\n'']{200}']
    last: true
    rank: weak
    explanation: The path is near Windows' limit of 260 characters, past which a file seems to be absent.
    commands: {fix: 'Move the project to a short folder, and make its environment there.', run: [python -m venv .venv]}
  - says: ['(?:No space left on device|Disk quota exceeded|not enough space on the disk)']
    when: ['(?:pip3?|conda|Could not|Failed to) install|/pip/_internal/|Collecting \S|Solving environment|CondaError|nvcc|(?:fatal|catastrophic) error']
    explanation: The disk is full. Builds and downloads fill the temporary folder, which is often small.
    fix: Free some space, or point TMPDIR (TEMP on Windows) at a larger disk.
    commands: {run: [python -m pip cache purge]}
  - says: ['It is a distutils installed project|no RECORD file was found']
    explanation: pip can't remove the old release, because the system's or conda's installer put it there.
    commands: {fix: Install into an environment of your own., run: [python -m venv .venv]}
  - says: ['Invalid cross-device link : ''[^\n]{0,200}\.whl']
    explanation: The build moves its wheel into pip's cache, which is on another disk.
    commands: {fix: 'Leave the cache out, and install again.', set: {PIP_NO_CACHE_DIR: '1'}}
