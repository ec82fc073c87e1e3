#pragma once

#include "passes/rules/local_op.h"
#include "passes/rules/rule_builder.h"

namespace shardcheck::passes {

/// Describes the builder's op.
using RuleFunction = void (*)(RuleBuilder &);

/// The rule function of each op.
class RuleTable {
public:
  /// Names lack the dialect: `Sum`.
  void add(std::initializer_list<llvm::StringRef> names, RuleFunction function);
  /// For each op of a file in `ir/ops/`. A later `add` overrides it.
  void addFamily(llvm::StringRef family, RuleFunction function);
  /// Null if the op has none.
  RuleFunction find(const OpInfo *info) const { return info ? functions[info->index] : nullptr; }

private:
  std::vector<RuleFunction> functions = std::vector<RuleFunction>(opTable().size());
};

/// Every device runs the op on whole operands.
void gatheringRule(RuleBuilder &rule);
/// The same, for an op whose operands are only scalars and short lists such as shapes.
void smallOperandsRule(RuleBuilder &rule);
/// Operands broadcast against each other, and the op works element by element.
void elementwiseRule(RuleBuilder &rule);

// The rules of each file in this folder.
void addCheckpointRules(RuleTable &table);
void addConvolutionRules(RuleTable &table);
void addCreationRules(RuleTable &table);
void addElementwiseRules(RuleTable &table);
void addFftRules(RuleTable &table);
void addGatherScatterRules(RuleTable &table);
void addImageRules(RuleTable &table);
void addIoRules(RuleTable &table);
void addLinearAlgebraRules(RuleTable &table);
void addOptimizerRules(RuleTable &table);
void addPoolingRules(RuleTable &table);
void addRandomRules(RuleTable &table);
void addReductionRules(RuleTable &table);
void addRelayoutRules(RuleTable &table);
void addSearchRules(RuleTable &table);
void addShapeRules(RuleTable &table);
void addSlicingRules(RuleTable &table);
void addSoftmaxRules(RuleTable &table);
void addSparseRules(RuleTable &table);
void addStringsRules(RuleTable &table);
void addTensorListRules(RuleTable &table);
void addTransferRules(RuleTable &table);
void addVariableRules(RuleTable &table);

/// For the ops of a bias. On a matrix both formats mean the same, and TensorFlow's kernels take
/// both, but its verifier takes only NHWC.
void nameMatrixFormatNhwc(RuleBuilder &rule);

} // namespace shardcheck::passes
