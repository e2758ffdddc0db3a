from queue import PriorityQueue
from typing import NamedTuple


class Node(NamedTuple):
    g: int
    state: tuple


def search(problem):
    fringe = PriorityQueue()
    fringe.put(Node(0, problem.initial))
    while not fringe.empty():
        node = fringe.get()
        actions = problem.actions(node.state)
        if problem.goal_test(node.state):
            return node
        for action in actions:
            child = node.state + (action,)
            fringe.put(Node(problem.path_cost(node.g, node.state, action, child), child))
