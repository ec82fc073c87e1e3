"""Seeded instances of each HLO opcode and custom call that has a kernel."""

from . import contractions, elementwise, indexing, matrices, movement, reductions, sorting
from .instance import Draw, Instance, Recipe, module_of

RECIPES: dict[str, Recipe] = {
    name: recipe
    for family in (contractions, elementwise, indexing, matrices, movement, reductions, sorting)
    for name, recipe in family.RECIPES.items()
}


def instances_of(name: str, count: int, seed: int = 0) -> list[Instance]:
    return [RECIPES[name](Draw(name, number, seed)) for number in range(count)]


def corpus_text() -> str:
    """A few instances of each op as one module, for the tests that need no XLA."""
    return module_of([instance for name in sorted(RECIPES) for instance in instances_of(name, 3)])
