# Activates the image's environment, for a user who may have no account in it.
if [ ! -w "${HOME:-}" ]; then export HOME=/var/cache/cudaenv/home; fi
export USER="${USER:-$(id -un 2>/dev/null || true)}" CONDA_PREFIX=/opt/cudaenv/env
mkdir -p "$HOME" /var/cache/cudaenv/ccache 2>/dev/null
. $CONDA_PREFIX/etc/conda/activate.d/zz-cudaenv.sh
if [ -f /opt/cudaenv/editables.json ]; then /usr/local/bin/cudaenv sync --image-step link; fi
