"""Build and serve the site. `build.py` runs these once it has installed what they need."""
