#pragma once

#include "frontends/front_end.h"
#include "shardcheck/conformance/check/checker.h"

#include <set>

namespace shardcheck::test {

/// The verdict, or the kind of the mismatch, if it is the same for several seeds.
inline std::string answer(const Program &before, const Program &after,
                          const NamedTensors &inputs = {}) {
  std::set<std::string> answers;
  for (uint64_t seed = 0; seed < 10; ++seed) {
    Report report = diffPrograms(before.module(), after.module(),
                                 {.inputs = std::make_shared<NamedTensors>(inputs), .seed = seed});
    answers.insert(
        (report.findings.empty() ? nameOf(report.verdict) : nameOf(report.findings[0].kind)).str());
  }
  return llvm::join(answers, " or ");
}

} // namespace shardcheck::test
