"""The words that the notebook and the printed sheet share, and that marking must recognise."""

from fractions import Fraction

from bridgemath.questions import Paper, Question, Tolerance, in_figures
from bridgemath.words import plural

WRITE_HERE = "YOUR ANSWER HERE"


def written_label(paper: Paper, number: int) -> str:
    return "In your own words" + f", {number}" * (len(paper.written) > 1)


def headed(paper: Paper) -> list[tuple[str, Question]]:
    """Every question with its heading: the problems, and then the written ones."""
    labels = [f"Problem {n}" for n in range(1, len(paper.problems) + 1)]
    labels += [written_label(paper, n) for n in range(1, len(paper.written) + 1)]
    pairs = zip(labels, (*paper.problems, *paper.written), strict=True)
    return [(f"{label} ({plural(asked.points, 'point')})", asked) for label, asked in pairs]


def form(question: Question) -> str:
    """What kind of answer is wanted."""
    if question.kind == "count":
        long = question.key.tolerance is Tolerance.TEN_FIGURES
        return "Give an exact whole number." + long * " A formula will do, or ten figures."
    if question.kind == "choice":
        return "Answer " + " or ".join(f'"{option}"' for option in question.options) + "."
    within = Fraction(question.within)
    if question.key.tolerance is Tolerance.THREE_FIGURES:
        return f"Give a {question.kind}, to at least three significant figures."
    if within == 0:
        return f"Give an exact {question.kind}."
    return f"Give a {question.kind}, right to within {in_figures(within)}."


def right_answer(question: Question) -> str:
    """The key as a marker wants it: a short fraction beside its decimal."""
    if question.kind == "choice":
        return question.answer
    value = Fraction(question.answer)
    decimal = in_figures(value)
    if Fraction(decimal.replace(",", "")) == value or len(question.answer) > 15:
        return decimal
    return f"{question.answer} ≈ {decimal}"


def model_answer(question: Question) -> str:
    """A written question's model answer and rubric, as Markdown."""
    rubric = "".join(f"\n- {line}" for line in question.rubric)
    return f"{question.why}\n\n**One point for each:**\n{rubric}"
