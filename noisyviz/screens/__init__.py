"""Each page as pure Python. `screen.py` says what a page is made of."""
