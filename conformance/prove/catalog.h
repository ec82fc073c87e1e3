#pragma once

#include "conformance/prove/matching.h"
#include "reference/symbolic/symbolic_tensor.h"

#include <set>

namespace shardcheck::proving {

/// Gives each step of the first program a symbol, and finds these steps again in the second. So a
/// term stays as small as one op, however long the program is.
class Catalog {
public:
  Catalog(TermPool &pool, Solver &solver) : pool(pool), solver(solver) {}

  /// These two take a function or a fold, for a tensor of a shape, and give an equal term that
  /// reads a symbol instead. `find` gives null if the first program takes no such step.
  Term define(Term computation, ShapeRef shape, mlir::Operation *op);
  /// The terms need be equal only where `given` holds.
  Term find(Term computation, ShapeRef shape, Term given);
  /// The op of the second program that `find` is asked about. Its placement may guide a guess.
  void setLocalOp(mlir::Operation *op) { localOp = op; }

  /// The steps that do the same with the same tensors, or with some of them.
  std::vector<const KnownStep *> stepsLike(Term computation) const;

private:
  /// Lists steps by what they do and by the latest symbol that they read.
  class Shelf {
  public:
    const KnownStep &add(KnownStep step);
    std::vector<const KnownStep *> like(Term computation, bool readsAll) const;

  private:
    std::deque<std::pair<KnownStep, llvm::SmallVector<uint32_t, 2>>> steps;
    llvm::DenseMap<std::pair<int64_t, uint32_t>, llvm::SmallVector<size_t, 1>> positions;
  };

  Term findEvident(Term computation, ShapeRef shape) const;
  Term findWithSolver(Term computation, ShapeRef shape, Term given);
  Term findNested(Term fold, ShapeRef shape, Term given);
  /// Minus a term, found as a step of its own: the first program may subtract the other way round.
  Term findOpposite(Term term, ShapeRef shape, Term given);
  Term withPartsFound(Term term, Term given);
  Term newSymbolFor(Term computation, ShapeRef shape, mlir::Operation *op);

  TermPool &pool;
  Solver &solver;
  mlir::Operation *localOp = nullptr;
  /// One for each symbol. They read no table, and hold at any index, even outside their shape.
  Shelf definitions;
  /// All steps, as their ops take them.
  Shelf steps;
  llvm::DenseMap<Term, Term> defined;
  std::set<std::pair<uint32_t, Shape>> listed;
  llvm::DenseMap<std::pair<Term, Term>, Term> found;
  llvm::DenseMap<std::pair<Term, Term>, Term> partsFound;
};

} // namespace shardcheck::proving
