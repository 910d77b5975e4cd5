"""Where the lead changes hands as one chance x goes from 0 to 1.

Each hypothesis weighs a constant × x^a (1 − x)^b, and there are only two pairs (a, b): one
for the hypothesis that x belongs to, and one for all its rivals.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import exp, inf, isclose, log, log1p

import numpy as np

from noisyviz.model.arrays import Integers
from noisyviz.model.lecture.rule import Factor, leaders, log_product, trials

# In log odds: from 10⁻³⁰ to as near 1 as a float can usefully come.
LOWEST, HIGHEST = -69.0, 25.0
LARGEST_DENOMINATOR = 10**7


def crossings(
    constant: Sequence[Factor],
    own: int,
    a: Integers,
    b: Integers,
    now: Fraction,
    is_odds: bool = False,
) -> dict[Fraction, tuple[int, ...]]:
    """Each x at which `own` ties with its best rivals, and all who tie there.

    A tie that is no simple fraction has a float to stand for it: `now`, if that is as near.
    With `is_odds`, `now` and the results are not x but x/(1 − x).
    """
    is_rival = np.arange(len(a)) != own
    rivalry = [*constant, Factor(is_rival.astype(int))]
    own_log, rival_log = log_product(constant)[own, 0], log_product(rivalry).max()
    if -inf in (own_log, rival_log):
        return {}
    (rivals,) = leaders(rivalry)
    tied = tuple(sorted((own, *rivals)))
    up, down = int(a[own] - a[rivals[0]]), int(b[own] - b[rivals[0]])

    def lead(log_odds: float) -> float:
        logs = -log1p(exp(-log_odds)), -log1p(exp(log_odds))
        return float(own_log - rival_log + up * logs[0] + down * logs[1])

    def is_tie(value: Fraction) -> bool:
        x = value / (1 + value) if is_odds else value
        return 0 < x < 1 and leaders([*constant, *trials([x], a, b)]) == [tied]

    ends = [LOWEST, HIGHEST]
    if up * down > 0:  # The lead rises to a peak and falls again.
        if is_tie(peak := Fraction(up, up + down)):
            return {peak: tied}
        ends.insert(1, log(up / down))
    found = {}
    for low, high in pairwise(ends):
        if (up or down) and (lead(low) > 0) != (is_ahead := lead(high) > 0):
            for _ in range(80):
                middle = (low + high) / 2
                low, high = (low, middle) if (lead(middle) > 0) == is_ahead else (middle, high)
            rough = exp(low) if is_odds else 1 / (1 + exp(-low))
            simple = Fraction(rough).limit_denominator(LARGEST_DENOMINATOR)
            stand_in = now if isclose(now, rough, rel_tol=1e-13) else Fraction(repr(rough))
            found[simple if is_tie(simple) else stand_in] = tied
    return found
