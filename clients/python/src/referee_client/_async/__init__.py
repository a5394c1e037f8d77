"""The client's classes, for asyncio. `make openapi` derives `_sync` from them."""
