"""The rules, in modules named for their topics. Compiled, and free of I/O."""
