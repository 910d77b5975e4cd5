"""The web server around the pages: /join, identity, origins and addresses."""
