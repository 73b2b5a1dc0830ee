"""The kit that games draw with."""
