def search(problem):
    waiting, g, f = {problem.initial}, {problem.initial: 0}, {problem.initial: 0}
    while waiting:
        state = min(waiting, key=lambda one: (f[one], -len(one)))
        if problem.goal_test(state):
            return state
        waiting.remove(state)
        for action in problem.actions(state):
            child = problem.result(state, action)
            g[child] = g[state] + problem.path_cost(0, state, action, child)
            f[child] = g[child] + problem.h(child)
            waiting.add(child)
