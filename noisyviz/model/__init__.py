"""The mathematics, one idea a file. No interface code, no input or output."""
