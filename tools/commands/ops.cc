#include "conformance/suite/op_support.h"
#include "ir/whole_file.h"
#include "passes/passes.h"
#include "tools/command.h"

namespace shardcheck {
namespace {

std::string noteOn(const OpInfo &op) {
  if (llvm::StringRef excuse = OpSupport(op).excuse; !excuse.empty())
    return excuse.str();
  return alwaysGathers(op.name) ? "needs its operands whole" : "";
}

void printTable(llvm::raw_ostream &out) {
  constexpr const char *row = "{0,-42}{1,-8}{2,-6}{3,-8}{4}";
  auto yes = [](bool has) { return has ? "yes" : "-"; };
  out << llvm::formatv(row, "op", "kernel", "rule", "recipe", "note") << "\n";
  int64_t complete = 0;
  for (const OpInfo &op : opTable()) {
    OpSupport has(op);
    std::string line =
        llvm::formatv(row, op.name, yes(has.kernel), yes(has.rule), yes(has.recipe), noteOn(op));
    out << llvm::StringRef(line).rtrim() << "\n";
    complete += has.isComplete() ? 1 : 0;
  }
  out << complete << " of " << opTable().size() << " ops have a kernel, a rule and a recipe\n";
}

std::string jsonTable() {
  llvm::json::Array ops;
  for (const OpInfo &op : opTable()) {
    OpSupport has(op);
    ops.push_back(llvm::json::Object{
        {"name", op.name}, {"kernel", has.kernel}, {"rule", has.rule}, {"recipe", has.recipe}});
  }
  return llvm::formatv("{0:2}\n", llvm::json::Value(llvm::json::Object{{"ops", std::move(ops)}}));
}

class Ops final : public Command {
public:
  void declare(Flags &flags) override {
    flags.add("--json", json, "Write the list as JSON; - is standard output").valueName("PATH");
  }

  llvm::Expected<Verdict> run() override {
    if (json != "-")
      printTable(llvm::outs());
    if (!json.empty())
      if (llvm::Error error = writeWholeFile(json, jsonTable()))
        return error;
    return Verdict::Agree;
  }

private:
  std::string json;
};

} // namespace

const CommandInfo opsCommand{"ops", "List the ops that are supported", "shardcheck ops --json -",
                             createCommand<Ops>};

} // namespace shardcheck
