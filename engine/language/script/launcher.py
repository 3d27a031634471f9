"""Runs a program that expects the names of the pyspark shell."""

from __future__ import annotations


def launch(path: str, definitions: list[tuple[int, str]]) -> None:
    """Runs each definition just before the top-level statement on its line."""
    import ast
    import os
    import sys

    with open(path, "rb") as source:
        program = ast.parse(source.read(), path)
    for line, definition in definitions:
        place = next(i for i, statement in enumerate(program.body) if (statement.end_lineno or 0) >= line)
        added = ast.parse(definition)
        for node in ast.walk(added):
            ast.copy_location(node, program.body[place])
        program.body[place:place] = added.body
    sys.argv[0] = path
    sys.path.insert(0, os.path.dirname(path))
    names = globals()
    del names["launch"], names["annotations"]
    names["__file__"] = path
    exec(compile(program, path, "exec", dont_inherit=True), names)
