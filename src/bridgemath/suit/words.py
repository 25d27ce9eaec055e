"""A plan in a player's words: the tree's main line, then the departures from it that matter."""

from collections.abc import Iterable
from typing import NamedTuple

from bridgemath.cards import RANK_NAMES, SEAT_NAMES
from bridgemath.suit.game import PARTNER
from bridgemath.suit.holding import height, is_honour
from bridgemath.suit.tree import Outcome, Trick, interest

NEXT = {"N": "East", "S": "West"}
ROUNDS = ("first", "second", "third", "fourth", "fifth")
FROM_THE_TOP = "play the rest from the top"
MOST_DEPARTURES = 4


class _Departure(NamedTuple):
    round: int
    defender: str
    verb: str
    cards: str
    advice: str
    stake: int


def describe(first: Trick) -> str:
    """A few sentences. The tree holds the cases that they leave out."""
    if first.state.routine and not first.named:
        return "Play your cards from the top."
    line = _main_line(first)
    sentences = [_sequence(first)]
    cases: dict[tuple[int, str], list[_Departure]] = {}
    for number, trick in enumerate(line):
        for case in _departures(number, trick):
            cases.setdefault((case.round, case.advice), []).append(case)
    chosen = sorted(cases, key=lambda key: -sum(case.stake for case in cases[key]))
    for number, advice in (key for key in cases if key in chosen[:MOST_DEPARTURES]):
        when = f" on {_round(number)}" if len(line) > 1 else ""
        sentences.append(f"if {_condition(cases[number, advice])}{when}, {advice}")
    if any(_covers(outcome) for trick in line for outcome in trick.outcomes):
        start = "otherwise, if" if cases else "if"
        sentences.append(f"{start} second hand plays high, cover as cheaply as you can")
    if len(chosen) > MOST_DEPARTURES:
        sentences.append("rarer cases are in the tree")
    return " ".join(f"{capital(sentence)}." for sentence in sentences)


def action(trick: Trick) -> str:
    """What declarer sets out to do on one trick, such as "lead low to the jack"."""
    state, lead, aim = trick.state, RANK_NAMES[trick.lead], RANK_NAMES.get(trick.aim, "")
    low = trick.lead == state.hand(trick.seat)[0] and not is_honour(trick.lead)
    if trick.ducks and not is_honour(max(trick.lead + trick.aim, key=height)):
        return f"lead low from {SEAT_NAMES[trick.seat]}" + (" and duck" if aim else "")
    if not trick.runs and height(trick.aim) > height(trick.lead):
        if state.above(trick.aim) == state.above(trick.lead) and not low:
            return f"overtake the {lead} with the {aim}"
        return f"lead {'low' if low else f'the {lead}'} to the {aim}"
    if not state.above(trick.lead):
        verb = "cash"
    elif trick.partner and state.above(trick.partner[-1]) < state.above(trick.lead):
        verb = "run"
    else:
        verb = "lead"
    return f"{verb} the {lead}" + ("" if trick.runs else f", unblocking the {aim}")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def either(names: Iterable[str], joint: str = "or") -> str:
    """A list as it is spoken.

    >>> either(["ace", "king", "queen"])
    'ace, king or queen'
    """
    *most, last = names
    return f"{', '.join(most)} {joint} {last}" if most else last


def _round(number: int) -> str:
    return f"the {ROUNDS[number]} round" if number < len(ROUNDS) else f"round {number + 1}"


def _main_line(first: Trick) -> list[Trick]:
    line = [first]
    while _goes_on(main := line[-1].main) and main.then:
        line.append(main.then)
    return line


def _goes_on(outcome: Outcome) -> bool:
    return bool(outcome.state.goal) and not outcome.state.routine


