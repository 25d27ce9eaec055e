"""Quiz"""
from bridgemath.classroom import Choice, Count, Probability, Written, problem

@problem(points=1, n=range(1001, 9000))
def doubling(n):
    return Count(f"Double {n}.", f"2 * {n}", "Twice as many.")

@problem(points=2, n=range(101, 900))
def one_ticket(n):
    return Probability(f"One ticket in {n} wins. Your chance?", f"Fraction(1, {n})")

@problem(points=4)
def likelier():
    return Choice("With four missing, which split is likelier?", ["2–2", "3–1"], "3–1")

@problem()
def explain():
    return Written("Why?", ["Gives a reason.", "Gives an example."], "Because of symmetry.")
