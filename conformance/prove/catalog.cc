#include "conformance/prove/catalog.h"

#include "frontends/front_end.h"

namespace shardcheck::proving {
namespace {

/// In ascending order. A partitioner may fold or cut up a constant, so those are left out.
llvm::SmallVector<uint32_t, 2> symbolsReadBy(Term term) {
  llvm::SmallVector<uint32_t, 2> symbols;
  visitParts(term, [&](Term part) {
    if (const Symbol *symbol = part->symbol;
        symbol && symbol->role != Symbol::Role::Constant && symbol->role != Symbol::Role::Unknown)
      symbols.push_back(symbol->id);
    return part->readsData;
  });
  llvm::sort(symbols);
  symbols.erase(llvm::unique(symbols), symbols.end());
  return symbols;
}

int64_t headOf(Term computation) {
  return computation->function ? int64_t{computation->function->id}
                               : -static_cast<int64_t>(computation->number);
}

DType dtypeOfComputation(Term computation) {
  return computation->function ? computation->function->dtype : computation->dtype;
}

std::optional<Terms> noLikelyIndex() { return std::nullopt; }

Placement placementOfResult(mlir::Operation *op) {
  return op && op->getNumResults() > 0 ? frontEndOf(op).placementOf(op->getResult(0)) : Placement();
}

Term valueAt(const KnownStep &step, Index index) {
  return Substitution(step.value->pool->axes(step.shape), index)(step.value);
}

Term evidentValue(const KnownStep &definition, Term computation, ShapeRef shape) {
  Term value = nullptr;
  tryMatches(definition, computation, shape, noLikelyIndex, [&](const Match &match) {
    if (llvm::all_of(match.claims, std::mem_fn(&Claim::isEvident)))
      value = valueAt(definition, match.index);
    return value != nullptr;
  });
  return value;
}

/// A wrong guess that lies mostly outside could be proved, and would be of no use.
bool coversStep(const KnownStep &step, Index index) {
  return llvm::all_of(llvm::seq(index.size()), [&](size_t axis) {
    return (step.computation->variables >> axis & 1) == 0 ||
           (index[axis]->low <= 0 && index[axis]->high >= step.shape[axis] - 1);
  });
}

} // namespace

const KnownStep &Catalog::Shelf::add(KnownStep step) {
  llvm::SmallVector<uint32_t, 2> symbols = symbolsReadBy(step.computation);
  positions[{headOf(step.computation), symbols.empty() ? 0 : symbols.back()}].push_back(
      steps.size());
  return steps.emplace_back(std::move(step), std::move(symbols)).first;
}

std::vector<const KnownStep *> Catalog::Shelf::like(Term computation, bool readsAll) const {
  llvm::SmallVector<uint32_t, 2> symbols = symbolsReadBy(computation);
  std::vector<const KnownStep *> alike;
  const uint32_t none = 0;
  llvm::ArrayRef<uint32_t> latest = symbols.empty() ? llvm::ArrayRef(none) : symbols;
  for (uint32_t symbol : llvm::reverse(readsAll ? latest.take_back() : latest))
    if (auto row = positions.find({headOf(computation), symbol}); row != positions.end())
      for (size_t position : row->second)
        if (const auto &[step, read] = steps[position];
            readsAll ? read == symbols : std::ranges::includes(symbols, read))
          alike.push_back(&step);
  return alike;
}

std::vector<const KnownStep *> Catalog::stepsLike(Term computation) const {
  return steps.like(computation, /*readsAll=*/false);
}

Term Catalog::findEvident(Term computation, ShapeRef shape) const {
  for (const KnownStep *definition : definitions.like(computation, /*readsAll=*/true))
    if (Term value = evidentValue(*definition, computation, shape))
      return value;
  return nullptr;
}

Term Catalog::newSymbolFor(Term computation, ShapeRef shape, mlir::Operation *op) {
  // In a manual region a step reads tables. Each becomes one more axis of the symbol.
  Terms tables = tablesOf(computation);
  Shape sizes(shape);
  llvm::append_range(sizes, llvm::map_range(tables, sizeOf));
  Terms axes = pool.axes(sizes);
  Term general = withTables(computation, [&](Term table) {
    return axes[shape.size() + (llvm::find(tables, table) - tables.begin())];
  });
  if (general->kind != computation->kind || general->function != computation->function)
    throw Unsupported("the op is another one on each device");
  Terms used(llvm::make_filter_range(
      axes, [&](Term axis) { return (axis->variables & general->variables) != 0; }));
  const Symbol *symbol =
      pool.symbol(Symbol::Role::Result, opName(op), dtypeOfComputation(computation));
  const KnownStep &definition = definitions.add({general, sizes, pool.read(symbol, used), op});
  // Where several indices give the same, as in a function of `i - j`, both programs must pick one.
  if (Term value = evidentValue(definition, computation, shape))
    return value;
  llvm::copy(tables, axes.begin() + shape.size());
  return valueAt(definition, axes);
}

Term Catalog::define(Term computation, ShapeRef shape, mlir::Operation *op) {
  Term value = defined.lookup(computation);
  if (!value)
    value = findEvident(computation, shape);
  if (!value)
    value = newSymbolFor(computation, shape, op);
  defined[computation] = value;
  if (listed.emplace(computation->id, Shape(shape)).second)
    steps.add({computation, Shape(shape), value, op});
  return value;
}

Term Catalog::findWithSolver(Term computation, ShapeRef shape, Term given) {
  for (const KnownStep *step : stepsLike(computation)) {
    if (step->computation->computations != computation->computations)
      continue;
    auto likelyIndex = [&] {
      Placement placement = placementOfResult(step->op);
      return indexInWhole(pool, placement.isEmpty() ? placementOfResult(localOp) : placement,
                          step->shape, shape);
    };
    Term value = nullptr;
    bool isFound = tryMatches(*step, computation, shape, likelyIndex, [&](const Match &match) {
      Term isThere = isInside(pool, match.index, step->shape);
      if ((!isThere->isConstant(1) && !coversStep(*step, match.index)) ||
          !llvm::all_of(match.claims, [&](const Claim &claim) {
            return solver.proves(
                {allOf(pool, {given, isThere, claim.given}), claim.actual, claim.expected});
          }))
        return false;
      value = choice(isThere, valueAt(*step, match.index),
                     pool.unknown(dtypeOfComputation(computation), freeVariablesOf(computation)));
      return true;
    });
    if (isFound)
      return value;
  }
  return nullptr;
}

/// A part is needed only where the conditions around it hold.
Term Catalog::withPartsFound(Term term, Term given) {
  if (term->computations == 0 || (term->variables & boundVariables) != 0)
    return term;
  if (Term known = partsFound.lookup({term, given}))
    return known;
  Terms plain{given};
  if (term->is(TermKind::Conjunction))
    llvm::copy_if(term->operands, std::back_inserter(plain),
                  [](Term part) { return part->computations == 0; });
  Term inside = allOf(pool, plain);
  Term made = rebuilt(term, llvm::map_to_vector(term->operands, [&](Term part) {
                        return withPartsFound(part, inside);
                      }));
  Term value =
      made->is(TermKind::Apply) || made->is(TermKind::Fold) ? find(made, {}, given) : nullptr;
  return partsFound[{term, given}] = value ? value : made;
}

Term Catalog::findNested(Term fold, ShapeRef shape, Term given) {
  OpenFold outer(fold);
  Terms variables(outer.variables.index());
  Term other = nullptr;
  if (foldAlike(fold, outer.body)) {
    // Partial results may be gathered, and then folded by an ordinary op.
    OpenFold inner(outer.body);
    variables.insert(variables.begin(), inner.variables.index().begin(),
                     inner.variables.index().end());
    other = foldLike(fold, variables, inner.body);
  } else if (outer.body->is(TermKind::Choice)) {
    // An earlier step may be right only at those of its indices that this fold reads.
    other = foldLike(fold, variables, withPartsFound(outer.body, given));
  }
  return other && other->is(TermKind::Fold) && other->computations < fold->computations
             ? find(other, shape, given)
             : nullptr;
}

Term Catalog::findOpposite(Term term, ShapeRef shape, Term given) {
  using Law = Function::Law;
  if (term == pool.real(0))
    return term;
  Terms parts(term->operands);
  auto flip = [&](Term &part) { return (part = findOpposite(part, {}, given)) != nullptr; };
  Term opposite = nullptr;
  if (term->isInteger || term->computations == 0)
    return nullptr;
  if (term->obeys(Law::Subtract)) {
    opposite = rebuilt(term, {parts[1], parts[0]});
  } else if (term->is(TermKind::Choice)
                 ? flip(parts[1]) && flip(parts[2])
                 : term->obeys(Law::Multiply) && flip(parts[parts[0]->computations > 0 ? 0 : 1])) {
    opposite = rebuilt(term, parts);
  } else if (term->is(TermKind::Fold) && term->fold() == Fold::Sum) {
    OpenFold opened(term);
    if (flip(opened.body))
      opposite = foldLike(term, opened.variables.index(), opened.body);
  }
  return opposite && (opposite->is(TermKind::Apply) || opposite->is(TermKind::Fold))
             ? find(opposite, shape, given)
             : opposite;
}

Term Catalog::find(Term computation, ShapeRef shape, Term given) {
  if (auto known = found.find({computation, given}); known != found.end())
    return known->second;
  Term value = findEvident(computation, shape);
  if (!value)
    value = findWithSolver(computation, shape, given);
  if (!value && computation->is(TermKind::Fold) && computation->computations > 1)
    value = findNested(computation, shape, given);
  if (!value && computation->obeys(Function::Law::Negate))
    value = findOpposite(computation->operands.front(), shape, given);
  return found[{computation, given}] = value;
}

} // namespace shardcheck::proving
