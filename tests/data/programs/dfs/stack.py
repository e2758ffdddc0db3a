def search(problem):
    fringe = [problem.initial]
    while fringe:
        state = fringe.pop()
        if problem.goal_test(state):
            return state
        for action in problem.actions(state):
            fringe.append(problem.result(state, action))
    return None
