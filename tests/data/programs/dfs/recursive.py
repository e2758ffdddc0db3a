def search(problem, state=()):
    if problem.goal_test(state):
        return state
    for action in problem.actions(state):
        found = search(problem, problem.result(state, action))
        if found is not None:
            return found
    return None
