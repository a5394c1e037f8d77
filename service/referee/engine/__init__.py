"""What every game shares: the interface, chance, the common documents and events."""
