import os
import shutil

import pytest


def needs(*programs):
    """Skips a test that lacks a system program, except in CI, where that is a failure."""
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing) and not os.environ.get("CI"), reason=f"needs {', '.join(missing)}")
