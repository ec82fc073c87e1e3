#pragma once

#include "shardcheck/conformance/report/report.h"

namespace shardcheck {

/// The version of the JSON that this release writes. Within a version, keys are only ever added.
inline constexpr int64_t jsonFormatVersion = 1;

/// For people. Colours appear if the stream has them enabled, and no other control code does.
void printFinding(llvm::raw_ostream &stream, const Finding &finding);
void printReport(llvm::raw_ostream &stream, const Report &report);
std::string toText(const Report &report);

llvm::json::Object toJson(const Finding &finding);
/// The findings of all parts stand at the top, and so do the details of an only part.
std::string toJson(const Summary &summary);

/// A mismatch is a failure; a refusal and an inconclusive answer are errors. Times differ from run
/// to run, so the suite and its cases have them only if the whole command's is given.
std::string toJunit(const Summary &summary, std::optional<double> totalSeconds = std::nullopt);

/// Any bytes as a JSON string, and as text or an attribute's value in XML or HTML.
llvm::json::Value jsonText(llvm::StringRef text);
std::string markupText(llvm::StringRef text);

/// `1 trial`, `2 trials`
std::string counted(int64_t count, llvm::StringRef noun);

} // namespace shardcheck
