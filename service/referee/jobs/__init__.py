"""Work that no request waits for: timers and webhook deliveries. Private."""
