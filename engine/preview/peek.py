from typing import Any


def shufflescope_peek(data: Any, joined: Any) -> None:
    """Prints a sample of an RDD or a DataFrame as JSON, between two NUL characters."""
    import json

    # The program may have rebound these.
    from builtins import hasattr, isinstance, len, list, repr, str, sum, tuple, type  # noqa: UP029

    def plain(value: Any) -> Any:
        if type(value) is tuple:
            return tuple(plain(item) for item in value)
        return list(value) if type(value).__name__ == "ResultIterable" else value

    def shape(value: Any) -> Any:
        items = value if isinstance(value, tuple) else value[:1] if isinstance(value, list) else []
        return {"type": type(value).__name__, "items": [shape(item) for item in items][:8]}

    def summary(records: Any) -> Any:
        count, first = 0, []
        for record in records:
            count += 1
            if count <= 6:
                first.append(plain(record))
        texts = [repr(record)[:120] for record in first]
        keys = [repr(record[0]) for record in first if type(record) is tuple and record]
        return [{"count": count, "records": texts, "keys": keys, "shape": shape(first[0]) if first else None}]

    def owns(frame: Any, name: str) -> bool:
        try:
            data.select(frame()[name])
        except Exception:
            return False
        return True

    if hasattr(data, "dtypes"):
        rows = [["NULL" if cell is None else str(cell)[:40] for cell in row] for row in data.take(5)]
        columns = [{"name": name, "type": kind} for name, kind in data.dtypes]
        for name in data.columns:
            twins = [column for column in columns if column["name"] == name]
            owners = [variable for variable, frame in joined if len(twins) > 1 and owns(frame, name)]
            if len(owners) == len(twins):
                for twin in twins:
                    twin["owner"] = owners.pop(0)
        sample = {"count": data.count(), "columns": columns, "rows": rows}
    else:
        parts = data.mapPartitions(summary).collect()
        shapes = [part["shape"] for part in parts if part["count"]]
        count = sum(part["count"] for part in parts)
        sample = {"count": count, "partitions": parts[:8], "width": len(parts), "shape": shapes[0] if shapes else None}
    print("\0" + json.dumps(sample) + "\0")
