import heapq


def search(problem):
    fringe = [(0, 0, problem.initial)]
    while fringe:
        _, g, state = heapq.heappop(fringe)
        if problem.goal_test(state):
            return state
        for action in problem.actions(state):
            child = problem.result(state, action)
            cost = problem.path_cost(g, state, action, child)
            heapq.heappush(fringe, (cost, cost, child))
    return None
