import itertools


def limited(problem, state, limit):
    if problem.goal_test(state):
        return state
    if limit == 0:
        return "cutoff"
    outcome = None
    for action in problem.actions(state):
        found = limited(problem, problem.result(state, action), limit - 1)
        if found == "cutoff":
            outcome = found
        elif found is not None:
            return found
    return outcome


def search(problem):
    for limit in itertools.count():
        found = limited(problem, problem.initial, limit)
        if found != "cutoff":
            return found
