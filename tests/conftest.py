import signal

pytest_plugins = ["tests.browser.fixtures", "tests.table.databases"]

# A shell starts a background job with Ctrl-C ignored, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)
