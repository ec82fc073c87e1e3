"""Prints corpus/hlo_kernels/instances.txt."""

from . import corpus_text

print(corpus_text(), end="")
