"""FLINT's exact numbers and polynomials, imported when one is first used.

In a browser FLINT is a 7 MB download, which only pages that show exact flips should wait for.
"""

from typing import TYPE_CHECKING

__all__ = ["fmpq", "fmpq_poly", "fmpz_poly"]

if TYPE_CHECKING:
    from flint import fmpq, fmpq_poly, fmpz_poly
else:

    def __getattr__(name: str) -> type:
        if name not in __all__:
            raise AttributeError(name)
        import flint

        return globals().setdefault(name, getattr(flint, name))
