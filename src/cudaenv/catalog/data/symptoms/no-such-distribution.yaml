explanation: The index has no release of {name} for this Python and platform. It may have none at all, or only for other Pythons.
fix: >-
  See which releases this Python can have. A version that ends in +cu118 or the like is only on its publisher's own index, and a package
  with no releases is installed from its repository.
commands: {run: ['python -m pip index versions {name}']}
own: {fix: 'Choose another Python with --python, or give the package''s repository with --pkg URL.'}
symptoms:
  - says: ['(?:satisfies the requirement|distribution found for|no version of) torch(?:vision|audio)?==[\d.]+\+cu(?P<major>\d\d)(?P<minor>\d)']
    unless: ['Retrying \(Retry|Could not fetch URL(?![^\n]{0,300}:\s40[34] Client)|ConnectionError|CondaHTTPError|ProxyError|not a trusted or secure host']
    explanation: Builds of torch that end in +cu{major}{minor} are only on PyTorch's own index, and only for the Pythons of their time.
    fix: Name that index, and install again with a Python that this torch supports.
    commands: {set: {PIP_EXTRA_INDEX_URL: '{torch_index}/cu{major}{minor}', UV_EXTRA_INDEX_URL: '{torch_index}/cu{major}{minor}'}}
    own: {fix: Take that pin out of the packages and give it as --torch.}
  - says:
      - (?:Could not find a version that satisfies the requirement|No matching distribution found for|Unable to find installation candidates for|there (?:is no version|are no versions) of|Because only(?= \S+ is available and (?:you|your project) )|suitable distribution for Requirement\.parse\('|depends on(?=[^\n]{0,100}which doesn't match any versions)|no matching distributions available for your environment\s*:) (?!\S+\.txt\b|install\s)(?P<name>\w[\w.-]*)
      - (?:Because|Distribution '|Package ') (?P<name>\w[\w.-]*+)[^\n]{0,200}?(?:has no wheels with a matching|was not found in the package registry|doesn't have a source distribution or wheel|requires a different Python)
    unless: ['Retrying \(Retry|Could not fetch URL(?![^\n]{0,300}:\s40[34] Client)|ConnectionError|CondaHTTPError|ProxyError|not a trusted or secure host']
  - says:
      - '(?:not available from current channels|ResolvePackageNotFound) : - (?:[\w-]+::)?(?P<name>\w[\w.-]*)'
      - nothing provides (?:requested )?(?!__)(?P<name>\w[\w.-]*)
      - (?<![\w.-])(?P<name>\w[\w.-]*+)[^\n]{0,40}[ ]does not exist \(perhaps a (?:typo|missing channel)
    unless: ['Retrying \(Retry|Could not fetch URL(?![^\n]{0,300}:\s40[34] Client)|ConnectionError|CondaHTTPError|ProxyError|not a trusted or secure host']
    explanation: The configured conda channels have no such {name} for this platform.
    fix: Add the channel that the project names, or loosen the pin; exported files hold builds of one platform. This shows what conda-forge has.
    commands: {run: ['conda search -c conda-forge {name}']}
  - says: ['- (?:[\w-]+::)?(?P<name>\w[\w.-]*)\S{0,100} -> python\[version=']
    explanation: The configured conda channels have no {name} for this Python.
    commands: {fix: 'Use a Python that the message names. This shows what conda-forge has.', run: ['conda search -c conda-forge {name}']}
  - says: ['\.whl is not a supported wheel', 'HTTP error 404 while getting \S{1,400}\.whl', '(?:URL|path) dependency is incompatible with the current platform']
    explanation: That wheel doesn't exist for this Python and platform.
    fix: Take the wheel whose name has one of this Python's tags, which this lists, or build the package from source.
    commands: {run: [python -m pip debug --verbose]}
  - says: ['is (?:only |just )?a (?:\w+ )?placeholder (?:project|package)|does not currently provide packages for|This package should not be installed|Didn''t find wheel for|/pip-install-[^\n]{0,300}\s+raise RuntimeError\(''Bad params']
    explanation: This index holds only a placeholder of that name. The package itself is on its publisher's own index.
    fix: Add the index that the message names with --extra-index-url. This shows which indexes are set.
    commands: {run: [python -m pip config list]}
  - says: ["The package named for PyTorch is 'torch'|You should install pytorch from|The 'sklearn' PyPI package is deprecated"]
    explanation: That name holds only a placeholder. PyTorch's package is torch, and sklearn's is scikit-learn.
    fix: Correct the name in the command or the list of requirements. This shows which of the right ones are installed.
    commands: {run: [python -m pip show torch scikit-learn]}
  - says: ['[Pp]lease install (?:the )?''[\w-]+''(?: package)? \(?instead|has inconsistent name : expected ''[\w.-]+'', but metadata has ''(?!unknown|UNKNOWN)']
    rank: weak
    explanation: What the index holds under that name is a placeholder, or the source of a package with another name.
    commands: {fix: 'Ask for the name that the message gives. It may have wheels only for some of these tags.', run: [python -m pip debug --verbose]}
  - says: ['(?:torch(?<![\w-]torch)-|name=''torch'', version='')0\.1\.2(?:\.post\d)?\b']
    context: build
    rank: certain
    explanation: No wheel of torch fits this Python, so pip fell back on a source release from 2017.
    commands: {fix: 'Use a 64-bit Python that torch supports. This shows which one runs.', run: [python -VV]}
  - says: [Ignored the following versions that require a different python]
    unless: [Successfully installed]
    rank: warning
    explanation: pip passed over releases that are not for this Python, and most likely none was left.
    commands: {fix: 'Use a Python that the message names. This shows which one runs.', run: [python --version]}
  - says: ['No (?:matching|compatible|pre-?built|suitable) wheels?\b']
    when: ['FAILED|[Cc]ould not install']
    rank: fallback
    explanation: The installer found no wheel for this Python, torch and platform.
    commands: {fix: 'Use versions that the publisher has a wheel for, or build the package from source. This lists this Python''s tags.', run: [python -m pip debug --verbose]}
