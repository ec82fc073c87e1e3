#include "conformance/rounding/constant_census.h"

#include "reference/tensor/real_parts.h"
#include "reference/tensor/tensor_attr.h"

namespace shardcheck {
namespace {

bool adds(const Program &program, mlir::Operation *op) {
  const OpSemantics *semantics = op ? program.dialect().semanticsOf(op) : nullptr;
  return semantics && semantics->decision == Decision::Addition;
}

/// Whether a value is a constant, as it is or with its elements moved or repeated.
bool isConstantEverywhere(const Program &program, mlir::Value value) {
  for (mlir::Operation *op = value.getDefiningOp(); op; op = op->getOperand(0).getDefiningOp()) {
    const OpSemantics *semantics = program.dialect().semanticsOf(op);
    if (!semantics || !semantics->has(Trait::MovesElements | Trait::Copies) ||
        op->getNumOperands() == 0)
      return semantics && semantics->action == Action::Constant;
  }
  return false;
}

/// Of so few bits that in f32 or f64 it is as good as never the result of rounding.
bool isRound(double x) {
  constexpr int keptBits = 8;
  return keyOf(x) << (11 + keptBits) == 0;
}

/// The constants of the chain of sums that a constant is a term of, but for itself.
std::vector<double> otherTermsOf(const Program &program, mlir::Operation *constant) {
  auto isSum = [&](mlir::Operation *op) { return adds(program, op); };
  constexpr size_t longestSum = 32;
  llvm::SmallSetVector<mlir::Operation *, 8> sum;
  sum.insert_range(llvm::make_filter_range(constant->getUsers(), isSum));
  std::vector<double> terms;
  for (size_t next = 0; next < std::min(sum.size(), longestSum); ++next) {
    mlir::Operation *op = sum[next];
    sum.insert_range(llvm::make_filter_range(op->getUsers(), isSum));
    for (mlir::Value operand : op->getOperands())
      if (mlir::Operation *source = operand.getDefiningOp(); isSum(source))
        sum.insert(source);
      else if (Tensor term = source ? distinctElementsOf(source) : Tensor(); source != constant)
        llvm::append_range(terms, realPartsOf(term));
  }
  return terms;
}

} // namespace

ConstantCensus::ConstantCensus(const Program &program) {
  program.module().walk([&](mlir::Operation *op) {
    const OpSemantics *semantics = program.dialect().semanticsOf(op);
    if (semantics && semantics->rounding == Rounding::Bitwise) {
      ++bitcasts;
      narrowBitcasts += op->getNumOperands() > 0 &&
                        byteWidth(dtypeOf(op->getOperand(0).getType()).value_or(DType::F64)) <= 2;
    }
    quotients += semantics && semantics->has(Trait::Divides) &&
                 isConstantEverywhere(program, op->getOperands().back());
    for (mlir::Type type : op->getResultTypes())
      if (std::optional<DType> dtype = dtypeOf(type);
          dtype && kindOf(*dtype) == Kind::Real && epsilonOf(*dtype) > epsilonOf(narrowest))
        narrowest = *dtype;
    Tensor value = distinctElementsOf(op);
    llvm::SmallDenseSet<uint64_t, 4> seen;
    for (double x : realPartsOf(value)) {
      if (!std::isfinite(x) || x == 0 || op->use_empty() || !seen.insert(keyOf(x)).second)
        continue;
      uses[keyOf(x)] += llvm::range_size(op->getUses());
      usesAsTerm[keyOf(x)] +=
          llvm::count_if(op->getUsers(), std::bind_front(adds, std::cref(program)));
      if (byteWidth(value.dtype()) == 2 || !isRound(x))
        mayBeRounded.insert(keyOf(x));
      dtypes[keyOf(x)] = realPartOf(value.dtype());
    }
  });
}

FloatSet foldedTermsOf(const Program &program, const FloatSet &lost) {
  FloatSet folded;
  program.module().walk([&](mlir::Operation *constant) {
    Tensor term = distinctElementsOf(constant);
    double size = largestFinite(term);
    if (lost.contains(keyOf(size)))
      for (double x : otherTermsOf(program, constant))
        if (std::isfinite(x) &&
            (lost.contains(keyOf(x)) || size <= epsilonOf(term.dtype()) * std::fabs(x)))
          folded.insert(keyOf(x));
  });
  return folded;
}

} // namespace shardcheck
