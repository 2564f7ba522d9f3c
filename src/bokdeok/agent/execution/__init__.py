"""Running a turn: the graph, its plan and teams, the frames that report on it, and approval."""
