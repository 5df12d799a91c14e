import pytest


@pytest.fixture
def each_file_read_once():
    """These tests are about the reading itself, so every file gets a child of its own."""
