"""Masks: an outline, a picture or some text, turned into the cells that a maze keeps."""
