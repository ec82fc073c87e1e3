#include "conformance/explain/dumps.h"
#include "conformance/explain/formats.h"
#include "frontends/front_end.h"
#include "shardcheck/ir/dialects.h"
#include "support/error.h"
#include "support/whole_file.h"
#include "tools/dtensor/explanation.h"
#include "tools/shared_flags.h"

#include "llvm/Support/FileSystem.h"

namespace shardcheck {
namespace {

class Explain final : public Command {
public:
  void declare(Flags &flags) override {
    flags
        .add("FILE", file,
             "A global or an expanded program, HLO at any stage, a folder of dumps, or -")
        .required();
    flags.add("--why", why, "Show only the chain of requests behind this value's layout")
        .valueName("VALUE");
    flags.add("--max-bytes", maxBytes, "Exit with status 1 if all devices together receive more",
              0);
    flags
        .add("--before", options.globalPath,
             "For partitioned HLO: the last global dump, if it is not beside the file")
        .valueName("PATH");
    flags.add("--large-bytes", options.largeBytes,
              "For HLO: from this size on, point out a tensor that every device holds whole");
    reports.declare(flags);
    python.declare(flags);
  }

  llvm::Expected<Verdict> run() override {
    Summary summary{.command = "explain", .partsKey = "files"};
    llvm::Expected<std::vector<Explanation>> explanations = explainFile();
    if (!explanations)
      return reports.refuse(summary, explanations.takeError());
    if (llvm::Error error = print(*explanations))
      return reports.refuse(summary, std::move(error));

    for (const Explanation &explanation : *explanations) {
      summary.parts.push_back({.name = explanation.name.empty() ? file : explanation.name});
      if (maxBytes >= 0)
        holdAgainstBudget(explanation, summary.parts.back());
    }
    // As JSON, a value takes many kilobytes.
    if (!reports.json.empty()) {
      summary.details = toJson(explanations->front());
      if (explanations->size() > 1)
        summary.details["other_modules"] = llvm::json::Array(
            llvm::map_range(llvm::drop_begin(*explanations), [](const Explanation &other) {
              return llvm::json::Value(toJson(other));
            }));
    }
    // The page is the explanation's, not a report's.
    if (std::string page = std::exchange(reports.html, ""); !page.empty())
      if (llvm::Error error = writeWholeFile(page, toHtml(*explanations, file)))
        return error;
    return reports.write(summary);
  }

private:
  /// One for each program, and never none.
  llvm::Expected<std::vector<Explanation>> explainFile() const {
    auto alone =
        [](llvm::Expected<Explanation> explanation) -> llvm::Expected<std::vector<Explanation>> {
      if (!explanation)
        return explanation.takeError();
      std::vector<Explanation> list;
      list.push_back(std::move(*explanation));
      return list;
    };
    auto misusedBefore = [] {
      return makeError("--before goes only with a file of partitioned HLO");
    };
    std::unique_ptr<mlir::MLIRContext> context = createContext(limits);
    if (llvm::sys::fs::is_directory(file)) {
      if (!options.globalPath.empty())
        return misusedBefore();
      llvm::Expected<std::vector<Explanation>> found = explainDumps(file, options, limits);
      if (!found || !found->empty())
        return found;
      return alone(explainDTensorDumps(file, *context));
    }
    llvm::Expected<OwnedModule> module = readAnyModule(file, *context);
    if (!module)
      return module.takeError();
    if (explainerOf(**module))
      return alone(explainStage(**module, file, options));
    if (!options.globalPath.empty())
      return misusedBefore();
    return alone(explainDTensorProgram(**module));
  }

  llvm::Error print(llvm::ArrayRef<Explanation> explanations) const {
    if (why.empty()) {
      llvm::interleave(
          explanations, reports.text(),
          [&](const Explanation &each) { printExplanation(reports.text(), each); }, "\n");
      return llvm::Error::success();
    }
    for (const Explanation &explanation : explanations)
      for (auto [position, value] : llvm::enumerate(explanation.values))
        if (value.name == why || value.name == "%" + why || value.label == why) {
          printChains(reports.text(), explanation, position);
          return llvm::Error::success();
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
    finding.message = (explanation.name.empty() ? "" : explanation.name + ": ") +
                      "the collectives move " + finding.actual + ", but --max-bytes allows " +
                      finding.expected;
    reports.text() << finding.message << "\n";
    report.verdict = Verdict::Mismatch;
    report.findings.push_back(std::move(finding));
  }

  std::string file;
  std::string why;
  DumpExplainOptions options;
  /// Negative for no limit.
  int64_t maxBytes = -1;
  ReportFlags reports;
  PythonFlag python;
};

} // namespace

const CommandInfo explainCommand{
    "explain", "Show each value's layout and why, and each collective's cause and bytes",
    "shardcheck explain model.mlir --html model.html", createCommand<Explain>};

} // namespace shardcheck
