import copy


def prune(domains, column, row):
    pruned = dict(enumerate(copy.deepcopy(domains)))
    for slope in (-1, 0, 1):
        for other, rows in pruned.items():
            rows.discard(row + slope * (other - column))
    return pruned
