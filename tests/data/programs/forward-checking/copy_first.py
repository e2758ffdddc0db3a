def prune(domains, column, row):
    pruned = [set(domain) for domain in domains]
    for other in range(len(domains)):
        if other != column:
            distance = abs(other - column)
            pruned[other] -= {row, row + distance, row - distance}
    return pruned
