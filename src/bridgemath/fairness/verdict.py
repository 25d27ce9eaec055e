"""All three tests together, and what they mean in plain words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from bridgemath.cards import Deal
from bridgemath.fairness.comparison import Comparison, compare_distinct, distinct, show_p
from bridgemath.fairness.features import FEATURES, covariance
from bridgemath.markup import Html, details, join, paragraph, percent, table, tag
from bridgemath.probability import BALANCED, pattern_probability

LEVEL = 0.05
"""How often the whole report may accuse fair deals. The tests share it equally."""

_FAIR_SHARE = sum(map(pattern_probability, BALANCED), Fraction())
_CAPTIONS = {
    "patterns": "The pattern of every hand.",
    "points": "The high-card points of every hand.",
    "splits": "How the opponents' cards break in each side's longest suit. Even is as even as can "
    "be (3–2, 2–2), uneven is one card off (4–1, 3–1), and bad is worse.",
}


@dataclass(frozen=True, repr=False)
class Report:
    """The tests of patterns, points and splits on a set of deals."""

    deals: int
    """How many different deals were tested."""
    repeats: int
    """How many more were copies of those."""
    comparisons: tuple[Comparison, ...]
    balanced: Fraction
    """The share of the hands that are 4-3-3-3, 4-4-3-2 or 5-3-3-2."""

    @property
    def failed(self) -> tuple[str, ...]:
        """The features that are too far from the odds to put down to luck."""
        limit = LEVEL / len(self.comparisons)
        return tuple(test.feature for test in self.comparisons if test.p_value < limit)

    @property
    def margin(self) -> float:
        """The balanced share of 19 fair files in 20 lies this close to its exact value."""
        [[variance]] = covariance("patterns", (BALANCED,))
        return 1.96 * sqrt(variance / self.deals) / 4

    @property
    def verdict(self) -> str:
        if not self.failed:
            return "No sign of unfair dealing."
        *others, last = self.failed
        which = f"{', '.join(others)} and {last}" if others else last
        return f"These deals do not look fair: their {which} are too far from the odds."

    def _shape_in_words(self) -> str:
        low, high = (percent(_FAIR_SHARE + side * self.margin, 1) for side in (-1, 1))
        facts = (
            f"{percent(self.balanced, 1)} of the hands are balanced. Fair dealing gives "
            f"{percent(_FAIR_SHARE, 1)} in the long run, and from {low} to {high} in 19 out of 20 "
            f"files of {self.deals:,} deals."
        )
        if not self.failed:
            return f"{facts} A bias much smaller than that range would probably be missed."
        if abs(self.balanced - _FAIR_SHARE) <= self.margin:
            return facts
        if self.balanced > _FAIR_SHARE:
            return f"{facts} These hands are too flat, as happens after too little shuffling."
        return f"{facts} These hands are too wild, as happens when deals are picked for interest."

    def _caution(self) -> str:
        if self.failed:
            return (
                "At most about one fair file in 20 gets this verdict by bad luck. It does not say "
                "why the deals are unusual: test a fresh file before you blame anyone."
            )
        return "The patterns, points and splits are all within the reach of ordinary luck."

    def html(self) -> Html:
        """The report as a reader sees it."""
        rows = [
            [test.feature, show_p(test.p_value), "fails" if failed else "passes"]
            for test in self.comparisons
            for failed in [test.feature in self.failed]
        ]
        copies = (
            f"Repeats of an earlier deal, counted once: {self.repeats:,}. Fair dealing practically "
            "never repeats itself, so these were copied or dealt again from a used set."
        )
        note = (
            "A p-value is how often fair deals stray at least this far from the odds. "
            f"A test fails below {LEVEL / len(rows):.3f}, which is 5% shared among the three."
        )
        return join(
            paragraph(tag("strong", self.verdict), " ", self._caution()),
            paragraph(self._shape_in_words()),
            paragraph(copies) if self.repeats else None,
            table(["Test", "p-value", "Result"], rows),
            paragraph(note),
            (
                details(
                    f"The {test.feature}, observed and expected",
                    paragraph(_CAPTIONS[test.feature]),
                    test.chart(),
                    details("The counts", test.table()),
                    open=test.feature == "patterns" or test.feature in self.failed,
                )
                for test in self.comparisons
            ),
        )

    def __repr__(self) -> str:
        p_values = ", ".join(f"{t.feature} {show_p(t.p_value)}" for t in self.comparisons)
        return f"{self.verdict} ({self.deals:,} deals; p-values: {p_values})"

    def _repr_html_(self) -> str:
        return self.html()


def report(deals: Iterable[Deal]) -> Report:
    """Test the patterns, points and splits of at least ten different deals."""
    given = list(deals) if isinstance(deals, Iterator) else deals
    different = distinct(given)
    tests = tuple(compare_distinct(different, feature) for feature in FEATURES.values())
    patterns = (each for deal in different for each in FEATURES["patterns"].observe(deal))
    balanced = Fraction(sum(each in BALANCED for each in patterns), 4 * len(different))
    return Report(len(different), sum(1 for _ in given) - len(different), tests, balanced)
