#!/bin/sh
# The `cudaenv` command of an image.
. /opt/cudaenv/kit/settings.sh
export CUDAENV_PREFIX=/opt/cudaenv/env CUDAENV_BACKEND=conda CUDAENV_DATA="/opt/cudaenv/data:${CUDAENV_DATA:-}"
export CUDAENV_CACHE_DIR="${CUDAENV_IMAGE_CACHE:-/var/cache/cudaenv}"
if [ ! -w "$CUDAENV_CACHE_DIR" ]; then CUDAENV_CACHE_DIR=$HOME/.cache/cudaenv-image; fi
exec /opt/cudaenv/tool/bin/python -I -m cudaenv "$@"
