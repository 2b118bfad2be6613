# Installs the copy of cudaenv that lies beside this script, apart from the environment that it will make.
set -eu
umask 022
kit=/opt/cudaenv/kit
tool=/opt/cudaenv/tool
. $kit/settings.sh

if ! python3 -c 'import ensurepip' 2>/dev/null; then
    sh $kit/apt.sh python3-venv ca-certificates
    . $kit/settings.sh
fi
if ! python3 -c 'import tomllib' 2>/dev/null; then
    echo "error: the base image's $(python3 --version) is too old for cudaenv; choose a newer base image." >&2
    exit 1
fi
python3 -m venv $tool
# The later steps leave bytecode for the few modules that are used.
$tool/bin/pip install --quiet --no-compile --no-cache-dir --disable-pip-version-check --only-binary :all: -r $kit/requirements.txt
site=$($tool/bin/python -c 'import site; print(site.getsitepackages()[0])')
$tool/bin/python -m zipfile -e $kit/cudaenv.zip "$site"
$tool/bin/python -m compileall -q "$site/cudaenv"

chmod -R a+rX $kit
install -D -m 755 $kit/cudaenv.sh /usr/local/bin/cudaenv
install -d -m 1777 /var/cache/cudaenv /workspace
install -d /etc/profile.d /opt/cudaenv/data /opt/cudaenv/locks
echo ". $kit/activate.sh" > /etc/profile.d/cudaenv.sh
# A dev container gives this account the id of whoever opens it.
if command -v useradd >/dev/null; then useradd --create-home --shell /bin/bash cudaenv || true; fi
