#pragma once

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectInterface.h"

namespace shardcheck {

/// The elements that MLIR has no type for.
enum class OpaqueElement : uint8_t { String, VariableHandle, List };

/// A dialect that has types for such elements says so through this interface.
class OpaqueTypes : public mlir::DialectInterface::Base<OpaqueTypes> {
public:
  explicit OpaqueTypes(mlir::Dialect *dialect) : Base(dialect) {}

  virtual std::optional<OpaqueElement> classify(mlir::Type element) const = 0;
  virtual mlir::Type typeOf(OpaqueElement element) const = 0;
  /// The types of what a handle or a list holds, as far as its own type says.
  virtual llvm::ArrayRef<mlir::TensorType> contentsOf(mlir::Type element) const = 0;
};

} // namespace shardcheck
