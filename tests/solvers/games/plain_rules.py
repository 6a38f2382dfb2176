"""The rules again, as plainly as they can be put, sharing nothing with the product.

Each game keeps `stones`, a dictionary from (row, column) to "X" or "O".
"""

import copy
import itertools

OTHER = {"X": "O", "O": "X"}
COMPASS = [step for step in itertools.product((-1, 0, 1), repeat=2) if step != (0, 0)]


def square(cell):
    return f"{'abcdefghijklmnopqrs'[cell[1]]}{cell[0] + 1}"


def moved(cell, step, times=1):
    return cell[0] + times * step[0], cell[1] + times * step[1]


def region(start, belongs, steps):
    found, pending = set(start), list(start)
    while pending:
        cell = pending.pop()
        for other in (moved(cell, step) for step in steps):
            if other not in found and belongs(other):
                found.add(other)
                pending.append(other)
    return found


class Game:
    def __init__(self, width, height):
        self.width, self.height = width, height
        self.cells = list(itertools.product(range(height), range(width)))
        self.stones, self.to_move, self.over, self.winner = {}, "X", False, None

    def legal(self):
        """From each move's name to what `apply` takes."""
        return {} if self.over else self.options()

    def after(self, name):
        game = copy.copy(self)
        game.stones = dict(self.stones)
        game.apply(self.legal()[name])
        game.to_move = OTHER[self.to_move]
        return game

    def empty(self):
        return [cell for cell in self.cells if cell not in self.stones]

    def end_by_lead(self, lead):
        self.over, self.winner = True, "X" if lead > 0 else "O" if lead < 0 else None

    def describe(self):
        rows = [
            [self.stones.get((row, column), ".") for column in range(self.width)]
            for row in range(self.height)
        ]
        return {
            "board": list(map("".join, rows)),
            "to_move": self.to_move,
            "legal_moves": list(self.legal()),
            "game_over": self.over,
            "winner": self.winner,
        }


class KInARow(Game):
    def __init__(self, width, height, k, gravity=False, misere=False, exact_length=False):
        super().__init__(width, height)
        self.k, self.gravity, self.misere, self.exact_length = k, gravity, misere, exact_length

    def options(self):
        if self.gravity:
            lowest = {cell[1]: cell for cell in self.empty()}
            return {self.name(lowest[column]): lowest[column] for column in sorted(lowest)}
        return {self.name(cell): cell for cell in self.empty()}

    def name(self, cell):
        return square(cell)

    def apply(self, cell):
        self.stones[cell] = self.to_move
        self.over = not self.empty()
        for step in COMPASS:
            both_ways = [step, (-step[0], -step[1])]
            run = len(
                region([cell], lambda other: self.stones.get(other) == self.to_move, both_ways)
            )
            if run == self.k or (run > self.k and not self.exact_length):
                self.over, self.winner = True, OTHER[self.to_move] if self.misere else self.to_move


class ConnectFour(KInARow):
    def __init__(self, width, height):
        super().__init__(width, height, 4, gravity=True)

    def name(self, cell):
        return cell[1] + 1


class Othello(Game):
    def __init__(self, size):
        super().__init__(size, size)
        low, high = size // 2 - 1, size // 2
        self.stones = {(low, low): "O", (high, high): "O", (low, high): "X", (high, low): "X"}

    def flips(self, cell, player):
        flipped = []
        for step in COMPASS:
            line = (moved(cell, step, times) for times in itertools.count(1))
            run = list(
                itertools.takewhile(lambda other: self.stones.get(other) == OTHER[player], line)
            )
            flipped += run if self.stones.get(moved(cell, step, len(run) + 1)) == player else []
        return flipped

    def options(self):
        return {square(cell): cell for cell in self.empty() if self.flips(cell, self.to_move)} or {
            "pass": None
        }

    def apply(self, cell):
        if cell:
            self.stones |= dict.fromkeys([cell, *self.flips(cell, self.to_move)], self.to_move)
        if not any(self.flips(cell, player) for cell in self.empty() for player in "XO"):
            self.end_by_lead(2 * list(self.stones.values()).count("X") - len(self.stones))


