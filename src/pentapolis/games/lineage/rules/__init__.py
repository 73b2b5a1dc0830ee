"""The rules, in modules named for their topics. They are compiled, and do no I/O."""
