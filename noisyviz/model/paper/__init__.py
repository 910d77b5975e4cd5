"""Fischer and Paleologou's theorems and algorithms, on complete binary trees, in fractions."""
