#include "conformance/report/formats.h"
#include "conformance/report/progress.h"
#include "conformance/suite/case_files.h"
#include "conformance/suite/expected_failures.h"
#include "conformance/target/outcome.h"
#include "ir/dialects.h"
#include "ir/error.h"
#include "tools/command.h"

#include "llvm/Support/Regex.h"

namespace shardcheck {
namespace {

/// The share of cases that may be inconclusive in a run that agrees.
constexpr double toleratedInconclusive = 0.02;

/// `Sum`, of `ops/Sum/3`.
llvm::StringRef subjectOf(llvm::StringRef caseName) {
  return caseName.split('/').second.split('/').first;
}

bool isStillGlobal(const Report &report) { return report.details.get("still_global") != nullptr; }

/// Runs in a worker.
Report checkCase(const Case &one, mlir::MLIRContext &context, Target &target,
                 const CheckOptions &options) {
  llvm::Expected<OwnedModule> module = one.build(context);
  if (!module)
    return {.verdict = Verdict::Refused, .reason = llvm::toString(module.takeError())};
  return target.check(**module, options);
}

class Conform final : public Command {
public:
  void declare(Flags &flags) override {
    std::string help = "Which suites to run; without any, all of them";
    for (const Suite &suite : allSuites())
      help += "\n" + suite.name.str() + ": " + suite.summary.str();
    flags.add("SUITE", suites, help);
    flags.add("--filter", filter, "Only the cases in whose names this is found").valueName("REGEX");
    flags.add("--shard", shard, "Only every Nth case, from the Ith on; I counts from 1")
        .valueName("I/N");
    flags.add("--instances", instances, "Cases for each recipe, if not as many as usual");
    flags
        .add("--expected-failures", expectedPath,
             "Names or patterns of cases that are known to fail")
        .valueName("PATH");
    flags.add("--list", list, "Print the names of the cases, and run nothing");
    flags.add("--print", print, "Print the programs, and run nothing");
    flags.add("--write-lit", litFolder, "Write the cases as lit tests, and run nothing")
        .valueName("DIR");
    flags
        .add("--write-scripts", scriptFolder,
             "Write the cases as TensorFlow scripts, and run nothing")
        .valueName("DIR");
    workers.declare(flags);
    compare.declare(flags);
    target.declare(flags);
    report.declare(flags);
  }

  llvm::Expected<Verdict> run() override {
    if (llvm::Error error = prepare())
      return report.refuse(summary, std::move(error));
    if (list || print || !litFolder.empty() || !scriptFolder.empty()) {
      if (llvm::Error error = show())
        return error;
      return Verdict::Agree;
    }
    if (llvm::Error error = runCases())
      return report.refuse(summary, std::move(error));
    conclude();
    return report.write(summary);
  }

private:
  llvm::Error prepare() {
    if (llvm::Error error = compare.load().moveInto(options.compare))
      return error;
    if (llvm::Error error = target.load().moveInto(targetOptions))
      return error;
    if (!expectedPath.empty())
      if (llvm::Error error = ExpectedFailures::read(expectedPath).moveInto(expected))
        return error;
    if (llvm::Error error = checkSuiteNames())
      return error;
    cases = casesOf(suites, {compare.options.seed, instances});
    return select();
  }

  llvm::Error checkSuiteNames() const {
    auto names = llvm::map_to_vector(allSuites(), [](const Suite &suite) { return suite.name; });
    for (const std::string &name : suites)
      if (!llvm::is_contained(names, name))
        return makeError("there is no suite '{0}' among {1}{2}", name, llvm::join(names, ", "),
                         didYouMean(name, names));
    return llvm::Error::success();
  }

  llvm::Error noCaseMatches() const {
    llvm::SetVector<llvm::StringRef> subjects;
    for (const Case &one : cases)
      subjects.insert(subjectOf(one.name));
    llvm::StringRef word = llvm::StringRef(filter).trim("^$/");
    word.consume_front("tf.");
    return makeError(
        "no case of those that --list shows matches '{0}'{1}", filter,
        didYouMean(word.contains('/') ? subjectOf(word) : word, subjects.getArrayRef()));
  }

  llvm::Error select() {
    llvm::Regex pattern(filter.empty() ? "." : filter);
    if (std::string fault; !pattern.isValid(fault))
      return makeError("--filter '{0}': {1}", filter, fault);
    auto isLeftOut = [&](const Case &one) { return !pattern.match(one.name); };
    if (llvm::all_of(cases, isLeftOut))
      return noCaseMatches();
    llvm::erase_if(cases, isLeftOut);

    auto [indexText, countText] = llvm::StringRef(shard).split('/');
    size_t index = 0;
    size_t count = 0;
    if (indexText.getAsInteger(10, index) || countText.getAsInteger(10, count) || index < 1 ||
        index > count)
      return makeError("--shard '{0}' must be I/N, with I from 1 to N", shard);
    std::vector<Case> mine;
    for (auto [position, one] : llvm::enumerate(cases))
      if (position % count == index - 1)
        mine.push_back(std::move(one));
    cases = std::move(mine);
    return llvm::Error::success();
  }

  llvm::Error show() {
    for (const Case &one : cases) {
      if (list)
        llvm::outs() << one.name << "\n";
      if (!print)
        continue;
      llvm::Expected<OwnedModule> module = one.build(*context);
      if (!module)
        return module.takeError();
      llvm::outs() << (&one == cases.data() ? "" : "// -----\n") << "// " << one.name << "\n"
                   << printModule(**module) << "\n";
    }
    if (!litFolder.empty())
      if (llvm::Error error =
              writeLitSuite(cases, litFolder, commandWith({absoluteProgramName(), "check"})))
        return error;
    std::vector<std::string> leftOut;
    if (!scriptFolder.empty())
      if (llvm::Error error = writeScripts(cases, scriptFolder, options.compare).moveInto(leftOut))
        return error;
    for (const std::string &reason : leftOut)
      llvm::errs() << "left out " << reason << "\n";
    return llvm::Error::success();
  }

