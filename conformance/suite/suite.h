#pragma once

#include "frontends/case_source.h"

namespace shardcheck {

/// `SUBJECT`, of `SUITE/SUBJECT/3`.
inline llvm::StringRef subjectOfCase(llvm::StringRef name) {
  return name.split('/').second.split('/').first;
}

/// The cases of the suites with these names, or of all those of the dialect if there are none.
std::vector<Case> casesOf(llvm::ArrayRef<std::string> suites, const SuiteOptions &options,
                          ProgramDialect dialect = ProgramDialect::TensorFlow);

} // namespace shardcheck
