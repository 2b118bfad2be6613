explanation: The installer couldn't download something. The network, a proxy or a certificate is at fault, not the package.
fix: Try again with more patience. Behind a proxy, set HTTPS_PROXY, or name your site's mirror. This shows pip's settings.
commands: {set: {PIP_DEFAULT_TIMEOUT: '120', UV_HTTP_TIMEOUT: '120'}, run: [python -m pip config list]}
own: {fix: 'Try again. Behind a proxy, set HTTPS_PROXY, or name your site''s mirror.'}
symptoms:
  - says:
      - CondaHTTPError|CondaSSLError|Problem with the SSL CA cert|Could not fetch URL(?![^\n]{0,300}:\s40[34] Client)|check_hostname requires server_hostname|invalid peer certificate|due to network timeout|error:\sdownloading 'http|pip\._vendor\.[\w.]+(?:Timeout|Protocol|SSL|Connection)Error|DO NOT MATCH THE HASHES|Download error on http|HTTP error (?!404)\d+ while getting|Request failed after \d+ retries
      - "fatal: unable to access 'http|RPC failed; curl|Could not read from remote repository|clone of ... failed|exit status 128 : git clone|'git', 'clone', 'http ... exit status 128|Git operation failed|Failed to clone|git clone ... did not run successfully|Download aborted|Wheel ... is invalid|Could not install packages due to an \\w+ : (?:HTTPS?Connection|\\(.Connection)"
    unless: ['[Rr]epository[^\n]{0,200}not found|did not match any file|not our ref|Git executable not found']  # A stale address, or no git.
    rank: weak
  - says:
      - (?:urlopen error|Remote end closed|[Cc]onnection (?:timed out|reset|refused|aborted|broken)|HTTP Error [45]\d\d|[Rr]ead timed out|operation timed out|Network is unreachable|Name or service not known|[Ff]ailure in name resolution|Could(?:\snot|n't) (?:resolve host|connect to server)|CERTIFICATE_VERIFY_FAILED|error sending request|ProxyError|IncompleteRead|curl:\s\(\d+\))
    context: install
    # Those are a running program's downloads, or its own servers.
    unless: ['huggingface|hf_hub|torch/hub\.py|\.(?:pth?|ckpt|safetensors|onnx)\b|nltk_data|localhost|127\.0\.0\.1|[Dd]ataset']
    rank: weak
  - says: [Could not find a version that satisfies|No matching distribution found]
    when: ['Retrying \(Retry|not a trusted or secure host|ssl module in Python is not available']
    rank: weak
  # The default index has these, for every Python. Another index, or a folder, may not.
  - says: ['satisfies the requirement (?:pip|setuptools|wheel|[Cc]ython|packaging)(?![\w.-])[^\n]{0,60}\(from versions : none\)']
    unless: ['Looking in (?:indexes|links)|--no-index']
    rank: certain
  - says: ['Retrying \(Retry\(total=\d, connect=None']
    when: ['/simple/|Looking in indexes|Collecting \S']
    rank: warning
  # A refusal may come from the program's own server, and a 4xx status from a wrong name or token.
  - says:
      - >-
        (?:Error|IncompleteRead) :[^\n]{0,300}?(?:Network is unreachable|Name or service not known|[Ff]ailure in name resolution|getaddrinfo failed|CERTIFICATE_VERIFY_FAILED|IncompleteRead\(|HTTPSConnectionPool\(|urlopen error(?! \[Errno 2\]| unknown)|5\d\d Server Error[^\n]{0,40}https:)
      - We couldn't connect to 'https:|LocalEntryNotFoundError|[Cc]ouldn't download
    unless: ['localhost|127\.0\.0\.1|4\d\d Client Error|outgoing traffic has been disabled']
    last: true
    rank: fallback
    explanation: The program couldn't download something, such as a model. The network, a proxy, a certificate or the server is at fault.
    commands:
      fix: Try again. Behind a proxy, set HTTPS_PROXY. Offline, fetch the files on another machine. This shows which protocols have a proxy.
      run: ['python -c "import urllib.request as r; print(list(r.getproxies()))"']
    own: {fix: 'Try again. Behind a proxy, set HTTPS_PROXY. Offline, fetch the files on another machine.'}
  - says: [CondaVerificationError]
    explanation: A package in conda's cache is incomplete, as after a download that broke off.
    commands: {fix: 'Empty the cache, and install again.', run: [conda clean -y --packages --tarballs]}
