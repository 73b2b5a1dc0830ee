pytest_plugins = ["tests.browser.fixtures"]
