"""A job for test_workers.py. It is here so that a worker need not import pytest to do it."""

import os

from sparrow.server.workers.parcels import compiled


def whereabouts(rules):
    return os.getpid(), compiled.cache_info().misses
