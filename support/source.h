#pragma once

#include "mlir/IR/Location.h"

#include <string>

namespace shardcheck {

/// Whether a frame of a Python stack is in the user's own code, not in a library or in C++.
bool isUserCode(llvm::StringRef file);

/// `train.py:12` if the location holds a line of the user's Python; otherwise empty.
std::string pythonLine(mlir::Location loc);

/// The same with the column, which tells the ops of one line apart.
std::string pythonPlace(mlir::Location loc);

/// `model.mlir:3:8`, where the op stands in the file that it was read from; empty if unknown.
std::string placeInFile(mlir::Location loc);

/// The Python line if there is one, else the place in the file.
std::string sourceOf(mlir::Location loc);

} // namespace shardcheck
