"""Channel: a bit sent several times through noise."""
