#pragma once

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinAttributes.h"

// HLO as the reader leaves it in MLIR. A computation is a `func.func`, and an instruction is an op
// `hlo.OPCODE`. Tuples are flattened into their leaves, so `parameter`, `tuple` and
// `get-tuple-element` leave no op behind.
//
// Attributes keep their keys. An integer is an integer, `{1,2}` an array of i64, a word or a quoted
// text a string, a computation a symbol, and a list of lists or of computations an array of those.
// These are taken apart, into arrays of i64 with every default filled in:
//
//   slice=       slice_starts, slice_limits, slice_strides
//   padding=     padding_low, padding_high, padding_interior
//   window=      window_size, window_stride, window_pad_low, window_pad_high, window_lhs_dilate,
//                window_rhs_dilate, window_rhs_reversal
//   dim_labels=  input_dims and output_dims (batch, feature, spatial...), and kernel_dims (output
//                feature, input feature, spatial...)
//
// A constant has a dense `value`, or the flag `elided`. A bitcast has `operand_layout` and
// `result_layout`, from minor to major; no other op needs a layout. It has the flag `tiled_layout`
// if either of them has tiles. A conditional always has `branch_computations`, the true one first.
// Every op has its instruction's `name`. Attributes that `opcodes.cc` does not list are dropped.
//
// Signed integers are signless, `pred` is `i1`, and a token is a `tensor<0xi1>`.
namespace shardcheck::hlo {

inline constexpr llvm::StringLiteral opPrefix = "hlo.";

/// A view of an instruction. An attribute that is absent, or of another type, reads as the fallback
/// or as empty.
class Op {
public:
  Op(mlir::Operation *op = nullptr) : op(op) {}
  operator mlir::Operation *() const { return op; }
  mlir::Operation *operator->() const { return op; }

  /// `dynamic-slice`; empty for a null op, and for one of another dialect.
  llvm::StringRef opcode() const {
    llvm::StringRef name = op ? op->getName().getStringRef() : "";
    return name.consume_front(opPrefix) ? name : "";
  }
  /// Of a custom call.
  llvm::StringRef target() const { return word("custom_call_target"); }

  bool flag(llvm::StringRef key, bool fallback = false) const {
    auto value = op->getAttrOfType<mlir::BoolAttr>(key);
    return value ? value.getValue() : fallback;
  }
  int64_t integer(llvm::StringRef key, int64_t fallback = 0) const {
    auto value = op->getAttrOfType<mlir::IntegerAttr>(key);
    return value ? value.getValue().getSExtValue() : fallback;
  }
  llvm::StringRef word(llvm::StringRef key) const {
    auto value = op->getAttrOfType<mlir::StringAttr>(key);
    return value ? value.getValue() : "";
  }
  llvm::ArrayRef<int64_t> integers(llvm::StringRef key) const {
    auto value = op->getAttrOfType<mlir::DenseI64ArrayAttr>(key);
    return value ? value.asArrayRef() : llvm::ArrayRef<int64_t>();
  }
  /// `replica_groups`, in whichever spelling, and `source_target_pairs`.
  llvm::SmallVector<llvm::ArrayRef<int64_t>> lists(llvm::StringRef key) const {
    llvm::SmallVector<llvm::ArrayRef<int64_t>> found;
    if (auto value = op->getAttrOfType<mlir::ArrayAttr>(key))
      for (mlir::Attribute element : value)
        if (auto list = mlir::dyn_cast<mlir::DenseI64ArrayAttr>(element))
          found.push_back(list.asArrayRef());
    return found;
  }
  /// Null if the attribute names none.
  mlir::func::FuncOp computation(llvm::StringRef key) const;
  /// `branch_computations` and `called_computations`.
  llvm::SmallVector<mlir::func::FuncOp> computations(llvm::StringRef key) const;

private:
  mlir::Operation *op;
};

} // namespace shardcheck::hlo
