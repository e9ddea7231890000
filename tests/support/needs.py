"""Things outside the project that a test cannot run without."""

import os

import pytest


def need(condition, reason):
    """Skip the test unless the condition holds. CI installs everything, so there it fails instead."""
    __tracebackhide__ = True
    if condition:
        return
    if os.environ.get("CI"):
        pytest.fail(f"CI may not skip this test: {reason}", pytrace=False)
    pytest.skip(reason)
