"""Grids to test with, and their answers from networkx."""

import itertools
import math

import networkx as nx
import numpy as np

from benchmarks.instances import read_file


def random_rows(width, height, walls=0.25, seed=0):
    blocked = np.random.default_rng(seed).random((height, width)) < walls
    letters = np.where(blocked, np.uint8(ord("#")), np.uint8(ord(".")))
    return [row.tobytes().decode() for row in letters]


def random_queries(rows, count, seed=0):
    """Between open cells, which need not be connected."""
    cells = list(open_cells(rows))
    picks = np.random.default_rng(seed).integers(len(cells), size=(count, 2))
    return [[list(cells[source]), list(cells[target])] for source, target in picks]


def open_cells(rows):
    """{(x, y): (terrain, cost)}"""
    return {
        (x, y): ("water" if cell == "W" else "land", 1 if isinstance(cell, str) else cell)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell not in (None, "#", "@", "O", "T")
    }


def graph_of(rows, diagonal=True):
    cells, graph = open_cells(rows), nx.DiGraph()
    graph.add_nodes_from(cells)
    for (x, y), dx, dy in itertools.product(cells, (-1, 0, 1), (-1, 0, 1)):
        touched = [cells.get(cell) for cell in ((x + dx, y + dy), (x + dx, y), (x, y + dy), (x, y))]
        is_step = abs(dx) + abs(dy) in (1, 1 + diagonal)
        if is_step and all(touched) and len({terrain for terrain, _ in touched}) == 1:
            graph.add_edge((x, y), (x + dx, y + dy), weight=touched[0][1] * math.hypot(dx, dy))
    return graph


def moving_ai(rows):
    return f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n" + "\n".join(rows) + "\n"


def scenarios(folder):
    """For each Moving AI scenario file: its map's name and bytes, the queries, their lengths."""
    for path in sorted(folder.glob("*.scen*")):
        name = path.name.partition(".")[0]
        map_path = next(one for one in folder.glob(f"{name}.map*") if ".scen" not in one.name)
        table = np.loadtxt(read_file(path).splitlines()[1:], usecols=range(4, 9))
        queries = table[:, :4].astype(int).reshape(-1, 2, 2).tolist()
        yield name, read_file(map_path), queries, table[:, 4].tolist()


def hard_grid(seed=0):
    rows = random_rows(60, 60, walls=0.15, seed=seed)
    main_region = max(nx.strongly_connected_components(graph_of(rows)), key=len)
    queries = random_queries(rows, 12, seed)
    return {
        "grid": rows,
        "queries": [ends for ends in queries if {*map(tuple, ends)} <= main_region],
    }
