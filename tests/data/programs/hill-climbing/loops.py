def attacking_pairs(rows):
    pairs = 0
    for a in range(len(rows)):
        for b in range(a + 1, len(rows)):
            if rows[a] == rows[b] or abs(rows[a] - rows[b]) == abs(a - b):
                pairs += 1
    return pairs


def climb(rows):
    boards = [rows]
    while True:
        best = boards[-1]
        for column in range(len(rows)):
            for row in range(len(rows)):
                board = list(boards[-1])
                board[column] = row
                if attacking_pairs(board) < attacking_pairs(best):
                    best = board
        if best == boards[-1]:
            return boards
        boards.append(best)
