"""Every way in which a match changes. Each works out the next version, and stores nothing."""
