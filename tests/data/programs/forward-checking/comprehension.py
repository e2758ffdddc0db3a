def prune(domains, column, row):
    return [
        {row} if c == column else {r for r in rows if abs(r - row) not in (0, abs(c - column))}
        for c, rows in enumerate(domains)
    ]
