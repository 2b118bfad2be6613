"""Keeps credentials out of everything that is shown or stored."""

import re

_USERINFO = re.compile(r"(?<=://)[^/\s'\"]{1,2000}@")
_HTTP_USERINFO = re.compile(r"(https?://)[^/\s]+@")
_CHANNEL_TOKEN = re.compile(r"(://[^/\s]{1,300}/t/)[^/\s]+")
_SECRET_NAME = r"[\w-]{0,30}(?:token|key|signature|sig|password|secret|credential)="
_QUERY_SECRET = re.compile(rf"([?&]{_SECRET_NAME})[^&\s]+", re.IGNORECASE)
_SIGNED_QUERY = re.compile(rf"\?(?:[^\s#?]{{0,2000}}&)?{_SECRET_NAME}[^\s#]*", re.IGNORECASE)


def redact(text: str) -> str:
    if "://" not in text:
        return text
    text = _USERINFO.sub(lambda found: found[0] if found[0] == "git@" else "***@", text)
    return _QUERY_SECRET.sub(r"\1***", _CHANNEL_TOKEN.sub(r"\1***", text))


def without_login(url: str) -> str:
    """A query that holds a secret goes whole. An ssh URL keeps its user, which is no secret and is needed."""
    return _SIGNED_QUERY.sub("", _HTTP_USERINFO.sub(r"\1", url)) if "://" in url else url
