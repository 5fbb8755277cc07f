"""Routes as programs print them: reading, judging, writing and listing."""
