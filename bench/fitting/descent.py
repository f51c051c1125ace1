"""Gradient descent, by autograd's slopes and its Adam."""

from autograd import grad
from autograd.misc.optimizers import adam


def descend(loss, weights, batches, rate):
    """One step for each batch, which holds the loss's further arguments."""
    slope = grad(loss)
    return adam(
        lambda now, step: slope(now, *batches[step]),
        weights,
        num_iters=len(batches),
        step_size=rate,
        b2=0.99,
        eps=1e-6,
    )
