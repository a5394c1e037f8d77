"""Fits the games' value functions by self-play, and measures them. See docs/analysis.md."""

import os

# With one thread, numpy adds in a fixed order, so a seed gives the same weights again.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
