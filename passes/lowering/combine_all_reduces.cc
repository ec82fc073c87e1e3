// All-reduces of one block, groups, combiner and dtype are packed into one if no chain of
// dependences leads from one to another. Those with the same number of all-reduces on the longest
// chain after them are such, and packing them level by level cannot make a cycle.

#include "ir/annotations.h"
#include "passes/analysis/dependence.h"
#include "passes/declarations.h"
#include "passes/lowering/collective_op.h"

#include <queue>

using namespace mlir;

namespace shardcheck::passes {

#define GEN_PASS_DEF_DTENSORALLREDUCECOMBINEOPTIMIZATION
#include "passes/passes.h.inc"

namespace {

/// Positions in a block.
using Pack = SmallVector<unsigned>;

/// Packing saves latency and costs copies, so it pays for small tensors only.
constexpr int64_t mostElementsInPack = int64_t{1} << 16;
constexpr int64_t mostOpsInPack = 64;

struct PackLimits {
  int64_t ops = mostOpsInPack;
  /// If positive: the widest gap between the depths, in ops, of neighbours in a pack.
  int64_t depthGap = 0;
};

int64_t elementsOf(TfOp reduce) {
  return ShapedType::getNumElements(shapeOf(reduce->getOperand(0)));
}

bool canBePacked(TfOp op) {
  if (!op.is("tf.DTensorAllReduce") || op->hasAttr(annotation::barrier) || !groupAssignmentOf(op))
    return false;
  auto type = dyn_cast<RankedTensorType>(op->getOperand(0).getType());
  return type && type.hasStaticShape() &&
         isa<IntegerType, FloatType, ComplexType>(type.getElementType()) &&
         elementsOf(op) <= mostElementsInPack;
}

std::vector<Pack> choosePacks(const BlockDependences &block, PackLimits limits) {
  size_t size = block.ops.size();
  std::vector<int64_t> level(size);
  std::vector<int64_t> depth(size);
  for (size_t op = size; op-- > 0;)
    for (unsigned earlier : block.predecessors[op])
      level[earlier] = std::max(level[earlier], level[op] + canBePacked(block.ops[op]));
  llvm::MapVector<std::tuple<int64_t, Attribute, Attribute, Type>, Pack> alike;
  for (unsigned op = 0; op < size; ++op) {
    for (unsigned earlier : block.predecessors[op])
      depth[op] = std::max(depth[op], depth[earlier] + 1);
    if (TfOp reduce = block.ops[op]; canBePacked(reduce))
      alike[{level[op], groupAssignmentOf(reduce), reduce.attr("reduce_op"),
             elementTypeOf(reduce->getOperand(0))}]
          .push_back(op);
  }

  std::vector<Pack> packs;
  for (Pack &ops : llvm::make_second_range(alike)) {
    if (limits.depthGap > 0)
      llvm::sort(ops, [&](unsigned a, unsigned b) {
        return std::tie(depth[a], a) < std::tie(depth[b], b);
      });
    packs.emplace_back();
    int64_t elements = 0;
    for (unsigned op : ops) {
      Pack &pack = packs.back();
      elements += elementsOf(block.ops[op]);
      if (!pack.empty() &&
          (std::ssize(pack) >= limits.ops || elements > mostElementsInPack ||
           (limits.depthGap > 0 && depth[op] - depth[pack.back()] > limits.depthGap))) {
        packs.emplace_back();
        elements = elementsOf(block.ops[op]);
      }
      packs.back().push_back(op);
    }
  }
  llvm::erase_if(packs, [](const Pack &pack) { return pack.size() < 2; });
  return packs;
}

/// Makes the ops of each pack neighbours, and otherwise keeps the order as far as it can.
void bringTogether(const BlockDependences &block, ArrayRef<Pack> packs) {
  size_t size = block.ops.size() - 1;
  std::vector<unsigned> leaderOf(size);
  std::iota(leaderOf.begin(), leaderOf.end(), 0);
  DenseMap<unsigned, const Pack *> packOf;
  for (const Pack &pack : packs) {
    packOf[pack.front()] = &pack;
    for (unsigned op : pack)
      leaderOf[op] = pack.front();
  }
  std::vector<SmallVector<unsigned, 2>> successors(size);
  std::vector<unsigned> missing(size);
  for (unsigned op = 0; op < size; ++op)
    for (unsigned earlier : block.predecessors[op]) {
      successors[leaderOf[earlier]].push_back(leaderOf[op]);
      ++missing[leaderOf[op]];
    }

  std::priority_queue<unsigned, std::vector<unsigned>, std::greater<>> ready;
  for (unsigned op = 0; op < size; ++op)
    if (leaderOf[op] == op && missing[op] == 0)
      ready.push(op);
  while (!ready.empty()) {
    unsigned leader = ready.top();
    ready.pop();
    const Pack *pack = packOf.lookup(leader);
    for (unsigned op : pack ? ArrayRef(*pack) : ArrayRef(leader))
      block.ops[op]->moveBefore(block.ops.back());
    for (unsigned later : successors[leader])
      if (--missing[later] == 0)
        ready.push(later);
  }
}

void replaceByOne(ArrayRef<TfOp> reduces) {
  TfOp first = reduces.front();
  // Accelerators move tiles, and each tensor starts on a row of its own.
  int64_t row = deviceTypeOf(first) == "CPU" ? 1 : 32;
  SmallVector<int64_t> offsets{0};
  for (TfOp reduce : reduces)
    offsets.push_back(llvm::alignTo(offsets.back() + elementsOf(reduce), row));
  int64_t length = llvm::alignTo(offsets.back(), row * row);

  Emitter emit(first);
  Type element = elementTypeOf(first->getOperand(0));
  Type type = RankedTensorType::get(length, element);
  Value packed = emit.value("tf.Fill", type, {emit.ints(length), emit.splat({}, element, 0)});
  for (auto [reduce, offset] : llvm::zip(reduces, offsets)) {
    Value flat = emit.reshape(reduce->getOperand(0), elementsOf(reduce));
    packed = emit.value(
        "tf.TensorStridedSliceUpdate", type,
        {packed, emit.ints(offset), emit.ints(offset + elementsOf(reduce)), emit.ints(1), flat});
  }
  Value total = emitAllReduceLike(emit, first, packed, first->getOperand(1));
  for (auto [reduce, offset] : llvm::zip(reduces, offsets)) {
    Emitter own(reduce);
    Value flat = own.slice(total, offset, elementsOf(reduce));
    replaceKeepingLayout(reduce, own.reshape(flat, shapeOf(reduce->getOperand(0))));
  }
}

struct CombineAllReduces : impl::DTensorAllReduceCombineOptimizationBase<CombineAllReduces> {
  void runOnOperation() override {
    if (!hasOpNamed(getOperation(), "tf.DTensorAllReduce"))
      return markAllAnalysesPreserved();
    if (failed(requireMeshes(getOperation(), "tf.DTensorAllReduce")))
      return signalPassFailure();
    auto setting = [&](StringRef name) {
      auto value =
          getOperation()->getAttrOfType<IntegerAttr>(("dtensor.all_reduce_combiner." + name).str());
      return value ? value.getValue().getSExtValue() : 0;
    };
    PackLimits limits{.depthGap = setting("topological_distance")};
    if (int64_t ops = setting("num_ops_in_group"); ops > 0)
      limits.ops = ops;

    llvm::MapVector<Block *, int64_t> counts;
    for (TfOp reduce : opsNamed(getOperation(), "tf.DTensorAllReduce"))
      ++counts[reduce->getBlock()];
    DependenceAnalysis analysis(getOperation());
    for (auto [block, count] : counts) {
      // Only in a function's own blocks does a use always follow its definition.
      if (count < 2 || isa<ModuleOp>(block->getParentOp()) || canBePacked(&block->back()))
        continue;
      BlockDependences dependences = analysis.of(*block);
      std::vector<Pack> packs = choosePacks(dependences, limits);
      if (!packs.empty())
        bringTogether(dependences, packs);
      for (const Pack &pack : packs)
        replaceByOne(
            llvm::map_to_vector(pack, [&](unsigned op) { return TfOp(dependences.ops[op]); }));
    }
  }
};

} // namespace
} // namespace shardcheck::passes
