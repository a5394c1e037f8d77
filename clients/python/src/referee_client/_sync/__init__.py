"""The client's blocking classes. `make openapi` derives them from `_async`."""
