"""A bit sent n times down a channel that flips each copy with chance p.

SciPy is imported where it is used, because it would triple the time to import the library.
"""

from bisect import bisect_left
from fractions import Fraction
from math import ceil, comb

import numpy as np

from noisyviz.model.arrays import Floats, Integers
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.estimate import Estimate, mean_of
from noisyviz.model.inference.noise_likelihood import log_likelihood
from noisyviz.model.inference.ties import is_too_close
from noisyviz.model.noise import HALF, Noise, exact_noise, r_of
from noisyviz.model.trees.weights import Weights

MOST_COPIES = 10**12
LEAST_ERROR = 1e-300


def bit_weights(received: str, prior_of_1: Fraction) -> list[Weights]:
    """The weights of a sent 0 and a sent 1, as on a tree: prior × r^(copies that agree)."""
    return [{received.count("0"): 1 - prior_of_1}, {received.count("1"): prior_of_1}]


def bit_log_likelihoods(received: str, noises: Floats) -> Floats:
    """A row for a sent 0 and one for a sent 1, and a column for each noise."""
    wrong = np.array([[received.count("1")], [received.count("0")]])
    return log_likelihood(noises, wrong, len(received) - wrong)


def likelihood_ratio(received: str, p: Fraction) -> Fraction:
    """For a sent 1 against a sent 0. Each 1 multiplies it by r, and each 0 divides it by r."""
    return r_of(p) ** (received.count("1") - received.count("0"))


def majority_error(n: int, p: Noise) -> float:
    """The chance that the majority of n copies is wrong. A tie is wrong half the time.

    >>> round(majority_error(n=3, p=0.1), 12)
    0.028
    """
    from scipy.special import betainc

    # A binomial tail. An even n does no better than n − 1.
    needed_to_mislead = (whole_number(n, "The number of copies", 1, MOST_COPIES) + 1) // 2
    return float(betainc(needed_to_mislead, needed_to_mislead, float(exact_noise(p))))


def repetitions_needed(p: Noise, error: Noise) -> int:
    """The fewest copies whose majority is wrong with at most this chance.

    >>> repetitions_needed(p=0.3, error=0.01)
    31
    """
    noise, target = _checked_goal(p, error)

    def is_enough(n: int) -> bool:
        found = majority_error(n, noise)
        if n < 1000 and is_too_close(found - target, target):
            tail = range((n + 1) // 2, n + 1)
            return sum(comb(n, k) * noise**k * (1 - noise) ** (n - k) for k in tail) <= target
        return found <= target

    odd = range(1, MOST_COPIES, 2)
    first = bisect_left(odd, True, key=is_enough)
    if first == len(odd):
        raise InputError(f"That takes over {MOST_COPIES:,} copies. Move p further from 1/2.")
    return odd[first]


def chebyshev_bound(n: int, p: Fraction) -> Fraction:
    return p * (1 - p) / (n * (HALF - p) ** 2)


def repetitions_by_chebyshev(p: Noise, error: Noise) -> int:
    noise, target = _checked_goal(p, error)
    return max(1, ceil(chebyshev_bound(1, noise) / target))


def _checked_goal(p: Noise, error: Noise) -> tuple[Fraction, Fraction]:
    noise, target = exact_noise(p), exact_noise(error, "The error")
    if noise >= HALF:
        raise InputError(
            "At p = 1/2 the copies are coin tosses, and past it they mislead, so no number of "
            "them helps the majority. Use a p below 1/2."
        )
    if float(target) < LEAST_ERROR:
        raise InputError(f"The error must be at least {LEAST_ERROR}.")
    return noise, target


def send(bits: Integers, n: int, p: float, seed: int) -> tuple[Integers, Integers]:
    """The copies that arrive, a row for each, and their majority, with a coin for ties."""
    random = np.random.Generator(np.random.PCG64(seed))
    coins = random.random(len(bits)) < 0.5
    copies = bits ^ (random.random((n, len(bits))) < p)
    return copies, (2 * copies.sum(axis=0) + coins > n).astype(bits.dtype)


def simulated_error(n: int, p: float, messages: int, seed: int) -> Estimate:
    flipped = np.random.default_rng([seed, n]).binomial(n, p, messages)
    return mean_of([(np.sign(2 * flipped - n) + 1) / 2])
