"""Many games in one step: `env` shares them out as shards, which write into one `Memory`."""
