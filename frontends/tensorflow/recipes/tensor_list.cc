#include "frontends/tensorflow/recipes/families.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

/// Reserves a list, sets some items, and gets some, which need not have been set.
void tensorList(Draft &d, StringRef op) {
  Term item = d.tensor({anyType - String, 0, 3});
  int64_t length = d.choose.between(1, 3);
  Term list = d.op("tf.TensorListReserve", {d.sizesOf(item), d.scalar(length, I32)}, {}, Variant);
  d.declareContents(list, item.dtype(), item.shape());
  for (int64_t sets = op == "tf.TensorListReserve" ? d.choose.below(2) : d.choose.between(1, 3);
       sets > 0; --sets) {
    list = d.op("tf.TensorListSetItem", {list, d.indices({}, 0, length, I32), item});
    item = d.like(item);
  }
  for (int64_t gets = d.choose.between(1, 2); gets > 0; --gets)
    d.add("tf.TensorListGetItem", {list, d.indices({}, 0, length, I32), d.list(item.shape(), I32)},
          {}, item.dtype());
}

} // namespace

llvm::ArrayRef<Recipe> tensorListRecipes() {
  static const Recipe recipes[] = {
      {"tf.TensorListGetItem", tensorList},
      {"tf.TensorListReserve", tensorList},
      {"tf.TensorListSetItem", tensorList},
  };
  return recipes;
}

} // namespace shardcheck::recipes
