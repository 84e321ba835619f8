"""Where the package's data lies."""

from pathlib import Path

PACKAGE = Path(__file__).parent
TRAINED = PACKAGE / "trained"
# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = PACKAGE / "assets" if (PACKAGE / "assets").is_dir() else PACKAGE.parent / "assets"
