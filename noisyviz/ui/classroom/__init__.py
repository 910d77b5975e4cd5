"""The pieces of the Class page, and the page that students open on their phones."""
