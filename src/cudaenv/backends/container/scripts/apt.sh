# Installs the system packages that are named, and keeps none of apt's downloads.
set -eu
if ! command -v apt-get >/dev/null; then
    echo "error: the base image lacks $*, and has no apt-get; choose one that has them." >&2
    exit 1
fi
# With no more than one user id, as in Apptainer's builds, apt can't become its own user.
apt="apt-get -qq -o APT::Sandbox::User=$(if [ -n "${APPTAINER_CONTAINER:-}" ]; then echo root; else echo _apt; fi)"
$apt update
DEBIAN_FRONTEND=noninteractive $apt install --no-install-recommends "$@" >/dev/null
apt-get clean
rm -rf /var/lib/apt/lists/*
