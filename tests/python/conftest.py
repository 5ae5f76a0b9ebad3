import os
import subprocess

import pytest


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def program():
    """Runs the whorl program, and returns what it prints."""
    def run(arguments):
        return subprocess.run(
            [os.environ["WHORL_PROGRAM"], *arguments.split()], check=True, capture_output=True, text=True
        ).stdout
    return run
