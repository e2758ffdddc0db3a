from itertools import permutations


def solutions(n):
    return [
        list(rows)
        for rows in permutations(range(n))
        if all(abs(rows[a] - rows[b]) != b - a for a in range(n) for b in range(a + 1, n))
    ]
