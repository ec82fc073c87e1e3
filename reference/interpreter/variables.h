#pragma once

#include "reference/tensor/tensor.h"

#include "llvm/ADT/StringMap.h"

namespace shardcheck {

/// The variables of one device. A handle is a scalar that holds a variable's number.
class Variables {
public:
  static Tensor handleOf(int64_t number) { return Tensor::integer(DType::Resource, number); }
  /// Faults on anything but a handle of this device.
  int64_t numberOf(const Tensor &handle) const;

  /// Makes variables without values, up to a number.
  void reserve(int64_t count) { variables.resize(count); }
  /// The variable of a name; a new one for an empty name.
  Tensor named(llvm::StringRef name);
  /// A variable that is made of others, joined along an axis; with a negative axis each of them
  /// holds the whole value.
  Tensor joined(llvm::ArrayRef<Tensor> handles, int64_t axis);

  /// Null if the variable has no value.
  Tensor get(int64_t number) const;
  void set(int64_t number, Tensor value);

private:
  struct Variable {
    Tensor value;
    std::vector<int64_t> parts;
    int64_t axis = -1;
  };
  std::vector<Variable> variables;
  llvm::StringMap<int64_t> numbers;
};

} // namespace shardcheck
