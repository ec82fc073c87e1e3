#include "frontends/tensorflow/conventions/conventions.h"
#include "frontends/tensorflow/user_names.h"
#include "ir/annotations.h"
#include "shardcheck/ir/dialects.h"
#include "shardcheck/ir/tf_op.h"

using namespace mlir;

namespace shardcheck::conventions {
namespace {

/// On the module, for each argument; and on an op that gives components, for all its iterators.
constexpr llvm::StringLiteral batchesAttribute = "shardcheck.batches";
/// Enough for a step to tell one batch from the next. An iterator then starts over.
constexpr int64_t numBatches = 3;

/// The ops whose results are the components of an iterator's elements. Absent if no op takes the
/// value for an iterator.
std::optional<SmallVector<Operation *>> readersOf(Value iterator, SymbolTableCollection &symbols) {
  std::optional<SmallVector<Operation *>> readers;
  forEachTaker(iterator, symbols, [&](OpOperand &use) {
    TfOp op = use.getOwner();
    if (!readers && op.name().starts_with("tf.IteratorGetNext"))
      readers.emplace();
    if (op.is("tf.IteratorGetNext"))
      readers->push_back(op);
    else if (op.is("tf.IteratorGetNextAsOptional"))
      forEachTaker(op->getResult(0), symbols, [&](OpOperand &optional) {
        if (TfOp(optional.getOwner()).is("tf.OptionalGetValue"))
          readers->push_back(optional.getOwner());
      });
  });
  return readers;
}

/// A component that no op reads has no type.
Type variableOfBatches(MLIRContext *context, ArrayRef<Operation *> readers, unsigned component) {
  SmallVector<TensorType, 1> contents;
  for (Operation *reader : readers)
    if (auto batch = component < reader->getNumResults()
                         ? dyn_cast<RankedTensorType>(reader->getResult(component).getType())
                         : nullptr) {
      Shape shape{numBatches};
      llvm::append_range(shape, batch.getShape());
      if (contents.empty() || batch.hasStaticShape())
        contents.assign(1, batch.clone(shape));
    }
  return RankedTensorType::get({}, tf_type::ResourceType::get(context, contents));
}

SmallVector<int64_t> appendBatches(func::FuncOp entry, unsigned iterator,
                                   ArrayRef<Operation *> readers) {
  Builder builder(entry);
  auto layouts = entry.getArgAttrOfType<ArrayAttr>(iterator, elementLayoutsAttribute);
  size_t count = layouts ? layouts.size() : readers.empty() ? 0 : readers.front()->getNumResults();
  SmallVector<int64_t> positions;
  for (size_t component = 0; component < count; ++component) {
    NamedAttrList attributes;
    attributes.set(userNameAttribute,
                   builder.getStringAttr("batches of component " + Twine(component) + " of arg" +
                                         Twine(iterator)));
    if (std::optional<Layout> layout = layouts ? asLayout(layouts[component]) : std::nullopt;
        layout && !layout->isEmpty()) {
      Specs specs{Spec::unsharded()};
      llvm::append_range(specs, layout->specs());
      attributes.set(annotation::argLayout,
                     layoutToString(entry.getContext(), Layout(layout->mesh(), specs)));
    }
    positions.push_back(entry.getNumArguments());
    std::ignore = entry.insertArgument(
        entry.getNumArguments(), variableOfBatches(entry.getContext(), readers, component),
        attributes.getDictionary(entry.getContext()), entry.getArgument(iterator).getLoc());
  }
  return positions;
}

void markReader(Operation *reader, ArrayRef<int64_t> positions) {
  auto known = reader->getAttrOfType<ArrayAttr>(batchesAttribute);
  SmallVector<Attribute> all(known ? known.getValue() : ArrayRef<Attribute>());
  all.push_back(DenseI64ArrayAttr::get(reader->getContext(), positions));
  reader->setAttr(batchesAttribute, ArrayAttr::get(reader->getContext(), all));
}

} // namespace

void addBatchArguments(func::FuncOp entry) {
  Operation *module = entry->getParentOp();
  bool readsIterators = false;
  module->walk(
      [&](Operation *op) { readsIterators |= TfOp(op).name().starts_with("tf.IteratorGetNext"); });
  auto hasLayouts = [&](unsigned position) {
    return entry.getArgAttr(position, elementLayoutsAttribute);
  };
  auto arguments = llvm::seq(entry.getNumArguments());
  if (module->hasAttr(batchesAttribute) ||
      (!readsIterators && llvm::none_of(arguments, hasLayouts)))
    return;
  SymbolTableCollection symbols;
  SmallVector<Attribute> byArgument;
  for (unsigned position : arguments) {
    Value argument = entry.getArgument(position);
    auto readers = isResource(argument.getType()) ? readersOf(argument, symbols) : std::nullopt;
    SmallVector<int64_t> positions;
    if (readers || hasLayouts(position)) {
      SmallVector<Operation *> found = readers.value_or(SmallVector<Operation *>());
      positions = appendBatches(entry, position, found);
      for (Operation *reader : found)
        markReader(reader, positions);
    }
    byArgument.push_back(DenseI64ArrayAttr::get(entry.getContext(), positions));
  }
  module->setAttr(batchesAttribute, ArrayAttr::get(entry.getContext(), byArgument));
}

ArrayRef<int64_t> batchArgumentsOf(ModuleOp module, int64_t iterator) {
  auto byArgument = module->getAttrOfType<ArrayAttr>(batchesAttribute);
  auto positions = byArgument && iterator >= 0 && iterator < std::ssize(byArgument.getValue())
                       ? dyn_cast<DenseI64ArrayAttr>(byArgument[iterator])
                       : nullptr;
  return positions ? positions.asArrayRef() : ArrayRef<int64_t>();
}

SmallVector<unsigned, 1> batchArgumentsBehind(OpResult result) {
  SmallVector<unsigned, 1> arguments;
  if (auto iterators =
          dyn_cast_if_present<ArrayAttr>(result.getOwner()->getDiscardableAttr(batchesAttribute)))
    for (Attribute iterator : iterators)
      if (auto positions = dyn_cast<DenseI64ArrayAttr>(iterator);
          positions && result.getResultNumber() < positions.size())
        arguments.push_back(positions[result.getResultNumber()]);
  return arguments;
}

} // namespace shardcheck::conventions
