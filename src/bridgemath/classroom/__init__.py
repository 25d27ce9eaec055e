"""Homework that differs for each student and marks itself.

A teacher's file of problems imports `problem` and the kinds of question from here, and a student's
notebook imports `check`. Neither needs nbgrader: only the commands do.

    commands, grade          what each command does, from top to bottom
    handout                  papers, from a class list and sets of problems
    marking                  a record of attempts, from what was handed in
    reports                  the table, the pages and the gradebook, from that record
    folder, students         an assignment and its class, as they are stored
    files, stored            tables as people save them, and our own JSON
    answers, notation        what a student's notebook calls
    pictures, practising     pictures in a problem, and `bm.practice`
"""

from bridgemath.classroom.answers import check as check
from bridgemath.classroom.notation import paper_notation as paper_notation
from bridgemath.classroom.pictures import picture as picture
from bridgemath.questions import (
    Choice as Choice,
    Count as Count,
    Number as Number,
    Probability as Probability,
    Written as Written,
    problem as problem,
)
