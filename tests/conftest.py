pytest_plugins = ["tests.browser.fixtures", "tests.table.databases"]
