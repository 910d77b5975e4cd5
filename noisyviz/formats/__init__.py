"""Views as text and as links."""
