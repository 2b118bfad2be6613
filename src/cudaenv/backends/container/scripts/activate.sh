# Activates the image's environment, for a user who may have no account in it.
if [ ! -w "${HOME:-}" ]; then export HOME=/var/cache/cudaenv/home; fi
export USER="${USER:-$(id -un 2>/dev/null || true)}" CONDA_PREFIX=/opt/cudaenv/env
mkdir -p "$HOME" /var/cache/cudaenv/ccache 2>/dev/null
. $CONDA_PREFIX/etc/conda/activate.d/zz-cudaenv.sh
if [ -w /var/cache/cudaenv/ccache ]; then export CCACHE_DIR="${CCACHE_DIR:-/var/cache/cudaenv/ccache}"; fi
# A read-only image, such as Apptainer's, compiles on first use into a folder that goes with its lock.
if [ ! -w "$TORCH_EXTENSIONS_DIR" ]; then
    TORCH_EXTENSIONS_DIR=$HOME/.cache/cudaenv-jit/$(sha256sum /opt/cudaenv/locks/cudaenv.lock | cut -c -16)
fi
if [ -f /opt/cudaenv/editables.json ]; then /usr/local/bin/cudaenv sync --image-step link; fi
