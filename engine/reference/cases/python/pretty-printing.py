import random
from collections import Counter, OrderedDict, defaultdict
from pprint import PrettyPrinter, pformat, pp, pprint

draw = random.Random(5)
words = "map reduce shuffle stage task it's 宽依赖 partition\n".split(" ")


def anything(depth):
    kind = draw.randrange(10 if depth else 2)
    items = [anything(depth - 1) for _ in range(draw.randrange(5))] if kind > 1 else []
    keyed = {draw.choice(words): item for item in items}
    text = " ".join(draw.choice(words) for _ in range(draw.randrange(7)))
    return [draw.randrange(10**6), text, items, items, tuple(items), keyed, frozenset(text.split()),
            Counter(text.split()), OrderedDict(keyed), defaultdict(list, keyed)][kind]


for _ in range(40):
    pprint(anything(3), width=draw.randrange(20, 90), indent=draw.choice([1, 1, 4]), compact=draw.random() < 0.4)
pp({"b": 1, "a": [2, (3,)]})
print(pformat({"b": {1: 2}, 3: [[4], []], None: 0}, depth=2))
PrettyPrinter(indent=2, width=12).pprint([{3, 2, 1000000, 50}, "one two three four"])
