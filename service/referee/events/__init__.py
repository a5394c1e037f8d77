"""What apps are told about their matches: events, the feed and webhooks. Private."""
