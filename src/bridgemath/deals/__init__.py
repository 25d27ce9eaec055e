"""Deal files: reading PBN, BBO's LIN and Handviewer links, and writing PBN."""

from bridgemath.deals.reading import DealFile, DealWarning, read_deal_file, read_deals
from bridgemath.deals.writing import to_pbn, write_deals

__all__ = ["DealFile", "DealWarning", "read_deal_file", "read_deals", "to_pbn", "write_deals"]
