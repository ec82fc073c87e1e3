#include "passes/support/clusters.h"

#include "ir/annotations.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

struct AttributePair {
  StringLiteral indices;
  StringLiteral layouts;
};

constexpr std::array<AttributePair, 2> indexedLayouts = {{
    {annotation::inferredResourceIndices, annotation::inferredResourceLayouts},
    {annotation::shapeInputIndices, annotation::shapeInputLayout},
}};

using IndexedLayouts = SmallVector<std::pair<int32_t, Attribute>>;

/// Nothing if the two attributes do not belong together.
std::optional<IndexedLayouts> readIndexedLayouts(Operation *op, StringRef indicesName,
                                                 StringRef layoutsName) {
  IndexedLayouts entries;
  auto isEither = [&](NamedAttribute attr) {
    return attr.getName() == indicesName || attr.getName() == layoutsName;
  };
  if (llvm::none_of(op->getRawDictionaryAttrs(), isEither))
    return entries;
  auto indices = op->getAttrOfType<DenseIntElementsAttr>(indicesName);
  auto layouts = op->getAttrOfType<ArrayAttr>(layoutsName);
  if (!indices || !layouts || indices.size() != std::ssize(layouts))
    return std::nullopt;
  for (auto [index, layout] : llvm::zip(indices, layouts))
    entries.emplace_back(index.sextOrTrunc(32).getSExtValue(), layout);
  return entries;
}

LogicalResult requirePairedLayouts(Operation *op) {
  for (auto [indices, layouts] : indexedLayouts)
    if (!readIndexedLayouts(op, indices, layouts))
      return op->emitOpError() << "must have both '" << indices << "' and '" << layouts
                               << "', of equal length, or neither";
  return success();
}

} // namespace

LogicalResult copyIndexedLayouts(Operation *from, Operation *to) {
  if (failed(requirePairedLayouts(from)))
    return failure();
  for (auto [indices, layouts] : indexedLayouts)
    for (auto [index, layout] :
         readIndexedLayouts(from, indices, layouts).value_or(IndexedLayouts()))
      recordIndexedLayout(to, indices, layouts, index, layout);
  return success();
}

FailureOr<Mesh> requiredMesh(ClusterOp cluster) {
  if (!cluster->hasAttr(annotation::mesh))
    return cluster.emitOpError("has no '_mesh'. All clusters must have specified mesh.");
  return meshOfCluster(cluster);
}

FailureOr<Mesh> meshOfCluster(ClusterOp cluster) {
  llvm::Expected<Mesh> mesh = meshFromAttr(cluster->getDiscardableAttr(annotation::mesh));
  if (!mesh)
    return cluster.emitOpError() << "Failed to extract mesh from '_mesh': "
                                 << llvm::toString(mesh.takeError());
  return *mesh;
}

Mesh enclosingMesh(Operation *op) {
  auto cluster = op->getParentOfType<ClusterOp>();
  return cluster ? meshOfCluster(cluster).value_or(Mesh()) : Mesh();
}

LogicalResult requireReadableMeshes(Operation *root) {
  auto visit = [](ClusterOp cluster) -> WalkResult {
    return success(succeeded(meshOfCluster(cluster)) && succeeded(requirePairedLayouts(cluster)));
  };
  return failure(root->walk(visit).wasInterrupted());
}

void setMesh(ClusterOp cluster, Mesh mesh) {
  cluster->setDiscardableAttr(annotation::mesh, meshToString(cluster.getContext(), mesh));
}

