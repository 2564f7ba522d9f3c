"""The supervisor graph, its planner, teams and composer."""
