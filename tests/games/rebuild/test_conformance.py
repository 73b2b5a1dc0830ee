from pentapolis.testing import conformance

test_conformance = conformance("rebuild")
