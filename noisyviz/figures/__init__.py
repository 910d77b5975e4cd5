"""Model values in, Plotly figures out."""
