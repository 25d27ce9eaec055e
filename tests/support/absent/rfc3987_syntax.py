"""`make test` puts this before the real module, which takes seconds to import.

jsonschema, and so every program that reads a notebook, imports it if it can, for a format of
address that no notebook uses.
"""

raise ImportError("left out of the tests")
