#include "reference/math/einsum.h"

#include "reference/math/fold.h"
#include "reference/math/matrix_product.h"
#include "reference/math/movement.h"
#include "reference/math/operands.h"

#include <map>

namespace shardcheck::kernels {
namespace {

/// A letter, or for the axes under an ellipsis -1, -2, ... from the right.
using Label = int64_t;
using Labels = llvm::SmallVector<Label, 6>;

int64_t lettersIn(llvm::StringRef term) {
  return std::ssize(term) - (term.contains("...") ? 3 : 0);
}

Labels labelsOf(llvm::StringRef term, int64_t ellipsisRank) {
  auto [before, after] = term.split("...");
  require(!before.contains('.') && !after.contains('.'), "'{0}' has a stray dot", term);
  require(ellipsisRank == 0 || (ellipsisRank > 0 && term.contains("...")),
          "'{0}' does not fit the rank of its tensor", term);
  Labels labels(before.bytes());
  for (Label label = -ellipsisRank; label < 0; ++label)
    labels.push_back(label);
  llvm::append_range(labels, after.bytes());
  return labels;
}

class Einsum {
public:
  Einsum(llvm::StringRef equation, llvm::ArrayRef<Tensor> operands) : operands(operands) {
    require(equation.contains("->"), "the equation '{0}' has no arrow", equation);
    auto [left, right] = equation.split("->");
    llvm::SmallVector<llvm::StringRef, 2> terms;
    left.split(terms, ',');
    require(terms.size() == operands.size() && terms.size() <= 2,
            "the equation '{0}' does not fit {1} operands", equation, operands.size());
    int64_t ellipsisRank = 0;
    for (auto [term, operand] : llvm::zip(terms, operands)) {
      inputs.push_back(labelsOf(term, operand.rank() - lettersIn(term)));
      ellipsisRank = std::max(ellipsisRank, operand.rank() - lettersIn(term));
      for (auto [label, size] : llvm::zip(inputs.back(), operand.shape()))
        recordSize(label, size);
    }
    output = labelsOf(right, ellipsisRank);
    for (Label label : output)
      require(sizes.contains(label), "the result of '{0}' has a label of its own", equation);
  }

  Tensor run() const {
    if (operands.size() == 1) {
      Labels kept = select([&](Label label) { return isKept(label); });
      return arranged(summedTo(0, kept), kept);
    }
    Labels batch = select([&](Label l) { return isKept(l) && has(0, l) && has(1, l); });
    Labels rows = select([&](Label l) { return isKept(l) && !has(1, l); });
    Labels columns = select([&](Label l) { return isKept(l) && !has(0, l); });
    Labels inner = select([&](Label l) { return !isKept(l) && has(0, l) && has(1, l); });
    // An operand's last axis stays last, which mostly saves a copy.
    auto endsInner = [&](size_t operand) {
      return !inputs[operand].empty() && llvm::is_contained(inner, inputs[operand].back());
    };
    auto matrices = [&](size_t operand, const Labels &free) {
      auto [down, across] = endsInner(operand) ? std::pair(free, inner) : std::pair(inner, free);
      return summedTo(operand, joined({batch, down, across}))
          .reshaped({count(batch), count(down), count(across)});
    };
    return arranged(
        matrixProduct(matrices(0, rows), matrices(1, columns), !endsInner(0), endsInner(1)),
        joined({batch, rows, columns}));
  }

private:
  void recordSize(Label label, int64_t size) {
    int64_t &known = sizes.try_emplace(label, size).first->second;
    require(known == size || (label < 0 && (known == 1 || size == 1)),
            "an axis has the sizes {0} and {1}", known, size);
    known = known == 1 ? size : known;
  }

  bool has(size_t operand, Label label) const { return llvm::is_contained(inputs[operand], label); }
  bool isKept(Label label) const { return llvm::is_contained(output, label); }

  Labels select(llvm::function_ref<bool(Label)> wanted) const {
    return llvm::filter_to_vector<6>(llvm::make_first_range(sizes), wanted);
  }

  Shape shapeOf(llvm::ArrayRef<Label> labels) const {
    return llvm::map_to_vector<5>(labels, [&](Label label) { return sizes.at(label); });
  }

  int64_t count(llvm::ArrayRef<Label> labels) const { return numElements(shapeOf(labels)); }

  /// How far a step of each wanted label moves in a tensor whose axes have the given labels.
  static Shape stepsOf(llvm::ArrayRef<Label> wanted, llvm::ArrayRef<Label> axes, ShapeRef shape) {
    Shape steps(wanted.size(), 0);
    for (auto [label, stride] : llvm::zip(axes, broadcastStrides(shape, shape)))
      steps[llvm::find(wanted, label) - wanted.begin()] += stride;
    return steps;
  }

  /// An operand with its axes in the order of some labels, summed over its other ones.
  Tensor summedTo(size_t operand, llvm::ArrayRef<Label> kept) const {
    Labels summed =
        select([&](Label l) { return has(operand, l) && !llvm::is_contained(kept, l); });
    Shape all = joined({kept, summed});
    Tensor ordered = operands[operand].strided(
        shapeOf(all), stepsOf(all, inputs[operand], operands[operand].shape()));
    return foldToShape(ordered, Fold::Sum, joined({shapeOf(kept), Shape(summed.size(), 1)}));
  }

  /// The result, from its elements in the order of its distinct labels.
  Tensor arranged(const Tensor &elements, llvm::ArrayRef<Label> order) const {
    Shape shape = shapeOf(output);
    if (order.size() == output.size())
      return transposed(elements.reshaped(shapeOf(order)),
                        llvm::map_to_vector(output, [&](Label l) -> int64_t {
                          return llvm::find(order, l) - order.begin();
                        }));
    Tensor zeros = Tensor::zeros(elements.dtype(), shape);
    return foldRows(zeros, Fold::Replace, elements,
                    positionsOf(shapeOf(order), stepsOf(order, output, shape)));
  }

  llvm::ArrayRef<Tensor> operands;
  llvm::SmallVector<Labels, 2> inputs;
  Labels output;
  std::map<Label, int64_t> sizes;
};

} // namespace

Tensor einsum(llvm::StringRef equation, llvm::ArrayRef<Tensor> operands) {
  return Einsum(equation, operands).run();
}

} // namespace shardcheck::kernels
