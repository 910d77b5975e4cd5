"""What leaves the app to be read elsewhere: analyses, tables, pictures and worksheets."""
