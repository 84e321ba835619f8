"""Where the package's data lies."""

from pathlib import Path

PACKAGE = Path(__file__).parent
TRAINED = PACKAGE / "trained"
SHARED_MODELS = TRAINED / "seismic_en"  # each shipped earthquake pipeline holds the same ones
# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = PACKAGE / "assets" if (PACKAGE / "assets").is_dir() else PACKAGE.parent / "assets"
