from collections import deque


def search(problem):
    fringe = deque([problem.initial])
    while fringe:
        state = fringe.popleft()
        if problem.goal_test(state):
            return state
        for action in problem.actions(state):
            fringe.append(problem.result(state, action))
    return None
