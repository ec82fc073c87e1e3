#pragma once

#include "conformance/check/oracle.h"
#include "conformance/suite/suite.h"

// Cases as files, each at its name under a folder.
namespace shardcheck {

/// A lit suite, whose tests run a shell command with their own path as its last word.
llvm::Error writeLitSuite(llvm::ArrayRef<Case> cases, llvm::StringRef folder,
                          llvm::StringRef command, const Limits &limits);

/// `NAME.py`, as `exportScript` makes it, beside `NAME.mlir`. Each case gets inputs of its own.
/// Returns why each case that has no script has none.
llvm::Expected<std::vector<std::string>> writeScripts(llvm::ArrayRef<Case> cases,
                                                      llvm::StringRef folder,
                                                      CompareOptions options, const Limits &limits);

} // namespace shardcheck
