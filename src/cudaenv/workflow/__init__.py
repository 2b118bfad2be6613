"""The work of each command. A function here returns a value, and prints nothing."""
