from dataclasses import dataclass


@dataclass
class Node:
    state: tuple
    parent: object = None


def search(problem):
    """It tests a node as soon as it is generated, and prints as it goes."""
    fringe = [Node(problem.initial)]
    seen = {problem.initial}
    for node in fringe:
        print("expanding", node.state)
        for action in reversed(problem.actions(node.state)):
            child = Node(problem.result(node.state, action), node)
            if problem.goal_test(child.state):
                return child
            if child.state not in seen:
                seen.add(child.state)
                fringe.append(child)


if __name__ == "__main__":
    print(input("N? "))
