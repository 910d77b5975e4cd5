"""Ways to play, and how often they win. They work on a *batch* of views at once."""
