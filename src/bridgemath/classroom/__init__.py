"""Homework that differs for each student and marks itself.

A teacher's file of problems imports `problem` and the kinds of question from here, and a student's
notebook imports `check`. Neither needs nbgrader: only `bridgemath assign` and `grade` do.
"""

from bridgemath.classroom.answers import check
from bridgemath.classroom.problems import Choice, Count, Number, Probability, Written, problem

__all__ = ["Choice", "Count", "Number", "Probability", "Written", "check", "problem"]