  llvm::Error runCases() {
    auto subject = Target::create(*context, targetOptions);
    if (!subject)
      return subject.takeError();
    StopRequest stop;
    Progress progress;
    return runJobs(
        workers.options(targetOptions),
        [&](int64_t index) { return index < std::ssize(cases) && !StopRequest::made(); },
        [&](int64_t index) {
          return encode(checkCase(cases[index], *context, **subject, options));
        },
        [&](int64_t index, const JobResult &result) {
          Report &part = record(cases[index], reportOf(result));
          if (isFailure(outcomeOf(part)) && !part.isExpected) {
            progress.clear();
            printFailure(part);
          }
          progress.show(index + 1, std::ssize(cases), all.str());
        });
  }

  Report &record(const Case &one, Report result) {
    Report &part = summary.parts.emplace_back(std::move(result));
    part.name = one.name;
    Outcome outcome = outcomeOf(part);
    part.details["outcome"] = nameOf(outcome);
    if (const OpInfo *op = findOp("tf." + subjectOf(one.name).str())) {
      part.details["ops"] = llvm::json::Array{op->name};
      part.details["family"] = op->family;
    }
    part.isExpected = outcome != Outcome::Inconclusive &&
                      expected.record(one.name, isFailure(outcome)) && isFailure(outcome);
    for (Finding &finding : part.findings)
      finding.replay = replayOf(one.name);
    all.add(part);
    bySuite[llvm::StringRef(one.name).split('/').first].add(part);
    if (!part.isExpected)
      unexpected.add(part);
    return part;
  }

  void printFailure(const Report &part) const {
    llvm::raw_ostream &out = report.text();
    if (!part.findings.empty())
      out << part.name << ": ";
    printReport(out, part);
    if (part.findings.empty())
      out << "  replay: " << replayOf(part.name) << "\n";
    out.flush();
  }

  void conclude() {
    llvm::raw_ostream &out = report.text();
    for (const auto &[suite, tally] : bySuite)
      out << suite << ": " << counted(tally.total(), "case") << ": " << tally.str() << "\n";
    if (int64_t global = llvm::count_if(summary.parts, isStillGlobal); global > 0)
      out << "the compiler left " << counted(global, "program")
          << " global, which tests no sharding\n";
    int64_t expectedCount = all.total() - unexpected.total();
    if (expectedCount > 0)
      out << counted(expectedCount, "failure") << " as expected\n";
    summary.overall = expectedCount > 0 && unexpected.total() == 0
                          ? Verdict::Agree
                          : unexpected.verdict(toleratedInconclusive);
    if (int64_t left = std::ssize(cases) - all.total(); left > 0) {
      out << "stopped with " << counted(left, "case") << " left\n";
      summary.overall = worseOf(*summary.overall, Verdict::Inconclusive);
    }
    std::vector<std::string> passes = expected.unexpectedPasses();
    for (const std::string &line : passes) {
      std::string reason = "an unexpected pass; take it out of " + expectedPath;
      out << line << ": " << reason << "\n";
      summary.parts.push_back({line, Verdict::Mismatch, reason});
      summary.overall = Verdict::Mismatch;
    }
    all.addTo(summary.details);
    summary.details["expected_failures"] = expectedCount;
    summary.details["unexpected_passes"] = llvm::json::Array(llvm::map_range(passes, jsonText));
    summary.details["gathered"] = countGathered();
  }

  /// By op, in how many cases it needed an operand whole.
  llvm::json::Object countGathered() const {
    std::map<std::string, int64_t> counts;
    for (const Report &part : summary.parts)
      if (const llvm::json::Array *ops = part.details.getArray("gathered"))
        for (const llvm::json::Value &op : *ops)
          ++counts[op.getAsString().value_or("").str()];
    return objectOf(counts);
  }

  std::string commandWith(std::vector<std::string> words) const {
    llvm::append_range(words, TargetFlags::wordsFor(targetOptions));
    llvm::append_range(words, compare.words());
    return shellCommand(words);
  }

  std::string replayOf(const std::string &name) const {
    std::vector<std::string> words{programName(), "conform", name.substr(0, name.find('/')),
                                   "--filter", "^" + llvm::Regex::escape(name) + "$"};
    if (instances > 0)
      words.insert(words.end(), {"--instances", llvm::itostr(instances)});
    return commandWith(words);
  }

  std::vector<std::string> suites;
  std::string filter;
  std::string shard = "1/1";
  int64_t instances = 0;
  std::string expectedPath;
  bool list = false;
  bool print = false;
  std::string litFolder;
  std::string scriptFolder;
  WorkerFlags workers;
  CompareFlags compare;
  TargetFlags target;
  ReportFlags report;

  std::unique_ptr<mlir::MLIRContext> context = createContext();
  TargetOptions targetOptions;
  CheckOptions options;
  ExpectedFailures expected;
  std::vector<Case> cases;
  Summary summary{"conform", "cases"};
  Tally all;
  Tally unexpected;
  llvm::MapVector<llvm::StringRef, Tally> bySuite;
};

} // namespace

const CommandInfo conformCommand{
    "conform", "Run the built-in conformance suites through a compiler",
    "shardcheck conform ops --jobs 4 --junit report.xml", createCommand<Conform>};

} // namespace shardcheck
