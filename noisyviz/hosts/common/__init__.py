"""What both hosts need: a tab's line to its session, some HTML, and scripts for the browser."""
