# Installs the system packages that are named, and keeps none of apt's downloads.
set -eu
if ! command -v apt-get >/dev/null; then
    echo "error: the base image lacks $*, and has no apt-get; choose one that has them." >&2
    exit 1
fi
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
apt-get clean
rm -rf /var/lib/apt/lists/*
