# The entry point of an image.
. /opt/cudaenv/kit/activate.sh
exec "$@"
