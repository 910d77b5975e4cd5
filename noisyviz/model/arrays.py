"""Names for NumPy's arrays."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Integers: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.float64]
Exact: TypeAlias = NDArray[Any]  # of Python's integers, which have no limit


def as_numbers(values: object) -> NDArray[Any]:
    """An array of them. A ragged list makes none, and gives one that fails every check."""
    try:
        return np.asarray(values)
    except ValueError:
        return np.array(np.nan)
