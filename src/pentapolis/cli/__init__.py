"""The `pentapolis` command. Each module here is one thin command."""
