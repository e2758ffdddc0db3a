def solutions(n, rows=(), ups=frozenset(), downs=frozenset()):
    column = len(rows)
    if column == n:
        yield rows
    for row in set(range(n)) - set(rows):
        if row - column not in ups and row + column not in downs:
            yield from solutions(n, (*rows, row), ups | {row - column}, downs | {row + column})
