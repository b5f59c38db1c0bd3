"""Joining ES modules into one script, with no Node.js.

Each module becomes a function that returns its exports. So a module may use only these forms, each at the
start of a line: `import { a, b as c } from "./x.js";`, `import * as x from "./x.js";`, and `export` in
front of `function`, `class` or one `const`. Imports may not form a ring.
"""

from __future__ import annotations

import re
from pathlib import Path

from .javascript import compact

_IMPORT = re.compile(r'^import\s+(?:\{([^}]*)\}|\*\s+as\s+([\w$]+))\s+from\s+"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export\s+(?=(?:(?:async\s+)?function[\s*]+|class\s+|const\s+)([\w$]+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def bundle(entry: Path) -> str:
    """Return an expression that runs a module, after all that it imports, and gives its exports."""
    modules = _Modules()
    name = modules.add(entry.resolve())
    return f'(()=>{{"use strict";\n{"".join(modules.code)}return {name}}})()'


class _Modules:
    def __init__(self) -> None:
        self.code: list[str] = []
        self.names: dict[Path, str] = {}  # of the constant that holds each one's exports
        self.exports: dict[Path, list[str]] = {}
        self.begun: set[Path] = set()

    def add(self, path: Path) -> str:
        if path in self.names:
            return self.names[path]
        if path in self.begun:
            raise ValueError(f"{path.name} is in a ring of imports")
        self.begun.add(path)
        source = _IMPORT.sub(lambda found: self._import(path, found), path.read_text(encoding="utf-8"))
        exports = self.exports[path] = _EXPORT.findall(source)
        source = _EXPORT.sub("", source)
        if other := _OTHER_FORM.search(source):
            raise ValueError(f"{path.name} has a form that cannot be bundled: {other[0]}")
        name = self.names[path] = f"${len(self.names)}"
        self.code.append(f"const {name}=(()=>{{{compact(source)}\nreturn{{{','.join(exports)}}}}})();\n")
        return name

    def _import(self, importer: Path, statement: re.Match[str]) -> str:
        listed, namespace, relative = statement.groups()
        path = (importer.parent / relative).resolve()
        module = self.add(path)
        if namespace:
            return f"const {namespace} = {module};"
        bindings = [part.split()[::2] for part in listed.split(",") if part.strip()]  # without "as"
        for wanted, *_ in bindings:
            if wanted not in self.exports[path]:
                raise ValueError(f"{importer.name} imports {wanted}, which {path.name} does not export")
        return f"const {{{','.join(map(':'.join, bindings))}}} = {module};"
