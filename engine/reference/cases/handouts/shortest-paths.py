from dataclasses import dataclass, field
from typing import List
from pyspark import SparkContext

INFINITY = 9999


@dataclass
class Node:
    edges: List[str] = field(default_factory=list)
    distance: int = INFINITY

    def merge(self, other: "Node") -> "Node":
        return Node(sorted(self.edges + other.edges), min(self.distance, other.distance))


def expand(item, level):
    name, node = item
    out = [item]
    if node.distance == level:
        out.extend((n, Node(distance=level + 1)) for n in node.edges)
    return out


sc = SparkContext("local[2]", "BFS")
edges = sc.textFile("data/links.txt").filter(lambda l: l[0] != "#").map(str.split)
graph = edges.map(lambda e: (e[0], Node([e[1]], 0 if e[0] == "e" else INFINITY))).reduceByKey(Node.merge)
for level in range(5):
    graph = graph.flatMap(lambda item, level=level: expand(item, level)).reduceByKey(Node.merge).cache()
    left = graph.filter(lambda kv: kv[1].distance == INFINITY).count()
    print("level " + str(level) + ": " + str(left) + " unreached")
    if not left:
        break
else:
    print("not connected")
print(graph.sortBy(lambda kv: (kv[1].distance, kv[0])).collect())
