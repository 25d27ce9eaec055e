"""Homework 8: Suit combinations"""

from bridgemath.classroom import Count, Number, Probability, Written, problem

ROOM = "West has {} vacant places and East {}."


def unequal_room(random):
    """West's and East's vacant places."""
    return tuple(random.sample(range(7, 14), 2))


def spots(random):
    """The cards from the nine down, in a random order."""
    return random.sample("98765432", 8)


def holding(cards):
    return "".join(sorted(cards, key="AKQJT98765432".index)).replace("T", "10")


@problem(points=1, parcels=range(8, 22), fixed=[2, 3, 4], least=[2, 3])
def two_vans(parcels, fixed, least):
    free = parcels - fixed
    few = " - ".join(f"bm.choose({free}, {size})" for size in range(least))
    return Count(
        f"Each of {parcels} different parcels goes in the red van or the blue van. A certain "
        f"{fixed} of them must go in the red one, and the blue van does not set out with fewer "
        f"than {least}. In how many ways can the parcels be shared so that both vans set out?",
        f"2**{free} - {few}",
        "Each free parcel doubles the layouts. Take away those that leave the blue van short.",
    )


@problem(points=1, room=unequal_room, cards=spots, west=[1, 2], east=[3, 4])
def one_layout(room, cards, west, east):
    return Probability(
        f"{ROOM.format(*room)} What is the chance that the missing hearts lie exactly like this: "
        f"West ♥{holding(['K', *cards[:west]])}, East ♥{holding(cards[-east:])}?",
        f"bm.layout_probability({west + 1}, {east}, {room})",
        "Put the named cards into vacant places one at a time, and multiply the chances.",
    )


@problem(points=2, room=unequal_room, cards=spots, small=[4, 5])
def what_x_stands_for(room, cards, small):
    return Probability(
        f"You miss ♣{holding(['Q', *cards[:small]])}. {ROOM.format(*room)} What is the chance "
        "that West holds Qxx, where each x is any of the small cards?",
        f"bm.choose({small}, 2) * bm.layout_probability(3, {small - 2}, {room})",
        "Qxx stands for one layout for each pair of small cards, and these are equally likely.",
    )


@problem(points=2, room=unequal_room, cards=spots)
def playing_for_the_drop(room, cards):
    return Probability(
        f"North holds ♠{holding(['A', 'K', 'J', *cards[:2]])} and South "
        f"♠{holding(['T', *cards[2:4]])}. {ROOM.format(*room)} You cash the ace and the king. "
        "What is the chance that the queen falls?",
        f"room = {room}\n"
        "alone = bm.layout_probability(1, 4, room) + bm.layout_probability(4, 1, room)\n"
        "doubleton = bm.layout_probability(2, 3, room) + bm.layout_probability(3, 2, room)\n"
        "alone + 4 * doubleton",
        "Five cards are missing. The queen falls if it is alone, or has one of the four small "
        "cards beside it, on either side.",
    )


@problem(points=2, room=unequal_room, cards=spots, small=[3, 4])
def a_plan_as_a_set(room, cards, small):
    return Probability(
        f"You miss ♦{holding(['K', *cards[:small]])}. {ROOM.format(*room)} Your plan wins when "
        "West holds K, Kx or Kxx, and in no other layout. What is its chance?",
        f"sum(bm.choose({small}, x) * bm.layout_probability(1 + x, {small} - x, {room}) "
        "for x in range(3))",
        "A plan's chance is the sum of the chances of the layouts that it wins.",
    )


@problem(
    points=2, room=lambda random: (random.randint(6, 9), random.randint(11, 13)), small=[4, 5, 6]
)
def comparing_two_plans(room, small):
    return Number(
        f"You miss the queen and {small} small cards. {ROOM.format(*room)} Two plans differ only "
        "in these layouts: plan A alone wins when West holds Qx, and plan B alone wins when East "
        "holds Qx. What is plan A's chance minus plan B's?",
        f"{small} * (bm.layout_probability(2, {small - 1}, {room}) "
        f"- bm.layout_probability({small - 1}, 2, {room}))",
        "The layouts that both win, or both lose, cancel. Only the two kinds of doubleton count.",
    )


@problem(missing=[4, 5, 6])
def why_not_count_layouts(missing):
    return Written(
        f"With {missing} cards missing, two plans each win in {2**missing // 2} of the "
        f"{2**missing} layouts. A friend concludes that they are equally good. Explain why they "
        "need not be, and how you would decide between them with the least work.",
        [
            "Says that layouts are not equally likely.",
            "Says that one layout is likelier the more even its split, and gives a reason.",
            "Compares only the layouts in which the plans differ, by their chances.",
        ],
        "A layout with an even split leaves more ways to fill the two hands than a lopsided one, "
        "so it is likelier. Strike out the layouts where the plans agree, and add up the chances "
        "of those that each wins alone.",
    )
