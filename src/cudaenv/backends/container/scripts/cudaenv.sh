#!/bin/sh
# The `cudaenv` command of an image.
. /opt/cudaenv/kit/settings.sh
export CUDAENV_PREFIX=/opt/cudaenv/env CUDAENV_CACHE_DIR=/var/cache/cudaenv
exec /opt/cudaenv/tool/bin/python -I -m cudaenv "$@"
