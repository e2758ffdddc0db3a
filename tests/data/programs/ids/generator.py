def at_depth(problem, state, depth):
    actions = problem.actions(state)
    if depth == 0:
        yield state
        return
    for action in actions:
        yield from at_depth(problem, problem.result(state, action), depth - 1)


def search(problem):
    depth = 0
    while states := list(at_depth(problem, problem.initial, depth)):
        if problem.goal_test(states[-1]):
            return states[-1]
        depth += 1