ClusterOp wrapInCluster(OpBuilder &builder, Location loc, ArrayRef<Operation *> ops,
                        ValueRange exported) {
  // The cluster takes its place last, since that may be in front of one of `ops`.
  Operation *placeholder = tf_device::ReturnOp::create(builder, loc, ValueRange());
  auto body = std::make_unique<Block>();
  for (Operation *op : ops)
    op->moveBefore(body.get(), body->end());
  auto isOutside = [block = body.get()](OpOperand &use) {
    return !block->findAncestorOpInBlock(*use.getOwner());
  };
  llvm::SmallSetVector<Value, 4> results;
  for (Value value : exported)
    if (value.getParentBlock() == body.get() && llvm::any_of(value.getUses(), isOutside))
      results.insert(value);

  builder.setInsertionPoint(placeholder);
  auto cluster = ClusterOp::create(builder, loc, TypeRange(results.getArrayRef()));
  for (auto [inner, outer] : llvm::zip(results, cluster.getResults()))
    Value(inner).replaceUsesWithIf(outer, isOutside);
  placeholder->moveBefore(body.get(), body->end());
  placeholder->setOperands(results.getArrayRef());
  cluster.getRegion().push_back(body.release());
  builder.setInsertionPointAfter(cluster);
  return cluster;
}

void dissolveCluster(ClusterOp cluster, SmallVectorImpl<Operation *> &ops) {
  Block *body = cluster.getBody();
  for (auto [result, returned] : llvm::zip(cluster.getResults(), body->back().getOperands()))
    result.replaceAllUsesWith(returned);
  for (Operation &op : llvm::make_early_inc_range(body->without_terminator())) {
    op.moveBefore(cluster);
    ops.push_back(&op);
  }
  cluster.erase();
}

LogicalResult mergeClusters(ArrayRef<ClusterOp> clusters) {
  ClusterOp last = clusters.back();
  OpBuilder builder(last.getContext());
  builder.setInsertionPointAfter(last);
  // An empty cluster holds the place and collects the attributes.
  ClusterOp collector = wrapInCluster(builder, clusters.front()->getLoc(), {}, {});
  if (Attribute mesh = last->getDiscardableAttr(annotation::mesh))
    collector->setDiscardableAttr(annotation::mesh, mesh);
  SmallVector<Operation *> ops;
  SmallVector<Value> exported;
  for (ClusterOp cluster : clusters) {
    if (failed(copyIndexedLayouts(cluster, collector)))
      return failure();
    llvm::append_range(exported, cluster.getBody()->back().getOperands());
    dissolveCluster(cluster, ops);
  }
  builder.setInsertionPoint(collector);
  wrapInCluster(builder, collector.getLoc(), ops, exported)
      ->setDiscardableAttrs(collector->getDiscardableAttrDictionary());
  collector.erase();
  return success();
}

ClusterOp dropUnusedResults(ClusterOp cluster) {
  Operation &terminator = cluster.getBody()->back();
  SmallVector<Value> kept;
  SmallVector<Value> returned;
  for (auto [result, operand] : llvm::zip(cluster.getResults(), terminator.getOperands())) {
    if (result.use_empty())
      continue;
    kept.push_back(result);
    returned.push_back(operand);
  }
  if (kept.size() == cluster.getNumResults() && kept.size() == terminator.getNumOperands())
    return cluster;
  OpBuilder builder(cluster);
  auto smaller = ClusterOp::create(builder, cluster.getLoc(), TypeRange(kept));
  smaller->setDiscardableAttrs(cluster->getDiscardableAttrDictionary());
  // These list one entry per result.
  smaller->removeDiscardableAttr(annotation::globalShape);
  smaller->removeDiscardableAttr(annotation::layout);
  terminator.setOperands(returned);
  smaller.getRegion().takeBody(cluster.getRegion());
  for (auto [before, after] : llvm::zip(kept, smaller.getResults()))
    before.replaceAllUsesWith(after);
  cluster.erase();
  return smaller;
}

void recordIndexedLayout(Operation *op, StringRef indicesName, StringRef layoutsName, int32_t index,
                         Attribute layout) {
  IndexedLayouts entries =
      readIndexedLayouts(op, indicesName, layoutsName).value_or(IndexedLayouts());
  llvm::erase_if(entries, [&](const auto &entry) { return entry.first == index; });
  entries.emplace_back(index, layout);
  Builder builder(op->getContext());
  op->setAttr(indicesName,
              builder.getI32VectorAttr(llvm::to_vector(llvm::make_first_range(entries))));
  op->setAttr(layoutsName, builder.getArrayAttr(llvm::to_vector(llvm::make_second_range(entries))));
}

} // namespace shardcheck::passes
