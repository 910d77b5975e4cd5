"""What shows a screen to a user."""
