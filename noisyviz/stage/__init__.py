"""The live picture: Python computes a scene, and the script in `web/` paints it."""
