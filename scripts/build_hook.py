"""Puts the web page into the wheel, where npm can build it."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebPage(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            return
        root, npm, node = Path(self.root), shutil.which("npm"), shutil.which("node")
        if not (npm and node) or subprocess.call([node, root / "scripts/node_is_recent.js"]):
            self.app.display_warning("The web page is left out: it needs npm with Node.js 20.19 or later.")
            return
        # In a copy, since `npm ci` would replace the node_modules that a developer is using.
        web, page = Path(self._scratch.name, "web"), Path(self._scratch.name, "page")
        shutil.copytree(root / "web", web, ignore=shutil.ignore_patterns("node_modules"))
        install = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run([npm, *install, "--prefer-offline"], cwd=web, check=True)
        subprocess.run([npm, "run", "build", "--", "--outDir", page], cwd=web, check=True)
        build_data["force_include"][str(page)] = "app/http/static"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
