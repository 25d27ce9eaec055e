"""The forecast's constants, fitted again from the fitting deals."""

import numpy as np
import pytest

from bridgemath.auction import FITTING_DEALS, forecast, tournament
from bridgemath.auction.bidding import BIDS
from bridgemath.auction.solved import boards, hands_of
from bridgemath.auction.strategies import attacking

SUIT = {suit: place for place, suit in enumerate("SHDC")}


def fit(rows):
    """The least-squares weights that predict the last column from the others."""
    table = np.array(rows, float)
    return list(np.linalg.lstsq(table[:, :-1], table[:, -1])[0])


def test_the_lines_and_their_spreads():
    no_trump, suits, errors = [], [], {True: [], False: []}
    for board in boards(FITTING_DEALS):
        points, shape, dummy = board.hand.hcp, board.hand.shape, board.dummy
        no_trump.append([1, points + dummy.hcp, board.tricks("NT")])
        longest = [suit for suit in SUIT if shape[SUIT[suit]] == max(shape)]
        for suit in longest:
            trumps = max(shape) + dummy.shape[SUIT[suit]]
            suits.append([1, points + dummy.hcp, trumps, board.tricks(suit)])
        for strain in ("NT", *longest):
            guess = forecast.own_tricks(points, shape, strain, [])
            errors[strain == "NT"].append(board.tricks(strain) - guess)
    assert fit(no_trump) == pytest.approx(forecast.NO_TRUMP_LINE, rel=0.005)
    assert fit(suits) == pytest.approx(forecast.SUIT_LINE, rel=0.005)
    assert np.std(errors[True]) == pytest.approx(forecast.NO_TRUMP_SPREAD, abs=0.05)
    assert np.std(errors[False]) == pytest.approx(forecast.SUIT_SPREAD, abs=0.05)


def test_what_the_calls_say():
    dummy_points, dummy_length, no_trump_points, suit_points, trumps = [], [], [], [], []
    results = tournament([attacking] * 3, FITTING_DEALS)
    for number, (auction,) in zip(FITTING_DEALS, results.auctions, strict=True):
        *hands, dummy = hands_of(number)
        for player in (1, 2):
            heard, mine = auction.calls[:player], hands[player]
            passes = heard.count("pass")
            dummy_points.append([passes, player - passes, dummy.hcp - (40 - mine.hcp) / 3])
            for place in (SUIT[call[1:]] for call in heard if call[1:] in SUIT):
                dummy_length.append(dummy.shape[place] - (13 - mine.shape[place]) / 3)
        for turn, call in enumerate(auction.calls):
            if call in BIDS:
                bidder, mine = hands[turn % 3], hands[(turn + 1) % 3]
                extra = bidder.hcp + dummy.hcp - (40 - mine.hcp) * 2 / 3
                (suit_points if call[1:] in SUIT else no_trump_points).append(extra)
                if (place := SUIT.get(call[1:])) is not None:
                    held = bidder.shape[place] + dummy.shape[place]
                    trumps.append(held - (13 - mine.shape[place]) * 2 / 3)
    found = [
        *fit(dummy_points),
        *map(np.mean, (dummy_length, no_trump_points, suit_points, trumps)),
    ]
    used = [
        forecast.DUMMY_POINTS_AFTER_PASS,
        forecast.DUMMY_POINTS_AFTER_BID,
        forecast.DUMMY_LENGTH_IN_BID_SUIT,
        forecast.NO_TRUMP_BIDDERS_EXTRA_POINTS,
        forecast.SUIT_BIDDERS_EXTRA_POINTS,
        forecast.SUIT_BIDDERS_EXTRA_TRUMPS,
    ]
    assert found == pytest.approx(used, abs=0.1)
