"""Marking: from the files that were handed in to a record, and from the record to points.

    exports, formats   a folder or zip, as `Upload`s with cells
    senders            whose each one is
    intake             each one as an attempt in the record
    repair             its cells as `CodeCell`s to run, and its explanations
    runner, kernel     what each step gave
    typed_in           or else what was typed on the class's page, with nothing to run
    reading            what the student answered: a `Reading`, which knows no key
    record             every `Attempt` and every typed mark; `migration` fills it from format 1
    scoring            a reading beside the key, and the attempt that counts

Points are never stored. Each run derives them, so a mended key marks everyone again:

>>> from bridgemath.classroom.marking.reading import Response
>>> from bridgemath.classroom.marking.scoring import mark
>>> from bridgemath.questions import Question, read_answer
>>> pairs = Question("pairs", 2, "count", "How many pairs among 19?", "", answer="171")
>>> [mark(1, Response(read_answer(text)), pairs).points for text in ("C(19,2)", "342", "lots")]
[2, 0, None]
"""
