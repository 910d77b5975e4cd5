"""A bit sent n times down a channel that flips each copy with chance p."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, comb, exp, log1p

import numpy as np

from noisyviz.model.arrays import Integers
from noisyviz.model.errors import InputError, whole_number
from noisyviz.model.estimate import Estimate, mean_of
from noisyviz.model.inference.ties import is_too_close
from noisyviz.model.lecture.rule import Factor, trials
from noisyviz.model.noise import HALF, Noise, exact_noise, r_of

MOST_COPIES = 10**12
LEAST_ERROR = 1e-300
MOST_SUMMED = 30
# Even steps in log x, each with its weight under the density 1/(1 + x²).
_X = np.exp(np.arange(-40, 40, 1 / 8))
_X_SQUARED, _X_WEIGHTS = _X**2, _X / (1 + _X**2)


def bit_factors(received: str, prior_of_1: Fraction, noises: Sequence[Fraction]) -> list[Factor]:
    """For a sent 0 and a sent 1: the prior, then the likelihood, with a case for each noise."""
    return [Factor([1 - prior_of_1, prior_of_1]), *trials([noises], *wrong_and_right(received))]


def wrong_and_right(received: str) -> tuple[Integers, Integers]:
    """How many copies are so, if a 0 was sent and if a 1 was."""
    wrong = np.array([received.count("1"), received.count("0")])
    return wrong, wrong[::-1]


def likelihood_ratio(received: str, p: Fraction) -> Fraction:
    """For a sent 1 against a sent 0. Each 1 multiplies it by r, and each 0 divides it by r."""
    return r_of(p) ** (received.count("1") - received.count("0"))


def majority_error(n: int, p: Noise) -> float:
    """The chance that the majority of n copies is wrong. A tie is wrong half the time.

    >>> round(majority_error(n=3, p=0.1), 12)
    0.028
    """
    # An even n does no better than n − 1.
    odd = (whole_number(n, "The number of copies", 1, MOST_COPIES) - 1) | 1
    return _tail(odd, float(exact_noise(p)))


def _tail(n: int, p: float) -> float:
    """The chance that most of an odd number of copies flip."""
    if n < MOST_SUMMED:
        return float(_tail_by_sum(n, p))
    return _tail_by_integral(n, p) if p <= 0.5 else 1 - _tail_by_integral(n, 1 - p)


def _tail_by_sum(n: int, p: Noise) -> Noise:
    return sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in range((n + 1) // 2, n + 1))


def _tail_by_integral(n: int, p: float) -> float:
    """As quick for any n. With k = (n + 1)/2 and d = 1 − 2p, the tail up to p = 1/2 is

    (1 − d²)^k / π × the integral of (1 + d²x²)^−k / (1 + x²) over x > 0.
    """
    k, d_squared = (n + 1) / 2, (1 - 2 * p) ** 2
    # Written so that it is accurate both for a tiny p and beside 1/2.
    scale = exp(-k * log1p(d_squared / (4 * p * (1 - p)))) if p else 0
    with np.errstate(under="ignore"):
        terms = np.exp(-k * np.log1p(d_squared * _X_SQUARED)) * _X_WEIGHTS
    return scale * float(terms.sum() / _X_WEIGHTS.sum()) / 2


def repetitions_needed(p: Noise, error: Noise) -> int:
    """The fewest copies whose majority is wrong with at most this chance.

    >>> repetitions_needed(p=0.3, error=0.01)
    31
    """
    noise, target = _checked_goal(p, error)

    def is_enough(n: int) -> bool:
        found = _tail(n, float(noise))
        if n < 1000 and is_too_close(found - target, target):
            return _tail_by_sum(n, noise) <= target
        return found <= target

    # Both stay odd. `bisect` cannot count this far on a 32-bit machine.
    too_few, enough = -1, 1
    while not is_enough(enough):
        if enough == MOST_COPIES - 1:
            raise InputError(f"That takes over {MOST_COPIES:,} copies. Move p further from 1/2.")
        too_few, enough = enough, min(2 * enough + 1, MOST_COPIES - 1)
    while enough - too_few > 2:
        middle = (too_few + enough) // 2 | 1
        too_few, enough = (too_few, middle) if is_enough(middle) else (middle, enough)
    return enough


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


def struck(count: int, p: float, seed: int) -> Integers:
    """A 1 for each bit that flips. More bits leave the earlier ones as they were."""
    return (np.random.Generator(np.random.PCG64(seed)).random(count) < p).astype(int)


def simulated_error(n: int, p: float, messages: int, seed: int) -> Estimate:
    """A copy flips if its uniform draw is below p, so the middle one of n draws decides the vote.

    That one follows a beta law. NumPy's binomial would do, but its versions draw differently.
    """
    random = np.random.default_rng([seed, n])
    middle = (n + 1 + random.integers(2, size=messages)) // 2  # An even n has two: toss a coin.
    return mean_of([(random.beta(middle, n + 1 - middle) < p).astype(float)])
