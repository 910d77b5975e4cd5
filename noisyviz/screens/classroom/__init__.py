"""Class: a lecturer runs rounds on the projector, and students vote from their phones."""
