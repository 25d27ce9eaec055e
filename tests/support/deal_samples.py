"""Three deals, in PBN and in LIN, for the tests of deal files."""

from bridgemath.deals import read_deal_file

ONE = "N:53.92.K42.KT5432 QT2.KT876.AQ986. A9876.A43.T53.J8 KJ4.QJ5.J7.AQ976"
TWO = "N:.AT432.AQJ87.T32 AQ94.QJ85.T3.754 JT86.K6.96.AKQJ9 K7532.97.K542.86"
THREE = "N:K.KJT986.4.KQ954 J85.5.AKQ87.A732 AQ764.3.T9532.J6 T932.AQ742.J6.T8"
ONE_LIN = "3S6789AH34AD35TC8J,S4JKH5JQD7JC679QA,S35H29D24KC2345TK,"
TWO_LIN = "4S68TJH6KD69C9JQKA,S2357KH79D245KC68,SH234TAD78JQAC23T,S49QAH58JQD3TC457"


def game(board, deal):
    return f'[Board "{board}"]\n[Deal "{deal}"]\n\n'


def read(source, warning=""):
    """The deals as text. There must be no warning, or one that contains `warning`."""
    found = read_deal_file(source)
    assert warning in found.warning if warning else not found.warning, found.warning
    return [str(deal) for deal in found.deals]
