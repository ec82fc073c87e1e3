#include "conformance/explain/formats.h"
#include "frontends/front_end.h"
#include "ir/dialects.h"
#include "support/error.h"
#include "support/whole_file.h"
#include "tools/dtensor/explanation.h"
#include "tools/shared_flags.h"

#include "llvm/Support/FileSystem.h"

namespace shardcheck {
namespace {

llvm::Expected<Explanation> explainPath(llvm::StringRef path, mlir::MLIRContext &context) {
  if (llvm::sys::fs::is_directory(path))
    return explainDTensorDumps(path, context);
  llvm::Expected<OwnedModule> module = readAnyModule(path, context);
  if (!module)
    return module.takeError();
  return explainDTensorProgram(**module);
}

class Explain final : public Command {
public:
  void declare(Flags &flags) override {
    flags.add("FILE", file, "A global or an expanded program, a folder of dumps, or -").required();
    flags.add("--why", why, "Show only the chain of requests behind this value's layout")
        .valueName("VALUE");
    flags.add("--max-bytes", maxBytes, "Exit with status 1 if all devices together receive more",
              0);
    reports.declare(flags);
  }

  llvm::Expected<Verdict> run() override {
    Summary summary{.command = "explain", .partsKey = "files"};
    std::unique_ptr<mlir::MLIRContext> context = createContext(limits);
    llvm::Expected<Explanation> explanation = explainPath(file, *context);
    if (!explanation)
      return reports.refuse(summary, explanation.takeError());
    if (llvm::Error error = print(*explanation))
      return reports.refuse(summary, std::move(error));

    summary.parts.push_back({.name = file});
    // As JSON, a value takes many kilobytes.
    if (!reports.json.empty())
      summary.details = toJson(*explanation);
    if (maxBytes >= 0)
      holdAgainstBudget(*explanation, summary.parts.front());
    // The page is the explanation's, not a report's.
    if (std::string page = std::exchange(reports.html, ""); !page.empty())
      if (llvm::Error error = writeWholeFile(page, toHtml(*explanation, file)))
        return error;
    return reports.write(summary);
  }

private:
  llvm::Error print(const Explanation &explanation) const {
    if (why.empty()) {
      printExplanation(reports.text(), explanation);
      return llvm::Error::success();
    }
    for (auto [position, value] : llvm::enumerate(explanation.values)) {
      if (value.name == why || value.name == "%" + why) {
        printChains(reports.text(), explanation, position);
        return llvm::Error::success();
      }
    }
    return makeError("there is no value '{0}'; without --why, all are listed", why);
  }

  void holdAgainstBudget(const Explanation &explanation, Report &report) const {
    double bytes = explanation.totalBytes();
    if (bytes <= static_cast<double>(maxBytes)) {
      if (llvm::all_of(explanation.collectives, std::mem_fn(&ExplainedCollective::hasKnownSize)))
        return;
      report.verdict = Verdict::Inconclusive;
      report.reason =
          "a collective's size is known only at run time; give the program static shapes";
      reports.text() << "inconclusive: " << report.reason << "\n";
      return;
    }
    Finding finding{.expected = llvm::formatv("at most {0} bytes", maxBytes),
                    .actual = llvm::formatv("{0:f0} bytes", bytes)};
    finding.message =
        "the collectives move " + finding.actual + ", but --max-bytes allows " + finding.expected;
    reports.text() << finding.message << "\n";
    report.verdict = Verdict::Mismatch;
    report.findings.push_back(std::move(finding));
  }

  std::string file;
  std::string why;
  /// Negative for no limit.
  int64_t maxBytes = -1;
  ReportFlags reports;
};

} // namespace

const CommandInfo explainCommand{
    "explain", "Show each value's layout and why, and each collective's cause and bytes",
    "shardcheck explain model.mlir --html model.html", createCommand<Explain>};

} // namespace shardcheck
