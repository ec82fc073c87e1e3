#include "frontends/tensorflow/edits/edits.h"
#include "reference/tensor/tensor_attr.h"
#include "shardcheck/ir/dialects.h"

#include <set>

using namespace mlir;

namespace shardcheck::edits {
namespace {

Shape replaced(ShapeRef sizes, int64_t from, int64_t to) {
  Shape result(sizes);
  llvm::replace(result, from, to);
  return result;
}

/// A constant is cut to its new shape. With `inLists`, a list of sizes changes too.
Attribute resizedConstant(DenseElementsAttr attr, int64_t from, int64_t to, bool inLists) {
  if (!dtypeOf(attr.getType()))
    return attr;
  Tensor value = tensorFromAttr(attr);
  if (inLists && value.kind() == Kind::Integer && value.rank() <= 1)
    return tensorToAttr(
        {value.dtype(), value.shape(), ShapeRef(replaced(value.ints(), from, to)).vec()},
        attr.getContext());
  // Short integer constants are lists of axes or paddings, whose length is a rank.
  bool isList = value.kind() == Kind::Integer && value.size() <= 10;
  return isList
             ? attr
             : tensorToAttr(value.slice(Shape(value.rank(), 0), replaced(value.shape(), from, to)),
                            attr.getContext());
}

void replaceSize(Operation *module, int64_t from, int64_t to, bool inLists) {
  AttrTypeReplacer replacer;
  replacer.addReplacement([&](RankedTensorType type) -> Type {
    return type.clone(replaced(type.getShape(), from, to));
  });
  replacer.addReplacement([&](tf_type::ShapeAttr shape) -> Attribute {
    return tf_type::ShapeAttr::get(shape.getContext(), replaced(shape.getShape(), from, to),
                                   shape.getUnranked());
  });
  replacer.addReplacement([&](DenseElementsAttr attr) {
    return std::pair(resizedConstant(attr, from, to, inLists), WalkResult::skip());
  });
  replacer.recursivelyReplaceElementsIn(module, /*replaceAttrs=*/true, /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
}

} // namespace

Edits shrinkSize(func::FuncOp entry) {
  std::set<int64_t, std::greater<>> sizes;
  for (Type argument : entry.getArgumentTypes())
    if (TensorType type = valueTypeOf(argument); type && type.hasRank())
      sizes.insert(type.getShape().begin(), type.getShape().end());
  Edits edits;
  for (int64_t from : sizes)
    for (int64_t to : std::set<int64_t>{1, 2, 3, 4, from / 2})
      for (bool inLists : {false, true})
        if (to > 0 && to < from)
          edits.emplace_back([=] { replaceSize(entry->getParentOp(), from, to, inLists); });
  return edits;
}

} // namespace shardcheck::edits
