"""Errors, files, processes, the cache's folders and this machine. It imports no other folder."""
