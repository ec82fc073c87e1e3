#pragma once

#include "ir/hlo/cursor.h"

#include "mlir/IR/BuiltinAttributes.h"

namespace shardcheck::hlo::syntax {

/// Reads `replica_groups` and `source_target_pairs`, each distinct spelling only once.
class GroupReader {
public:
  GroupReader(Cursor &cursor, mlir::MLIRContext *context) : cursor(cursor), context(context) {}

  /// Gives an array of arrays of i64, whatever the spelling.
  mlir::ArrayAttr read();

private:
  mlir::ArrayAttr expand();
  mlir::ArrayAttr rowsOf(ArrayRef<int64_t> devices, int64_t length);

  Cursor &cursor;
  mlir::MLIRContext *context;
  llvm::DenseMap<StringRef, mlir::ArrayAttr> bySpelling;
};

} // namespace shardcheck::hlo::syntax
