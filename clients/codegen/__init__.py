"""Writes the clients' generated code: their types, and the blocking Python client."""
