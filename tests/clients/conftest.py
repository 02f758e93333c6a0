import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def node_folder(tmp_path_factory):
    """This folder's scripts, beside the libraries that they import."""
    if not shutil.which("npm"):
        pytest.skip("npm is not installed")
    folder = tmp_path_factory.mktemp("clients")
    for path in Path(__file__).parent.glob("*.js*"):
        shutil.copy(path, folder)
    install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"]
    subprocess.run(install, cwd=folder, check=True)
    return folder
