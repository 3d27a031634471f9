"""Write random expressions as examples, for record.py to fill in.

    python3.12 generate.py SEED COUNT > language/generated.txt
"""

import random
import sys

FORMS = {
    "int": [
        *"0 1 2 3 7 10 63 64 255 -1 -2 -7 True False 9007199254740993 4611686018427387904".split(),
        *"9223372036854775807 -9223372036854775808 18446744073709551616 -100000000000000000000".split(),
    ],
    "small": "0 1 2 3 5 -1 -2 -5".split(),
    "float": "0.0 -0.0 0.1 0.5 1.5 2.5 -2.5 2.675 3.0 1e16 1e-7 -123.456 1e308 5e-324 float('inf')".split(),
    "sequence": ["''", "'abc'", "'né 😀x'", "b'ab'", "[]", "[3, 1, 2]", "()", "(1, 'a')", "range(5)", "range(9, -3, -4)"],
    "other": ["None", "{1, 2, 30}", "{'a', 'b', 3}", "frozenset([2])", "{}", "{'a': 1, 2: 3}", "[(1, 2), (1, 0.5)]"],
}
RULES = {
    "int": [
        *(f"(<int> {op} <int>)" for op in "+ - * // % & | ^".split()),
        *(f"(<int> {op} <small>)" for op in "<< >> **".split()),
        *["(-<int>)", "(~<int>)", "round(<number>)", "round(<int>, <small>)", "len(<sequence>)", "int(<number>)", "hash(<number>)"],
    ],
    "float": [
        *(f"(<number> {op} <number>)" for op in "+ - * / // %".split()),
        *["(<float> ** <small>)", "round(<float>, <small>)", "abs(<number>)", "sum([<number>, <float>, <number>, <float>])"],
    ],
    "sequence": [
        *["(<sequence> + <sequence>)", "(<sequence> * <small>)", "<sequence>[<small>:]", "<sequence>[:<small>]", "str(<any>)"],
        *["<sequence>[<small>:<small>:<small>]", "<sequence>[::<small>]", "sorted(<any>)", "list(zip(<sequence>, <any>))"],
        *["list(reversed(<sequence>))", "divmod(<number>, <number>)", "[<any>, <any>]", "(<any>, <any>)"],
    ],
    "other": [
        *(f"(<any> {op} <any>)" for op in ["==", "!=", "<", ">=", "in", "and", "or", "+", "-", "|", "&"]),
        *["<sequence>[<small>]", "max(<any>, <any>)", "min(<any>)", "(not <any>)", "set(<sequence>)", "sum(<any>)", "<any>[<any>]"],
    ],
}
UNIONS = {"number": ["int", "float"], "any": ["int", "float", "sequence", "other"]}


def expression(kind: str, depth: int, rng: random.Random) -> str:
    kind = rng.choice(UNIONS.get(kind, [kind]))
    if depth == 0 or kind not in RULES:
        return f"({rng.choice(FORMS[kind])})"
    text = rng.choice(RULES[kind])
    for name in [*FORMS, *UNIONS]:
        while f"<{name}>" in text:
            text = text.replace(f"<{name}>", expression(name, rng.randrange(depth), rng), 1)
    return text


if __name__ == "__main__":
    generator = random.Random(int(sys.argv[1]))
    for _ in range(int(sys.argv[2])):
        print(">>>", expression("any", 3, generator))
