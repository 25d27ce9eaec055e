"""The inputs that "Solve my suit" and "Play this suit" share."""

from typing import Any

from bridgemath.interactive import Choice, Number

ENTRIES = {"plenty": None} | {str(n): n for n in range(5)}


def places_and_entries(**options: Any) -> dict[str, Any]:
    """The vacant places and the entries, folded under "More"."""
    options["more"] = True
    entries = "Entries to {} (being on lead is one)"
    return {
        "west_places": Number("West's vacant places", 13, 0, 13, **options),
        "east_places": Number("East's vacant places", 13, 0, 13, **options),
        "north_entries": Choice(entries.format("North"), list(ENTRIES), **options),
        "south_entries": Choice(entries.format("South"), list(ENTRIES), **options),
    }
