- |
  WARNING: Retrying (Retry(total=0)) after connection broken
  ERROR: No matching distribution found for ext
- 'CondaHTTPError: HTTP 000 CONNECTION FAILED'
- 'CondaSSLError: Encountered an SSL error.'
- 'Could not fetch URL https://index.example/ext/: There was a problem confirming the ssl certificate'
- 'pip._vendor.urllib3.exceptions.ReadTimeoutError: Read timed out.'
- 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.'
- 'fatal: unable to access ''https://git.example/ext.git/'': Could not resolve host'
- 'error: RPC failed; curl 56 GnuTLS recv error'
- 'ERROR: Could not install packages due to an OSError: HTTPSConnectionPool(host=''index.example'', port=443)'
- |
  running bdist_wheel
  error: <urlopen error timed out>
- |
  running bdist_wheel
  error: Remote end closed connection without response
- |
  running bdist_wheel
  error: [Errno 104] Connection reset by peer
- 'Download error on https://index.example/ext/: [Errno -2] Name or service not known'
- 'fatal: Could not read from remote repository.'
- 'fatal: clone of ''https://git.example/ext.git'' into submodule path ''ext'' failed'
- 'ERROR: Wheel ''ext'' located at /tmp/ext.whl is invalid.'
- |
  urllib.error.HTTPError: HTTP Error 403: Forbidden
  ERROR: Failed building wheel for ext
- |
  ReadTimeoutError: Read timed out.
  error: metadata-generation-failed
- 'ERROR: Command errored out with exit status 128: git clone -q repository folder'
- '├─▶ Git operation failed'
- 'Failed to clone repo: fast-ops'
- '× git clone --quiet repository folder did not run successfully.'
- '[ERROR] Download aborted.'
- 'ValueError: check_hostname requires server_hostname'
- 'Caused by: invalid peer certificate: UnknownIssuer'
- 'Failed to download distribution due to network timeout.'
- 'error: downloading ''https://mirror.example/ops.tar.gz'' failed'
- |
  WARNING: The repository located at mirror.example is not a trusted or secure host and is being ignored.
  ERROR: Could not find a version that satisfies the requirement ext (from versions: none)
- 'WARNING: Retrying (Retry(total=4, connect=None, read=None)) after an error: /simple/ext/'
- |
  Installing ext
  URL error: [Errno 101] Network is unreachable
- 'CondaVerificationError: The package for ext appears to be corrupted.'
- 'ERROR: HTTP error 403 while getting https://mirror.example/ext.whl'
- 'error: Request failed after 3 retries'
- |
  File "/env/site-packages/urllib3/connection.py", line 9, in _new_conn
  OSError: [Errno 101] Network is unreachable
- 'OSError: We couldn''t connect to ''https://models.example'' to load this file.'
- 'huggingface_hub.errors.LocalEntryNotFoundError: The file is not in the cache.'
- 'RuntimeError: couldn''t download the folder of binaries'
- 'urllib.error.URLError: <urlopen error timed out>'
- 'subprocess.CalledProcessError: Command ''[''git'', ''clone'', ''https://git.example/ext.git'']'' returned non-zero exit status 128.'
- 'ERROR: Could not find a version that satisfies the requirement setuptools>=40.8.0 (from versions: none)'
- conda-forge/noarch [>] (00m:06s) Problem with the SSL CA cert (path? access rights?)
