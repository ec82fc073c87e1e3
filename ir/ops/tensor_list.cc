#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> tensorListOps() {
  static constexpr OpRow rows[] = {
      {"OptionalGetValue(optional) -> components...", Effect::None,
       "reads an optional, which only an iterator makes"},
      {"OptionalHasValue(optional) -> has_value", Effect::None,
       "reads an optional, which only an iterator makes"},
      {"TensorListGetItem(input_handle, index, element_shape) -> item"},
      {"TensorListReserve(element_shape, num_elements) -> handle"},
      {"TensorListSetItem(input_handle, index, item) {resize_if_index_out_of_bounds: bool = false} "
       "-> output_handle"},
  };
  return rows;
}

} // namespace shardcheck
