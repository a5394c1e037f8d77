"""Outcomes, series, ratings and pairings: pure, with no storage."""
