#include "reference/symbolic/einsum.h"

#include "reference/symbolic/movement.h"

#include <map>

namespace shardcheck::symbolic {
namespace {

/// A label is a letter, or for the axes under an ellipsis -1, -2, ... from the right.
Shape labelsIn(llvm::StringRef part, int64_t rankOfEllipsis) {
  auto [before, after] = part.split("...");
  require(!before.contains('.') && !after.contains('.') && rankOfEllipsis >= 0 &&
              (rankOfEllipsis == 0 || part.contains("...")),
          "'{0}' does not fit the rank of its tensor", part);
  Shape labels(before.bytes());
  llvm::append_range(labels, llvm::seq<int64_t>(-rankOfEllipsis, 0));
  llvm::append_range(labels, after.bytes());
  return labels;
}

struct LabelledAxes {
  LabelledAxes(llvm::StringRef equation, llvm::ArrayRef<SymbolicTensor> operands) {
    auto [left, right] = equation.split("->");
    llvm::SmallVector<llvm::StringRef, 2> parts;
    left.split(parts, ',');
    require(equation.contains("->") && parts.size() == operands.size() && parts.size() <= 2,
            "the equation '{0}' does not fit {1} operands", equation, operands.size());
    int64_t widestEllipsis = 0;
    for (auto [part, operand] : llvm::zip(parts, operands)) {
      int64_t unnamed = operand.rank() - std::ssize(part) + llvm::count(part, '.');
      widestEllipsis = std::max(widestEllipsis, unnamed);
      for (auto [label, size] :
           llvm::zip(ofOperands.emplace_back(labelsIn(part, unnamed)), operand.shape)) {
        int64_t &known = sizes.try_emplace(label, size).first->second;
        require(known == size || (label < 0 && (known == 1 || size == 1)),
                "an axis has the sizes {0} and {1}", known, size);
        known = known == 1 ? size : known;
      }
    }
    ofResult = labelsIn(right, widestEllipsis);
    for (int64_t label : ofResult)
      require(sizes.contains(label), "the result of '{0}' has a label of its own", equation);
    llvm::copy_if(llvm::make_first_range(sizes), std::back_inserter(summed),
                  [&](int64_t label) { return !llvm::is_contained(ofResult, label); });
  }

  Shape sizesOf(ShapeRef labels) const {
    return llvm::map_to_vector<5>(labels, [&](int64_t label) { return sizes.at(label); });
  }

  llvm::SmallVector<Shape, 2> ofOperands;
  Shape ofResult;
  Shape summed;
  std::map<int64_t, int64_t> sizes;
};

} // namespace

SymbolicTensor einsum(FormulaCall &call, llvm::StringRef equation,
                      llvm::ArrayRef<SymbolicTensor> operands) {
  LabelledAxes labels(equation, operands);
  requireSameDType(operands);
  DType dtype = operands.front().dtype;
  return call.tensor(dtype, labels.sizesOf(labels.ofResult), [&](Index index) {
    std::map<int64_t, Term> components;
    Terms onDiagonal;
    for (auto [label, component] : llvm::zip(labels.ofResult, index))
      onDiagonal.push_back(
          isEqual(components.try_emplace(label, component).first->second, component));
    auto productAt = [&](Index inner) {
      for (auto [label, component] : llvm::zip(labels.summed, inner))
        components[label] = component;
      Terms factors;
      for (auto [operand, own] : llvm::zip(operands, labels.ofOperands))
        factors.push_back(
            operand.at(llvm::map_to_vector(own, [&](int64_t label) { return components[label]; })));
      return factors.size() == 1 ? factors[0] : multiply(dtype, factors[0], factors[1]);
    };
    Term sum = foldOver(call.pool, Fold::Sum, dtype, labels.sizesOf(labels.summed), productAt);
    return choice(allOf(call.pool, onDiagonal), sum, numberOf(call.pool, dtype, 0));
  });
}

} // namespace shardcheck::symbolic
