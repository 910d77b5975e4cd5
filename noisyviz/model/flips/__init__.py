"""How the best choice changes with the assumed noise. A *flip* is a p at which it changes."""
