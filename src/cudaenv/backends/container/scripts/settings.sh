# Points the tools at the secrets that are mounted for this one step, if there are any.
secrets=/run/secrets
if [ -f $secrets/variables ]; then . $secrets/variables; fi
if [ -f $secrets/pip ]; then export PIP_CONFIG_FILE=$secrets/pip; fi
if [ -f $secrets/uv ]; then export UV_CONFIG_FILE=$secrets/uv; fi
if [ -f $secrets/condarc ]; then export CONDARC=$secrets/condarc; fi
if [ -f $secrets/netrc ]; then export NETRC=$secrets/netrc; fi

# uv and pip bring their own roots, and would miss a company's CA that is in the base image.
for bundle in $secrets/ca "${SSL_CERT_FILE:-}" /etc/ssl/certs/ca-certificates.crt /etc/pki/tls/certs/ca-bundle.crt; do
    if [ -f "$bundle" ]; then
        export SSL_CERT_FILE="$bundle" REQUESTS_CA_BUNDLE="$bundle" PIP_CERT="$bundle" GIT_SSL_CAINFO="$bundle"
        break
    fi
done
