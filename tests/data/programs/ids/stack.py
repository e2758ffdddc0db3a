def search(problem):
    for limit in range(1, 20):
        fringe = [problem.initial]
        while fringe:
            state = fringe.pop()
            if problem.goal_test(state):
                return state
            if len(state) < limit:
                fringe += [problem.result(state, a) for a in problem.actions(state)]
    return None
