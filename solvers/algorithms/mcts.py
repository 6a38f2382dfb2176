"""Monte Carlo tree search for any game: select, expand, simulate, back up.

Plain, it is the textbook search with UCB1. Otherwise it also proves results, grows only the
game's good moves and, where the game's traits say so, uses RAVE and informed playouts.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.game import (
    INFINITY,
    UNFINISHED,
    FirstPlayers,
    StudiedGame,
    Traits,
    for_player_0,
    move_of,
    rating_of,
)
from solvers.algorithms.ucb import curiosity, ucb1, uncertainty
from solvers.arrays import AnyArray, Integers
from solvers.kernels import inlined, kernel, widened
from solvers.kernels.bits import prefetch
from solvers.kernels.random import RandomState, mixed, new_state, next_below
from solvers.pacing import Span

MOST_NODES = 5_000_000  # 280 MB. A full tree stops growing, and goes on simulating.
ROOT = 0
UNPROVED = UNFINISHED

# A rating counts as this many simulations of RAVE's.
_RATING_WEIGHT = 20.0
# Most nodes are visited only a few times, so room for their children is made in stages.
_FIRST_CHILDREN = 2
_GROWTH = 4
# A node's record is from the view of the player who made its move.
_NODE = np.dtype(
    [
        ("wins", "f8"),
        ("visits", "i8"),
        ("curiosity", "f4"),  # UCB1's factor for its children, kept so that selecting need not wait
        ("estimate", "f4"),  # the mean, blended with RAVE's
        ("uncertainty", "f4"),
        ("rave_mean", "f4"),
        ("rave_visits", "f4"),
        ("proof", "i4"),  # the value, or UNPROVED
        ("first_child", "i4"),
        ("shuffle", "i4"),  # seeds the order of its moves
        ("choices", "u2"),  # how many moves it has; zero until it is expanded
        ("children", "u2"),  # how many of those have a node yet
        ("tried", "u2"),  # children are first tried in turn
        ("move", "i2"),
    ],
    align=True,
)


class _Tree(NamedTuple):
    nodes: AnyArray
    size: Integers  # one cell
    path: Integers  # the node at each ply of this simulation
    moves: Integers  # scratch
    played: FirstPlayers
    random: RandomState
    root_ply: int
    plain: bool


class Mcts:
    def __init__(
        self,
        game: StudiedGame,
        traits: Traits,
        plies: tuple[int, int],
        rng: np.random.Generator,
        plain: bool,
    ) -> None:
        """`plies` is the root's ply and the most that there can be."""
        if plain:
            traits = traits._replace(informed_playouts=False, rave_visits=0.0, visits_to_expand=1)
        self._game, self._traits = game, traits
        self._tree = _Tree(
            nodes=np.empty(MOST_NODES, _NODE),  # memory is taken only as it is written
            size=np.ones(1, np.int64),
            path=np.empty(plies[1] + 1, np.int64),
            moves=np.empty(traits.move_limit, np.int64),
            played=np.zeros(traits.move_limit, np.int8),
            random=new_state(rng),
            root_ply=plies[0],
            plain=plain,
        )
        self._tree.nodes[ROOT] = 0
        self._tree.nodes["proof"][ROOT] = UNPROVED

    @property
    def is_proved(self) -> bool:
        return bool(self._tree.nodes["proof"][ROOT] != UNPROVED)

    def simulate(self, span: Span) -> None:
        """Until the span is over or the root is proved."""
        for _, count in span.stages(1, first_slice=4):
            span.run.count(_simulate(self._game, self._traits, self._tree, count))
            if self.is_proved:
                return

    def children(self, node: Any = None) -> AnyArray:
        """The records of a node's children; by default the root's."""
        node = self._tree.nodes[ROOT] if node is None else node
        return self._tree.nodes[node["first_child"] : node["first_child"] + node["children"]]


@kernel
def _simulate(game: StudiedGame, traits: Traits, tree: _Tree, count: int) -> int:
    for done in range(count):
        if tree.nodes[ROOT].proof != UNPROVED:
            return done
        ply = _walk_down(game, traits, tree)
        leaf = _node_at(tree, ply)
        if traits.rave_visits:
            for move in range(len(tree.played)):
                tree.played[move] = 0
        if leaf.proof == UNPROVED:
            value = game.playout(ply, tree.random, traits.informed_playouts, tree.played)
        else:
            value = for_player_0(leaf.proof, game.mover(ply - 1))
        _back_up(game, traits, tree, ply, game.reward(value))
        if leaf.proof != UNPROVED and not tree.plain:
            _pass_proof_up(game, traits, tree, ply)
    return count


@inlined
def _node_at(tree: _Tree, ply: int) -> Any:
    return tree.nodes[np.uint64(tree.path[np.uint64(ply)])]


@inlined
def _child(tree: _Tree, node: Any, index: int) -> Any:
    return tree.nodes[np.uint64(node.first_child + index)]


@inlined
def _walk_down(game: StudiedGame, traits: Traits, tree: _Tree) -> int:
    """Select, and expand, down to a leaf. Returns its ply."""
    ply = tree.root_ply
    tree.path[ply] = ROOT
    while ply + 2 < len(tree.path):
        node = _node_at(tree, ply)
        if node.children == 0:
            ripe = node.visits >= traits.visits_to_expand or ply == tree.root_ply
            if not ripe or not _expand(game, traits, tree, ply):
                break
        elif node.tried == node.children < node.choices:
            _expand(game, traits, tree, ply)
        index = _select(traits, tree, node)
        child = _child(tree, node, index)
        prefetch(tree.nodes, np.uint64(child.first_child))
        if child.proof == UNPROVED:
            game.play(ply, widened(child.move))
            if child.visits == 0:
                child.proof = _known_value(game, tree, ply)
        ply += 1
        tree.path[ply] = node.first_child + index
        if child.proof != UNPROVED:
            break
    return ply


