"""Puts the engine into the wheel, and the web page where npm can build it."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# proofboard/__main__.py looks for the packages there.
ENGINE = "proofboard/_engine"
ENGINE_PACKAGES = ("app", "schema", "workers")


class EngineAndPage(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version != "editable":
            build_data["force_include"] |= self._engine_files() | self._page_files()

    def _engine_files(self) -> dict[str, str]:
        """Leaves out what git ignores, such as a page that was built earlier."""
        root = Path(self.root)
        files = [path for name in ENGINE_PACKAGES for path in (root / name).rglob("*") if path.is_file()]
        names = [path.relative_to(root).as_posix() for path in files]
        return {name: f"{ENGINE}/{name}" for name in names if not self.build_config.path_is_excluded(name)}

    def _page_files(self) -> dict[str, str]:
        root, npm, node = Path(self.root), shutil.which("npm"), shutil.which("node")
        if not (npm and node) or subprocess.call([node, root / "scripts/node_is_recent.js"]):
            self.app.display_warning("The web page is left out: it needs npm with Node.js 20.19 or later.")
            return {}
        # In a copy, since `npm ci` would replace the node_modules that a developer is using.
        web, page = Path(self._scratch.name, "web"), Path(self._scratch.name, "page")
        shutil.copytree(root / "web", web, ignore=shutil.ignore_patterns("node_modules"))
        install = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run([npm, *install, "--prefer-offline"], cwd=web, check=True)
        subprocess.run([npm, "run", "build", "--", "--outDir", page], cwd=web, check=True)
        return {str(page): f"{ENGINE}/app/http/static"}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
