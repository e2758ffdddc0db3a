from itertools import combinations, product


def attacking_pairs(rows):
    return sum(abs(r - s) in (0, d - c) for (c, r), (d, s) in combinations(enumerate(rows), 2))


def climb(rows):
    moves = ((*rows[:c], r, *rows[c + 1 :]) for c, r in product(range(len(rows)), repeat=2))
    pairs, best = max((-attacking_pairs(board), board) for board in moves)
    return [rows] + (climb(best) if -pairs < attacking_pairs(rows) else [])
