"""Set deals: one deal that a link or a date gives everyone alike."""