def _sequence(first: Trick) -> str:
    """The main line from `first`, with winners gathered: "cash the ace and king, then …"."""
    line = _main_line(first)
    steps: list[str] = []
    cashed: list[str] = []
    for trick in line:
        step = action(trick)
        if step == f"cash the {RANK_NAMES[trick.lead]}":
            steps = steps[:-1] if cashed else steps
            cashed.append(RANK_NAMES[trick.lead])
            step = f"cash the {either(cashed, 'and')}"
        else:
            cashed = []
            if steps and steps[-1].startswith(step):
                step += " again"
        steps.append(step)
    if line[-1].main.state.goal:
        steps.append(FROM_THE_TOP)
    return ", then ".join(steps)


def _departures(number: int, trick: Trick) -> Iterable[_Departure]:
    """The cards from one defender that change the plan, while his partner plays low."""
    main, second, fourth = trick.main, NEXT[trick.seat], NEXT[PARTNER[trick.seat]]
    for outcome in trick.outcomes:
        alike = [other for other in trick.outcomes if other.second == outcome.second]
        if outcome.second == main.second:
            if outcome is not main and (advice := _change(outcome)):
                verb = _verb(outcome)
                yield _Departure(number, fourth, verb, outcome.fourth, advice, outcome.state.stake)
        elif outcome is min(alike, key=interest):
            advice = _change(outcome)
            if outcome.surprise or (advice and outcome.third != trick.aim):
                then = outcome.then if _goes_on(outcome) else None
                advice = _third_hand(outcome) + (f", then {_sequence(then)}" if then else "")
            if advice:
                stake = outcome.state.stake
                yield _Departure(number, second, "plays", outcome.second, advice, stake)


def _change(outcome: Outcome) -> str:
    """How to go on after `outcome`, if the main line will no longer do."""
    then = outcome.then if outcome.state.stake else None
    if then is None or not any(trick.departs for trick in _main_line(then) if trick.state.stake):
        return ""
    usual, advice = outcome.trick.main.then, _sequence(then)
    told = usual and _goes_on(outcome.trick.main) and _sequence(usual).startswith(advice)
    return "" if told else advice


def _verb(outcome: Outcome) -> str:
    if outcome.won:
        return "drops" if outcome.fourth and is_honour(outcome.fourth[0]) else "plays"
    beats = height(outcome.fourth[:1] or "2") > height(outcome.second[:1] or "2")
    return "wins with" if beats else "plays"


def _third_hand(outcome: Outcome) -> str:
    trick, name = outcome.trick, RANK_NAMES[outcome.third]
    beats = height(outcome.third) > max(map(height, outcome.second + trick.lead))
    if not beats:
        return "play low" if outcome.third == trick.partner[0] else f"unblock the {name}"
    if outcome.won and not outcome.state.above(outcome.third):
        return f"win with the {name}"
    return f"cover with the {name}" if outcome.second else f"play the {name}"


def _covers(outcome: Outcome) -> bool:
    """Whether third hand has to give up his aim and beat second hand's card."""
    trick, second = outcome.trick, outcome.second
    if not second or not outcome.third or outcome.surprise:
        return False
    before = trick.state.goal and (outcome.state.goal or outcome.won)
    aimed = max(map(height, trick.lead + trick.aim))
    return bool(before) and height(outcome.third) > height(second[0]) > aimed


def _condition(cases: list[_Departure]) -> str:
    """Such as "West shows out or East drops the queen or jack"."""
    deeds: dict[str, dict[str, str]] = {}
    for case in cases:
        verbs = deeds.setdefault(case.defender, {})
        verb = case.verb if case.cards else "shows out"
        verbs[verb] = case.cards + verbs.get(verb, "")
    told = {
        defender: either(
            f"{verb} the {either(RANK_NAMES[card] for card in cards)}" if cards else verb
            for verb, cards in verbs.items()
        )
        for defender, verbs in deeds.items()
    }
    if len(told) == 2 and told["West"] == told["East"]:
        return f"either defender {told['West']}"
    return " or ".join(f"{defender} {deed}" for defender, deed in told.items())
