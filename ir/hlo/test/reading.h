#pragma once

#include "ir/hlo/op.h"
#include "ir/hlo/reader.h"
#include "ir/hlo/sharding.h"
#include "shardcheck/support/limits.h"

#include "mlir/IR/Verifier.h"

#include <gmock/gmock.h>

namespace shardcheck::hlo {

using testing::ElementsAre;
using testing::HasSubstr;

/// Reads texts, and keeps the last module.
class HloReading : public testing::Test {
protected:
  /// A module whose instructions start on line 3.
  static std::string entryWith(const std::string &body, const std::string &header = "") {
    return "HloModule m" + header + "\nENTRY e {\n" + body + "\n}\n";
  }

  /// Empty if the text is read, and the module is valid.
  std::string errorIn(llvm::StringRef text) {
    if (llvm::Error error = parseModule(text, "m.txt", context).moveInto(module))
      return llvm::toString(std::move(error));
    return mlir::succeeded(mlir::verify(*module)) ? "" : "not valid MLIR";
  }

  /// Gives the entry computation.
  mlir::func::FuncOp read(llvm::StringRef text) {
    if (std::string error = errorIn(text); !error.empty())
      throw std::runtime_error(error);
    return *llvm::find_if(module->getOps<mlir::func::FuncOp>(),
                          [](mlir::func::FuncOp function) { return function.isPublic(); });
  }

  static mlir::ValueRange resultsOf(mlir::func::FuncOp function) {
    return function.front().getTerminator()->getOperands();
  }

  /// The op that gives the entry's first result.
  Op rootOf(llvm::StringRef text) { return resultsOf(read(text)).front().getDefiningOp(); }

  /// As MLIR prints it.
  template <typename Printable> static std::string printed(Printable printable) {
    std::string text;
    llvm::raw_string_ostream(text) << printable;
    return text;
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  mlir::OwningOpRef<mlir::ModuleOp> module;
};

} // namespace shardcheck::hlo
