#include "passes/support/sparse_inputs.h"

#include "passes/support/functions.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

constexpr StringLiteral entryFunctionAttr = "tf.entry_function";

/// Without the attribute, the names that TensorFlow would give.
SmallVector<std::string> inputNamesOf(func::FuncOp function) {
  auto entry = function->getAttrOfType<DictionaryAttr>(entryFunctionAttr);
  if (auto inputs = entry ? entry.getAs<StringAttr>("inputs") : nullptr; inputs && !inputs.empty())
    return llvm::map_to_vector(llvm::split(inputs.getValue(), ','), std::mem_fn(&StringRef::str));
  SmallVector<std::string> names = {"device_id"};
  while (names.size() < function.getNumArguments())
    names.push_back("op_input_" + llvm::utostr(names.size() - 1));
  return names;
}

} // namespace

void nameSparseComponents(func::FuncOp main, const BitVector &isSparse) {
  SmallVector<std::string> names;
  for (auto [position, name] : llvm::enumerate(inputNamesOf(main)))
    if (position >= isSparse.size() || !isSparse[position])
      names.push_back(name);
  for (unsigned position : isSparse.set_bits())
    for (StringRef component : {"indices", "dense_shapes", "values"})
      names.push_back(llvm::formatv("op_input_sparse_{0}_{1}", component, position));
  NamedAttrList entry(main->getAttrOfType<DictionaryAttr>(entryFunctionAttr));
  entry.set("inputs", StringAttr::get(main.getContext(), llvm::join(names, ",")));
  main->setAttr(entryFunctionAttr, entry.getDictionary(main.getContext()));
}

bool isSparseIndices(Value value) {
  func::FuncOp function = functionTaking(value);
  if (!function)
    return false;
  SmallVector<std::string> names = inputNamesOf(function);
  unsigned position = cast<BlockArgument>(value).getArgNumber();
  return position < names.size() && names[position].starts_with("op_input_sparse_indices_");
}

} // namespace shardcheck::passes
