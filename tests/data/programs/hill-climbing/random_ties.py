import random
from collections import Counter


def attacking_pairs(rows):
    lines = Counter((s, row + s * c) for c, row in enumerate(rows) for s in (-1, 0, 1))
    return sum(k * (k - 1) / 2 for k in lines.values())


def climb(rows):
    while True:
        yield rows
        n = len(rows)
        moves = [rows[:c] + [r] + rows[c + 1 :] for c in range(n) for r in range(n)]
        random.shuffle(moves)
        best = min(moves, key=attacking_pairs)
        if attacking_pairs(best) == attacking_pairs(rows):
            return
        rows = best
