"""The pieces of the Machines page."""
