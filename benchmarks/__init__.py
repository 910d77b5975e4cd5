"""`make bench`, and the server and browser that the page tests share with it."""
