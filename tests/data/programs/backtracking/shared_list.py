def is_safe(rows, row):
    for column, other in enumerate(rows):
        if other == row or abs(other - row) == len(rows) - column:
            return False
    return True


def solutions(n):
    found, rows = [], []

    def place():
        if len(rows) == n:
            found.append(rows[:])
            return
        for row in range(n):
            if is_safe(rows, row):
                rows.append(row)
                place()
                rows.pop()

    place()
    return found
