"""What leaves the app to be read elsewhere: analyses, tables and worksheets."""
