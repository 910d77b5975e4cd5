"""Shows any screen with Streamlit's widgets. All of its workarounds are here."""
