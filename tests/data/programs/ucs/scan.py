def search(problem):
    """Of equals, it takes the newest."""
    costs = {problem.initial: 0}
    while costs:
        state = min(reversed(costs), key=costs.get)
        g = costs.pop(state)
        if problem.goal_test(state):
            return state
        for action in problem.actions(state):
            child = problem.result(state, action)
            costs[child] = problem.path_cost(g, state, action, child)
