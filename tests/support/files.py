"""A small file in each format of each kind, and its optimum, worked out by hand."""

from typing import NamedTuple

# A triangle 1-2-3 with a tail 3-4. Where the format has node weights, they are 1, 1, 5, 1.
GRAPHS = {
    "csv": "source,target,weight\n1,2,1.5\n1,3,9\n2,3,4\n3,4,0.25\n",
    "edgelist": "1 2 1.5\n1 3 9\n2 3 4\n3 4 0.25\n",
    "gset": "4 4\n1 2 1.5\n1 3 9\n2 3 4\n3 4 0.25\n",
    "dimacs": "c a kite\np edge 4 4\nn 3 5\ne 1 2 1.5\ne 1 3 9\ne 2 3 4\ne 3 4 0.25\n",
    "metis": "4 4 011\n1 2 1.5 3 9\n1 1 1.5 3 4\n5 1 9 2 4 4 0.25\n1 3 0.25\n",
    "mtx": "%%MatrixMarket matrix coordinate real symmetric\n"
    "4 4 4\n2 1 1.5\n3 1 9\n3 2 4\n4 3 0.25\n",
    "gml": """graph [
node [ id 1 weight 1 x 0 y 0 ]
node [ id 2 weight 1 x 1 y 0 ]
node [ id 3 weight 5 x 4 y 0 ]
node [ id 4 weight 1 x 4 y 0.25 ]
edge [ source 1 target 2 weight 1.5 ]
edge [ source 1 target 3 weight 9 ]
edge [ source 2 target 3 weight 4 ]
edge [ source 3 target 4 weight 0.25 ]
]
""",
    "graphml": """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="w" for="edge" attr.name="weight" attr.type="double"/>
<key id="n" for="node" attr.name="weight" attr.type="int"><default>1</default></key>
<graph edgedefault="undirected">
<node id="1"/>
<node id="2"/>
<node id="3"><data key="n">5</data></node>
<node id="4"/>
<edge source="1" target="2"><data key="w">1.5</data></edge>
<edge source="1" target="3"><data key="w">9</data></edge>
<edge source="2" target="3"><data key="w">4</data></edge>
<edge source="3" target="4"><data key="w">0.25</data></edge>
</graph>
</graphml>
""",
}
WITH_NODE_WEIGHTS = ("dimacs", "metis", "gml", "graphml")

ITEMS = "id,value,weight\n007,30,1.5\n7,50,3\ncamera,28.5,2\nbooks,5,2.5\n"
POINTS = "id,x,y\n007,0,0\n7,1.5,2\nmill,1.5,0\nford,0,2\n"
DISTANCES = "km,007,7,mill\n007,0,1.5,9\n7,9,0,2\nmill,4,9,0\n"
_COORDINATES = """NAME: box
TYPE: TSP
DIMENSION: 4
EDGE_WEIGHT_TYPE: EUC_2D
NODE_COORD_SECTION
1 0 0
2 3 4
3 3 0
4 0 4
EOF
"""
_TRIANGLE = """TYPE: TSP
DIMENSION: 4
EDGE_WEIGHT_TYPE: EXPLICIT
EDGE_WEIGHT_FORMAT: UPPER_ROW
EDGE_WEIGHT_SECTION
5 3 4
4 3
5
EOF
"""
_DIMOD = """{"variable_type": "BINARY", "num_variables": 2, "num_interactions": 1,
"variable_labels": ["x", "y"], "linear_biases": [-1, -2.5], "offset": 1,
"quadratic_head": [0], "quadratic_tail": [1], "quadratic_biases": [3]}
"""
_MAP = "type octile\nheight 3\nwidth 4\nmap\n..@.\n..T.\n....\n"
_CORNERS = {"source": [0, 0], "target": [3, 0], "diagonal": False}


class Sample(NamedTuple):
    kind: str
    format: str
    text: str
    optimum: float | None
    options: dict = {}

    def __str__(self):
        return f"{self.kind}-{self.format}"

    @property
    def query(self):
        return {"format": self.format, **self.options}


def _graph_samples(name, text):
    return [
        Sample("max-cut", name, text, 13.25),
        Sample("hopfield", name, text, 13.25),
        Sample("vertex-cover", name, text, 3 if name in WITH_NODE_WEIGHTS else 2),
        Sample("path", name, text, 5.75, {"source": 1, "target": 4}),
    ]


SAMPLES = [
    *(sample for name, text in GRAPHS.items() for sample in _graph_samples(name, text)),
    Sample("qubo", "dimod", _DIMOD, -1.5),
    Sample("qubo", "qbsolv", "c two\np qubo 0 2 2 1\n0 0 -1\n1 1 -2.5\n0 1 0.5\n", -3),
    Sample("qubo", "biqmac", "2 3\n1 1 -1\n2 2 -2.5\n1 2 0.25\n", -3),
    Sample("knapsack", "csv", ITEMS, 58.5, {"capacity": 3.5}),
    Sample("knapsack", "pisinger", "4 7\n30 3\n50 6\n28 4\n5 5\n", 58),
    Sample("tsp", "csv", POINTS, 7),
    Sample("tsp", "csv", DISTANCES, 7.5),
    Sample("tsp", "tsplib", _COORDINATES, 14),
    Sample("tsp", "tsplib", _TRIANGLE, 14),
    Sample("grid-path", "movingai", _MAP, 7, _CORNERS),
    Sample("go", "sgf", "(;GM[1]SZ[5]KM[0.5]AB[aa]\n;W[cc]\n;B[bc](;W[dd])(;W[bb]))\n", None),
]
