#include "reference/interpreter/variables.h"

#include "reference/mesh/sharded_value.h"

namespace shardcheck {

int64_t Variables::numberOf(const Tensor &handle) const {
  require(handle && handle.dtype() == DType::Resource, "expected a variable's handle");
  auto number = handle.only<int64_t>();
  require(number >= 0 && number < std::ssize(variables), "the handle names no variable");
  return number;
}

Tensor Variables::named(llvm::StringRef name) {
  int64_t fresh = std::ssize(variables);
  int64_t number = name.empty() ? fresh : numbers.try_emplace(name, fresh).first->second;
  if (number == fresh)
    variables.emplace_back();
  return handleOf(number);
}

Tensor Variables::joined(llvm::ArrayRef<Tensor> handles, int64_t axis) {
  Variable whole{.axis = axis};
  for (const Tensor &handle : handles)
    whole.parts.push_back(numberOf(handle));
  variables.push_back(std::move(whole));
  return handleOf(std::ssize(variables) - 1);
}

Tensor Variables::get(int64_t number) const {
  const Variable &variable = variables[number];
  if (variable.parts.empty())
    return variable.value;
  Tensors pieces;
  for (int64_t part : variable.parts)
    if (!pieces.emplace_back(get(part)))
      return {};
  return variable.axis < 0 ? pieces.front() : Tensor::concat(pieces, variable.axis);
}

void Variables::set(int64_t number, Tensor value) {
  Variable &variable = variables[number];
  if (variable.parts.empty()) {
    variable.value = std::move(value);
    return;
  }
  Tensors pieces = variable.axis < 0 || !value
                       ? Tensors(variable.parts.size(), value)
                       : splitEvenly(value, variable.axis, std::ssize(variable.parts));
  for (auto [part, piece] : llvm::zip(variable.parts, pieces))
    set(part, piece);
}

} // namespace shardcheck
