#pragma once

#include "ir/hlo/cursor.h"

#include "mlir/IR/Builders.h"

// The attributes that have a syntax of their own. Each function reads a value, and adds the arrays
// that `op.h` lists for it.
namespace shardcheck::hlo::syntax {

/// `{[0:4:2], [1:3]}`
void readSlice(Cursor &cursor, mlir::Builder &builder, mlir::NamedAttrList &attributes);
/// `1_0x-1_2_1`
void readPadding(Cursor &cursor, mlir::Builder &builder, mlir::NamedAttrList &attributes);
/// `{size=3x3 pad=1_1x0_0}`
void readWindow(Cursor &cursor, mlir::Builder &builder, mlir::NamedAttrList &attributes);
/// `b01f_01io->b01f`
void readDimLabels(Cursor &cursor, mlir::Builder &builder, mlir::NamedAttrList &attributes);

} // namespace shardcheck::hlo::syntax
