def search(problem):
    level = {problem.initial}
    while level and not any(map(problem.goal_test, level)):
        level = {problem.result(s, a) for s in level for a in problem.actions(s)}
    return next(iter(level), None)
