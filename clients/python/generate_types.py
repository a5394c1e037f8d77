"""The same as `python -m clients.codegen`."""

import subprocess
import sys
from pathlib import Path

sys.exit(subprocess.call([sys.executable, "-m", "clients.codegen"], cwd=Path(__file__).parents[2]))
