"""A maze as strokes, and those as SVG, PNG and text."""
