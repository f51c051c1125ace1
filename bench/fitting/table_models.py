"""Small models of an Australian table: the wall's tiles, the others' waits and drawn deals."""

from itertools import chain

import autograd.numpy as np
import numpy

from bench.fitting.descent import descend

RATES = (0.1, 0.03, 0.003)


def logistic_loss(weights, rows, happened):
    logits = np.dot(rows, weights)
    return np.sum(np.logaddexp(0, logits) - logits * happened) + np.sum(weights**2)


def supply_loss(weights, features, unseen, in_wall):
    logits = np.dot(features, weights)
    total = np.sum(unseen * np.exp(logits), axis=1)
    surprise = np.sum(in_wall.sum(axis=1) * np.log(total)) - np.sum(in_wall * logits)
    return surprise + np.sum(weights**2)


def fit(peeked, steps):
    """From what `notes.peek` gave for each deal."""
    found, losses = {}, {"DRAW": logistic_loss, "SUPPLY": supply_loss, "RISK": logistic_loss}
    for (name, loss), cases in zip(losses.items(), zip(*peeked, strict=True), strict=True):
        columns = [numpy.array(column, float) for column in zip(*chain(*cases), strict=True)]
        found[name] = np.zeros(columns[0].shape[-1])
        for rate in RATES:
            found[name] = descend(loss, found[name], [columns] * steps, rate)
    return found
