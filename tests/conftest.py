from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "book",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("book")


@pytest.fixture(scope="session")
def root():
    """The top of the checkout."""
    return Path(__file__).parents[1]


@pytest.fixture(scope="session")
def shared(root):
    """A folder of other people's files beside the checkout. Most clones have none."""
    folder = root.parent / "shared"
    if not folder.is_dir():
        pytest.skip("no folder of third-party samples beside the checkout")
    return folder
