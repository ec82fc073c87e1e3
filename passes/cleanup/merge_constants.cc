#include "ir/annotations.h"
#include "passes/declarations.h"
#include "shardcheck/ir/tf_op.h"

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORCONSTANTFOLDING
#include "passes/passes.h.inc"

namespace {

/// Replaces a constant with an equal one that dominates it in the same cluster or function.
class ConstantMerger {
public:
  void visit(Operation *parent) {
    for (Region &region : parent->getRegions())
      for (Block &block : region)
        visit(block);
  }

private:
  /// Constants that differ in a layout or a device stand for different values.
  using Key = std::pair<Type, Attribute>;
  static Key keyOf(Operation *constant) {
    NamedAttrList attributes(constant->getAttrDictionary());
    attributes.erase(annotation::globalShape);
    return {constant->getResult(0).getType(), attributes.getDictionary(constant->getContext())};
  }

  void visit(Block &block) {
    SmallVector<Key> added;
    for (Operation &op : llvm::make_early_inc_range(block)) {
      if (isa<tf_device::ClusterOp>(op) || op.hasTrait<OpTrait::IsIsolatedFromAbove>())
        ConstantMerger().visit(&op);
      else if (!TfOp(&op).is("tf.Const"))
        visit(&op);
      else if (op.use_empty())
        op.erase();
      else
        merge(&op, added);
    }
    for (const Key &key : added)
      known.erase(key);
  }

  void merge(Operation *constant, SmallVectorImpl<Key> &added) {
    auto [entry, isNew] = known.try_emplace(keyOf(constant), constant);
    if (isNew)
      return added.push_back(entry->first);
    constant->replaceAllUsesWith(entry->second);
    constant->erase();
  }

  DenseMap<Key, Operation *> known;
};

struct MergeConstants : impl::DTensorConstantFoldingBase<MergeConstants> {
  void runOnOperation() override { ConstantMerger().visit(getOperation()); }
};

} // namespace
} // namespace shardcheck::passes
