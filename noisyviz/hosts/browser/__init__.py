"""Shows any screen with no server: Python runs in the visitor's browser, under Pyodide."""
