#pragma once

#include "conformance/check/trial.h"
#include "conformance/inputs/draw.h"
#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// What came of holding one program against another.
struct Comparison {
  Verdict verdict = Verdict::Agree;
  /// For any verdict but a mismatch.
  std::string reason;
  /// A mismatch, with neither its pass nor its replay; and the op only if that failed or hung.
  Finding finding;
  /// The first program is wrong by itself, and the finding is complete.
  bool isFaultOfReference = false;
  /// It was refused only because the tensors are past the limits.
  bool isTooLarge = false;
  /// The trial that showed the mismatch.
  Trial trial;
  /// How its inputs were made up, if they alone show it.
  std::shared_ptr<const InputDraw> draw;
  /// Once an op is blamed: the wrong output, and all others that depend on that op or its like.
  std::vector<std::string> spoiledOutputs;
  /// How many trials showed no difference.
  int trials = 0;
  double bytesMoved = 0;
  /// The elements that both programs computed in the trial of a mismatch.
  int64_t work = 0;
  /// What the trials reached, as `Coverage::toJson` gives it; absent if they were not steered.
  std::optional<llvm::json::Object> coverage;

  /// Inconclusive for what is not supported, and otherwise refused.
  static Comparison stoppedBy(const RunFailure &failure) {
    bool isUnsupported = failure.kind == RunFailure::Kind::Unsupported;
    return {isUnsupported ? Verdict::Inconclusive : Verdict::Refused, failure.str()};
  }
};

} // namespace shardcheck
