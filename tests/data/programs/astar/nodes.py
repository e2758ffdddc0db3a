import bisect


class Node:
    def __init__(self, problem, state, g):
        self.state, self.g = state, g
        self.f = g + problem.h(self)

    def __lt__(self, other):
        return self.f > other.f


def search(problem):
    fringe = [Node(problem, problem.initial, 0)]
    while fringe:
        node = fringe.pop()
        if problem.goal_test(node.state):
            return node
        for action in problem.actions(node.state):
            state = problem.result(node.state, action)
            g = problem.path_cost(node.g, node.state, action, state)
            bisect.insort(fringe, Node(problem, state, g))
