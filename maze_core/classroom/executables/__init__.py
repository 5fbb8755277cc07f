"""Grade executables in any language, which read a tile map and print a route."""
