#include "tools/case_flags.h"

#include "support/error.h"
#include "tools/command.h"

#include "llvm/Support/Regex.h"

namespace shardcheck {
namespace {

llvm::Error checkSuiteNames(llvm::ArrayRef<std::string> suites) {
  auto names = llvm::map_to_vector(allSuites(), [](const Suite &suite) { return suite.name; });
  for (const std::string &name : suites)
    if (!llvm::is_contained(names, name))
      return makeError("there is no suite '{0}' among {1}{2}", name, llvm::join(names, ", "),
                       didYouMean(name, names));
  return llvm::Error::success();
}

llvm::Error noCaseMatches(llvm::ArrayRef<Case> cases, llvm::StringRef filter) {
  llvm::SetVector<llvm::StringRef> subjects;
  for (const Case &one : cases)
    subjects.insert(subjectOfCase(one.name));
  llvm::StringRef word = filter.trim("^$/");
  word.consume_front("tf.");
  return makeError(
      "no case of those that --list shows matches '{0}'{1}", filter,
      didYouMean(word.contains('/') ? subjectOfCase(word) : word, subjects.getArrayRef()));
}

llvm::Error keepMatches(std::vector<Case> &cases, llvm::StringRef filter) {
  llvm::Regex pattern(filter.empty() ? "." : filter);
  if (std::string fault; !pattern.isValid(fault))
    return makeError("--filter '{0}': {1}", filter, fault);
  auto isLeftOut = [&](const Case &one) { return !pattern.match(one.name); };
  if (llvm::all_of(cases, isLeftOut))
    return noCaseMatches(cases, filter);
  llvm::erase_if(cases, isLeftOut);
  return llvm::Error::success();
}

llvm::Expected<std::vector<Case>> shardOfCases(std::vector<Case> cases, llvm::StringRef shard) {
  auto [indexText, countText] = shard.split('/');
  size_t index = 0;
  size_t count = 0;
  if (indexText.getAsInteger(10, index) || countText.getAsInteger(10, count) || index < 1 ||
      index > count)
    return makeError("--shard '{0}' must be I/N, with I from 1 to N", shard);
  std::vector<Case> mine;
  for (auto [position, one] : llvm::enumerate(cases))
    if (position % count == index - 1)
      mine.push_back(std::move(one));
  return mine;
}

} // namespace

void CaseFlags::declare(Flags &flags) {
  std::string help = "Which suites to run; without any, all those of the dialect";
  for (const Suite &suite : allSuites())
    help += "\n" + suite.name.str() + ": " + suite.summary.str();
  flags.add("SUITE", suites, help);
  flags.add("--filter", filter, "Only the cases in whose names this is found").valueName("REGEX");
  flags.add("--shard", shard, "Only every Nth case, from the Ith on; I counts from 1")
      .valueName("I/N");
  flags.add("--instances", instances, "Cases for each recipe, if not as many as usual");
}

llvm::Expected<std::vector<Case>> CaseFlags::load(uint64_t seed, const Limits &limits,
                                                  ProgramDialect dialect) const {
  if (llvm::Error error = llvm::joinErrors(checkSuiteNames(suites), checkRoomToGenerate(limits)))
    return error;
  std::vector<Case> cases = casesOf(suites, {seed, instances}, dialect);
  if (llvm::Error error = keepMatches(cases, filter))
    return error;
  return shardOfCases(std::move(cases), shard);
}

} // namespace shardcheck
