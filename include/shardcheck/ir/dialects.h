#pragma once

#include "shardcheck/ir/layout.h"
#include "shardcheck/ir/reader.h"

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

#include <mutex>

#include "shardcheck/ir/dtensor_dialect.h.inc"
#include "shardcheck/ir/tf_device_dialect.h.inc"
#include "shardcheck/ir/tf_executor_dialect.h.inc"
#include "shardcheck/ir/tf_type_dialect.h.inc"

#define GET_TYPEDEF_CLASSES
#include "shardcheck/ir/tf_type_typedef.h.inc"
#define GET_TYPEDEF_CLASSES
#include "shardcheck/ir/tf_executor_typedef.h.inc"
#define GET_ATTRDEF_CLASSES
#include "shardcheck/ir/tf_type_attrdef.h.inc"
#define GET_ATTRDEF_CLASSES
#include "shardcheck/ir/dtensor_attrdef.h.inc"
#define GET_OP_CLASSES
#include "shardcheck/ir/tf_device_op.h.inc"
#define GET_OP_CLASSES
#include "shardcheck/ir/tf_executor_op.h.inc"

namespace shardcheck {

/// Adds every dialect that TensorFlow's files use: ours, `func` and `arith`.
void registerDialects(mlir::DialectRegistry &registry);

/// Loads those dialects, unless they are there.
void loadDialects(mlir::MLIRContext &context);

/// A single-threaded context with those dialects loaded.
std::unique_ptr<mlir::MLIRContext> createContext(const Limits &limits = {});

/// Whether a value of this type is a variable's handle.
bool isResource(mlir::Type type);

/// The type of the variable behind a handle (null if the handle does not say), or else the tensor
/// type itself (null for anything but a tensor).
mlir::TensorType valueTypeOf(mlir::Type type);

} // namespace shardcheck
