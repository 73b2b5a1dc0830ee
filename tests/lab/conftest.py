from tests.lab.bench import bazaar_installed  # noqa: F401