class Hex(Game):
    STEPS = [(-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0)]

    def __init__(self, size, swap=False):
        super().__init__(size, size)
        self.swap, self.turns = swap, 0

    def options(self):
        swap = {"swap": None} if self.swap and self.turns == 1 else {}
        return {square(cell): cell for cell in self.empty()} | swap

    def apply(self, cell):
        self.turns += 1
        if cell is None:
            cell = self.stones.popitem()[0][::-1]
        self.stones[cell] = self.to_move
        group = region([cell], lambda other: self.stones.get(other) == self.to_move, self.STEPS)
        if {0, self.width - 1} <= {stone[self.to_move == "O"] for stone in group}:
            self.over, self.winner = True, self.to_move


class Go(Game):
    STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

    def __init__(self, size, komi):
        super().__init__(size, size)
        self.komi, self.passes, self.history = komi, 0, [{}]

    def reaching(self, stones, kind, target):
        """The cells of one kind (a colour, or None for empty) that lead to the target kind."""
        on_board = set(self.cells)
        start = [cell for cell in self.cells if stones.get(cell) == target]
        return region(start, lambda cell: cell in on_board and stones.get(cell) == kind, self.STEPS)

    def options(self):
        options = {}
        for cell in self.empty():
            stones = self.stones | {cell: self.to_move}
            alive = self.reaching(stones, OTHER[self.to_move], None)
            stones = {
                at: colour for at, colour in stones.items() if colour == self.to_move or at in alive
            }
            if cell in self.reaching(stones, self.to_move, None) and stones not in self.history:
                options[f"{'ABCDEFGHJKLMNOPQRST'[cell[1]]}{self.height - cell[0]}"] = stones
        return options | {"pass": None}

    def apply(self, stones):
        self.passes = 0 if stones else self.passes + 1
        if stones:
            self.stones, self.history = stones, [*self.history, stones]
        if self.passes == 2:
            black, white = (self.reaching(self.stones, None, colour) for colour in "XO")
            self.end_by_lead(len(black - white) - len(white - black) - self.komi)


def start(kind, settings):
    games = {
        "k-in-a-row": KInARow,
        "connect-four": ConnectFour,
        "othello": Othello,
        "hex": Hex,
        "go": Go,
    }
    return games[kind](**settings)


def random_game(kind, settings, rng):
    """Each position of one game, with the moves that led to it."""
    game, moves = start(kind, settings), []
    while True:
        yield game, moves
        if game.over:
            return
        moves = [*moves, rng.choice(list(game.legal()))]
        game = game.after(moves[-1])


def outcome(game):
    """1, 0 or -1 for the mover, by brute force."""
    if game.over:
        return {game.to_move: 1, None: 0}.get(game.winner, -1)
    best = -1
    for move in game.legal():
        if (best := max(best, -outcome(game.after(move)))) == 1:
            break
    return best


VARIANTS = [
    ("k-in-a-row", {"width": 3, "height": 3, "k": 3}),
    ("k-in-a-row", {"width": 5, "height": 2, "k": 3}),
    ("k-in-a-row", {"width": 1, "height": 6, "k": 2}),
    ("k-in-a-row", {"width": 4, "height": 3, "k": 3, "misere": True}),
    ("k-in-a-row", {"width": 6, "height": 4, "k": 3, "exact_length": True}),
    ("k-in-a-row", {"width": 4, "height": 5, "k": 3, "gravity": True, "exact_length": True}),
    ("k-in-a-row", {"width": 5, "height": 4, "k": 4, "gravity": True}),
    ("k-in-a-row", {"width": 19, "height": 7, "k": 5}),
    ("connect-four", {"width": 7, "height": 6}),
    ("connect-four", {"width": 5, "height": 5}),
    ("connect-four", {"width": 9, "height": 6}),
    ("connect-four", {"width": 10, "height": 7}),
    ("othello", {"size": 4}),
    ("othello", {"size": 6}),
    ("othello", {"size": 8}),
    ("hex", {"size": 2, "swap": True}),
    ("hex", {"size": 3, "swap": True}),
    ("hex", {"size": 7}),
    ("go", {"size": 3, "komi": 0}),
    ("go", {"size": 5, "komi": 0.5}),
]
