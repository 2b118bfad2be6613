- |
  Requested unknown from file:///src/ext has inconsistent name
  ERROR: No matching distribution found for ext (unavailable)
- 'ERROR: Failed building wheel for UNKNOWN'
- 'ERROR: Its build backend is missing the ''build_editable'' hook.'
- '(A "pyproject.toml" file was found, but editable mode currently requires a setup.py based build.)'
- 'no such option: --no-build-isolation'
- 'configuration error: `project.license` must be valid exactly by one definition (2 matches found)'
- 'ModuleNotFoundError: No module named ''setuptools.command.build'''
- 'IOError: [Errno 2] No such file or directory: ''/tmp/pip-ab12-build/setup.py'''
- 'Could not find a version that satisfies the requirement ext@ git+https://git.example/ext (from versions: )'
