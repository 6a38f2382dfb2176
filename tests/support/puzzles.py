"""Puzzles to test with, and their answers by breadth-first search in plain Python."""

import functools

import numpy as np


def in_order(height, width):
    return np.roll(np.arange(height * width), -1).reshape(height, width).tolist()


def slides(board, width):
    """The positions one move from a flat one."""
    blank = board.index(0)
    for cell, tile in enumerate(board):
        if abs(cell // width - blank // width) + abs(cell % width - blank % width) == 1:
            yield tuple(tile if one == 0 else 0 if one == tile else one for one in board)


@functools.cache
def distances_to(goal, width):
    """For every flat position that can reach the goal, the fewest moves."""
    distances, queue = {goal: 0}, [goal]
    for board in queue:
        for after in slides(board, width):
            if after not in distances:
                distances[after] = distances[board] + 1
                queue.append(after)
    return distances


def scrambled(goal, moves, seed=0):
    rng, width = np.random.default_rng(seed), len(goal[0])
    board = tuple(np.ravel(goal).tolist())
    for _ in range(moves):
        options = list(slides(board, width)) or [board]
        board = options[rng.integers(len(options))]
    return np.reshape(board, (-1, width)).tolist()


def korf(folder):
    """Korf's instances: the number, the body and the published length of each."""
    lengths = dict(np.loadtxt(folder / "korf100-optimal.txt", int).tolist())
    goal = np.arange(16).reshape(4, 4).tolist()
    for number, *tiles in np.loadtxt(folder / "korf100.txt", int).tolist():
        yield number, {"tiles": np.reshape(tiles, (4, 4)).tolist(), "goal": goal}, lengths[number]


def hard_puzzle(seed=0):
    return {"tiles": scrambled(in_order(4, 4), 3000, seed)}