@inlined
def _known_value(game: StudiedGame, tree: _Tree, ply: int) -> int:
    """Of the move just made at this ply, for its player."""
    value = game.result(ply + 1)
    if value == UNFINISHED and not tree.plain:
        least, most = game.bounds(ply + 1, -INFINITY)
        value = least if least == most else UNPROVED
    return value if value == UNPROVED or game.mover(ply) == game.mover(ply + 1) else -value


@inlined
def _expand(game: StudiedGame, traits: Traits, tree: _Tree, ply: int) -> bool:
    """Move a node's children to a larger block, and add more. False if the tree is full."""
    node, first = _node_at(tree, ply), tree.size[0]
    if first + traits.move_limit > len(tree.nodes):
        return False
    moves, known = tree.moves, widened(node.children)
    count = game.legal_moves(ply, moves, 0) if tree.plain else game.good_moves(ply, moves, 0)
    all_at_once = traits.rave_visits or ply == tree.root_ply
    room = count if all_at_once else min(count, max(_FIRST_CHILDREN, _GROWTH * known))
    if not known:
        node.shuffle = next_below(tree.random, 2**31)
    for index in range(room):  # in a random order, the same each time, so that ties are fair
        pick = index + (
            (mixed((widened(node.shuffle) << 16) + index) & 0xFFFFFFFF) * (count - index) >> 32
        )
        entry, moves[pick] = moves[pick], moves[index]
        if index < known:
            tree.nodes[first + index] = _child(tree, node, index)
        else:
            _start_node(traits, tree.nodes[np.uint64(first + index)], entry)
    node.first_child, node.children, node.choices, tree.size[0] = first, room, count, first + room
    if traits.rave_visits:  # which has something to say of every move from the start
        node.tried = room
    return True


@inlined
def _start_node(traits: Traits, node: Any, entry: int) -> None:
    node.move, node.proof = move_of(entry), UNPROVED
    node.visits = node.first_child = node.children = node.choices = node.tried = 0
    node.wins = node.estimate = node.curiosity = 0.0
    if traits.rave_visits:
        node.estimate = node.rave_mean = rating_of(entry) / 1000
        node.rave_visits, node.uncertainty = _RATING_WEIGHT, 1.0


@inlined
def _select(traits: Traits, tree: _Tree, node: Any) -> int:
    if node.tried < node.children:
        node.tried += 1
        return widened(node.tried) - 1
    best = 0
    best_score: Any = np.float32(-math.inf)
    for index in range(widened(node.children)):
        child = _child(tree, node, index)
        score = ucb1(child.estimate, child.uncertainty, node.curiosity)
        best = index if score > best_score else best
        best_score = max(best_score, score)
    return best


@inlined
def _back_up(game: StudiedGame, traits: Traits, tree: _Tree, leaf_ply: int, reward: float) -> None:
    _count_visit(traits, tree.nodes[ROOT])
    for ply in range(leaf_ply - 1, tree.root_ply - 1, -1):
        player, child = game.mover(ply), _node_at(tree, ply + 1)
        share = 1 - reward if player else reward
        _count_visit(traits, child)
        child.wins += share
        if traits.rave_visits:
            tree.played[child.move] = player + 1
            _credit_moves_played(traits, tree, _node_at(tree, ply), player, share)
        else:
            _set_estimate(child, child.wins / child.visits)


@inlined
def _count_visit(traits: Traits, node: Any) -> None:
    node.visits += 1
    node.uncertainty, node.curiosity = (
        uncertainty(node.visits),
        curiosity(node.visits, traits.exploration),
    )


@inlined
def _credit_moves_played(traits: Traits, tree: _Tree, node: Any, player: int, share: float) -> None:
    """RAVE: a move that the player made at any later time is credited as if made now."""
    for index in range(widened(node.children)):
        child = _child(tree, node, index)
        if tree.played[np.uint64(child.move)] == player + 1:
            child.rave_visits += 1
            child.rave_mean += (share - child.rave_mean) / child.rave_visits
            # Gelly and Silver's blend, as a weighted mean of the two records.
            weight = (
                child.rave_visits * traits.rave_visits / (child.rave_visits + traits.rave_visits)
            )
            _set_estimate(child, (child.wins + weight * child.rave_mean) / (child.visits + weight))


@inlined
def _set_estimate(node: Any, estimate: float) -> None:
    node.estimate = estimate if node.estimate > -math.inf else -math.inf  # see `_pass_proof_up`


@inlined
def _pass_proof_up(game: StudiedGame, traits: Traits, tree: _Tree, leaf_ply: int) -> None:
    """A position is proved by one decisive move, or when all its moves are."""
    for ply in range(leaf_ply - 1, tree.root_ply - 1, -1):
        node, best, complete = _node_at(tree, ply), -INFINITY, not traits.omits_moves
        complete &= node.children == node.choices
        for index in range(widened(node.children)):
            child = _child(tree, node, index)
            complete &= child.proof != UNPROVED
            best = max(best, child.proof)
            if child.proof != UNPROVED and child.proof <= -traits.decisive:
                child.estimate = -math.inf  # never to be chosen while there is another
        if not complete and best < traits.decisive:
            return
        same_player = ply == tree.root_ply or game.mover(ply - 1) == game.mover(ply)
        node.proof = best if same_player else -best
