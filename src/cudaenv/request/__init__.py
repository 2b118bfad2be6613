"""What the user asks for, from flags or from cudaenv.yaml."""

from cudaenv.request.model import Declared, Request
from cudaenv.request.wishes import Wish, parse_wish

__all__ = ["Declared", "Request", "Wish", "parse_wish"]
