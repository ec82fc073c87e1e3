#include "frontends/tensorflow/conventions/conventions.h"
#include "ir/annotations.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace shardcheck::conventions {
namespace {

constexpr llvm::StringLiteral entryAttribute = "tf.entry_function";

/// The indices of a sparse argument, which its dense shape and its values follow.
struct SparseParts {
  unsigned indices;
  /// Where the dense argument stood.
  unsigned origin;
};

std::vector<SparseParts> findSparseParts(func::FuncOp entry) {
  auto names = entry->getAttrOfType<DictionaryAttr>(entryAttribute);
  auto inputs = names ? names.getAs<StringAttr>("inputs") : nullptr;
  std::vector<SparseParts> found;
  unsigned position = 0;
  for (StringRef name : llvm::split(inputs ? inputs.getValue() : "", ',')) {
    unsigned origin = 0;
    if (name.consume_front("op_input_sparse_indices_") && !name.getAsInteger(10, origin) &&
        position + 2 < entry.getNumArguments())
      found.push_back({position, origin});
    ++position;
  }
  return found;
}

/// Works the three parts out from a device's own shard, as the run time is given them.
SmallVector<Value> partsOf(Value dense, TypeRange types) {
  OpBuilder builder = OpBuilder::atBlockBegin(dense.getParentBlock());
  auto add = [&](StringRef name, Type type, ValueRange operands) -> Value {
    return createOp(builder, dense.getLoc(), name, type, operands)->getResult(0);
  };
  Value zeros = add("tf.ZerosLike", dense.getType(), dense);
  Value isListed = add("tf.NotEqual", cast<TensorType>(dense.getType()).clone(builder.getI1Type()),
                       {dense, zeros});
  Value indices = add("tf.Where", types[0], isListed);
  return {indices, add("tf.Shape", types[1], dense),
          add("tf.GatherNd", types[2], {dense, indices})};
}

void makeRoomAmongVariables(func::FuncOp entry, unsigned position) {
  entry.walk([&](Operation *op) {
    if (auto indices = op->getAttrOfType<DenseIntElementsAttr>(annotation::inferredResourceIndices))
      op->setAttr(annotation::inferredResourceIndices,
                  indices.mapValues(indices.getElementType(), [&](const APInt &index) {
                    return index + (index.uge(position) ? 1 : 0);
                  }));
  });
}

} // namespace

void restoreDenseArguments(func::FuncOp entry, const DTensorSignature &earlier) {
  std::vector<SparseParts> sparse = findSparseParts(entry);
  // The earlier stage may have the same convention.
  if (sparse.empty() || !findSparseParts(earlier.entry).empty())
    return;
  MLIRContext *context = entry.getContext();
  auto parts = llvm::map_to_vector(sparse, [&](SparseParts found) {
    return std::pair(found.origin, llvm::to_vector(entry.getArguments().slice(found.indices, 3)));
  });
  llvm::sort(parts, llvm::less_first());
  for (const auto &[origin, arguments] : parts) {
    auto port = std::ranges::find(earlier.arguments, origin, &Port::position);
    auto values = dyn_cast<TensorType>(arguments[2].getType());
    if (port == earlier.arguments.end() || !port->shape || !values ||
        origin > arguments.front().getArgNumber())
      return noteMissing(entry->getParentOfType<ModuleOp>(),
                         "the earlier stage does not have the sparse argument arg" + Twine(origin));
    // The type fits a shard as well as the whole.
    Shape unknown(port->shape->size(), ShapedType::kDynamic);
    Shape whole = llvm::map_to_vector<5>(
        *port->shape, [](int64_t size) { return size < 0 ? ShapedType::kDynamic : size; });
    NamedAttrList attributes;
    attributes.set(annotation::argGlobalShape,
                   tf_type::ShapeAttr::get(context, whole, /*unranked=*/false));
    if (!port->layout.isEmpty())
      attributes.set(annotation::argLayout, layoutToString(context, port->layout));
    std::ignore = entry.insertArgument(origin, values.clone(unknown),
                                       attributes.getDictionary(context), arguments[2].getLoc());
    makeRoomAmongVariables(entry, origin);
    auto types = llvm::map_to_vector(arguments, [](Value part) { return part.getType(); });
    for (auto [argument, part] : llvm::zip(arguments, partsOf(entry.getArgument(origin), types))) {
      Value(argument).replaceAllUsesWith(part);
      std::ignore = entry.eraseArgument(argument.getArgNumber());
    }
  }
  entry->removeAttr(entryAttribute);
}

} // namespace shardcheck::conventions
