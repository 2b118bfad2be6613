explanation: The installer couldn't download something. The network, a proxy or a certificate is at fault, not the package.
fix: Try again with more patience. Behind a proxy, set HTTPS_PROXY, or name your site's mirror. This shows pip's settings.
commands: {set: {PIP_DEFAULT_TIMEOUT: '120', UV_HTTP_TIMEOUT: '120'}, run: [python -m pip config list]}
own: {fix: 'Try again. Behind a proxy, set HTTPS_PROXY, or name your site''s mirror.'}
symptoms:
  - says:
      - CondaHTTPError|CondaSSLError|Could not fetch URL|pip\._vendor\.[\w.]+(?:Timeout|Protocol|SSL|Connection)Error|DO NOT MATCH THE HASHES|Download error on http
      - "fatal: unable to access 'http|RPC failed; curl|Could not read from remote repository|clone of ... failed|exit status 128 : git clone|Git operation failed|Failed to clone|git clone ... did not run successfully|Download aborted|Wheel ... is invalid|Could not install packages due to an \\w+ : (?:HTTPS?Connection|\\(.Connection)"
    rank: weak
  - says: ['urlopen error|Remote end closed connection|Connection (?:timed out|reset by peer)|HTTP Error \d{3}|Read timed out']
    context: build
    rank: weak
  - says: [No matching distribution found]
    when: ['Retrying \(Retry']
    rank: weak
