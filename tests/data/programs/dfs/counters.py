def search(problem):
    """It asks for a state's actions again each time that it comes back to it."""
    path = [[problem.initial, 0]]
    while path:
        state, tried = path[-1]
        if problem.goal_test(state):
            return list(state)
        if tried == len(problem.actions(state)):
            path.pop()
        else:
            path[-1][1] += 1
            path.append([problem.result(state, problem.actions(state)[tried]), 0])
