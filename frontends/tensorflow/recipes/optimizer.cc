#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

/// The row says what each operand is: a variable, the gradient, or else a scalar.
void optimizer(Draft &d, StringRef op) {
  const OpInfo &row = *findOp(op);
  Terms operands = {d.variable({floats})};
  Tensor weights = d.contentsOf(operands.front());
  for (const ValueInfo &operand : llvm::drop_begin(row.operands)) {
    if (operand.resource)
      operands.push_back(d.newVariable(weights.dtype(), weights.shape()));
    else if (operand.name == "grad" || operand.name == "delta")
      operands.push_back(d.tensor(weights.dtype(), weights.shape()));
    else if (operand.name == "lr" || operand.name == "alpha")
      operands.push_back(d.tensor(weights.dtype(), {}));
    else
      operands.push_back(d.number(weights.dtype(), d.choose.among({0.5, 0.75, 0.125, 0.875})));
  }
  Attrs attrs;
  for (const AttrInfo &attr : row.attributes)
    attrs.push_back({attr.name, d.choose.flip()});
  d.add(op, operands, attrs);
}

} // namespace

llvm::ArrayRef<Recipe> optimizerRecipes() {
  static const Recipe recipes[] = {
      {"tf.ResourceApplyAdagradV2", optimizer},
      {"tf.ResourceApplyAdam", optimizer},
      {"tf.ResourceApplyCenteredRMSProp", optimizer},
      {"tf.ResourceApplyGradientDescent", optimizer},
      {"tf.ResourceApplyKerasMomentum", optimizer},
      {"tf.ResourceApplyMomentum", optimizer},
  };
  return recipes;
}

} // namespace shardcheck::recipes
