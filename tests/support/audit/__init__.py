"""An audit of the coach: it plays deals, and checks all that the coach states in them.

Distances are held to the plain search, values to the scorer, unseen tiles to the deal's hidden
tiles, and payouts to the win played on a copy of the deal.
"""

from tests.support.audit.play import Rates, audit_deal
from tests.support.audit.report import Report

__all__ = ["Rates", "Report", "audit_deal"]
