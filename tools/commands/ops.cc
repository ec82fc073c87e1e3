#include "frontends/hlo/semantics.h"
#include "shardcheck/passes/passes.h"
#include "support/error.h"
#include "support/printable.h"
#include "support/whole_file.h"
#include "tools/command.h"
#include "tools/dtensor/op_support.h"

namespace shardcheck {
namespace {

using Rows = std::vector<const OpInfo *>;

std::string noteOn(const OpInfo &op) {
  if (llvm::StringRef excuse = OpSupport(op).excuse; !excuse.empty())
    return excuse.str();
  return alwaysGathers(op.name) ? "needs its operands whole" : "";
}

void printTable(llvm::raw_ostream &out, const Rows &rows) {
  constexpr const char *row = "{0,-42}{1,-8}{2,-6}{3,-8}{4}";
  auto yes = [](bool has) { return has ? "yes" : "-"; };
  out << llvm::formatv(row, "op", "kernel", "rule", "recipe", "note") << "\n";
  int64_t complete = 0;
  for (const OpInfo &op : llvm::make_pointee_range(rows)) {
    OpSupport has(op);
    std::string line =
        llvm::formatv(row, op.name, yes(has.kernel), yes(has.rule), yes(has.recipe), noteOn(op));
    out << llvm::StringRef(line).rtrim() << "\n";
    complete += has.isComplete() ? 1 : 0;
  }
  out << complete << " of " << rows.size() << " ops have a kernel, a rule and a recipe\n";
}

void printHloOps(llvm::raw_ostream &out) {
  auto print = [&](llvm::StringRef what, llvm::ArrayRef<llvm::StringRef> names) {
    for (llvm::StringRef name : names)
      out << name << "\n";
    out << names.size() << " " << what << " can be run\n";
  };
  print("opcodes of HLO", hlo::supportedOpcodes());
  print("targets of custom calls", hlo::supportedTargets());
}

std::string jsonOfHloOps() {
  return llvm::formatv("{0:2}\n", llvm::json::Value(llvm::json::Object{
                                      {"opcodes", llvm::json::Array(hlo::supportedOpcodes())},
                                      {"targets", llvm::json::Array(hlo::supportedTargets())}}));
}

std::string jsonTable(const Rows &rows) {
  llvm::json::Array ops;
  for (const OpInfo &op : llvm::make_pointee_range(rows)) {
    OpSupport has(op);
    ops.push_back(llvm::json::Object{
        {"name", op.name}, {"kernel", has.kernel}, {"rule", has.rule}, {"recipe", has.recipe}});
  }
  return llvm::formatv("{0:2}\n", llvm::json::Value(llvm::json::Object{{"ops", std::move(ops)}}));
}

/// The rows of the named ops, with or without `tf.`; or else all.
llvm::Expected<Rows> rowsOf(llvm::ArrayRef<std::string> names) {
  Rows rows;
  if (names.empty())
    llvm::append_range(rows, llvm::make_pointer_range(opTable()));
  for (llvm::StringRef name : names) {
    name.consume_front("tf.");
    rows.push_back(findOp("tf." + name.str()));
    if (!rows.back())
      return makeError("there is no op '{0}'{1}", name,
                       didYouMean(name, llvm::map_to_vector(opTable(), [](const OpInfo &op) {
                                    return llvm::StringRef(op.name).split('.').second;
                                  })));
  }
  return rows;
}

class Ops final : public Command {
public:
  void declare(Flags &flags) override {
    Flags::Flag some = flags.add("OP", names, "Only these ops of TensorFlow");
    flags.add("--hlo", ofHlo, "The opcodes and custom calls of HLO instead").excludes(some);
    flags.add("--json", json, "Write the list as JSON; - is standard output").valueName("PATH");
  }

  llvm::Expected<Verdict> run() override {
    llvm::Expected<Rows> rows = rowsOf(names);
    if (!rows)
      return rows.takeError();
    if (json != "-")
      ofHlo ? printHloOps(printableOuts()) : printTable(printableOuts(), *rows);
    if (!json.empty())
      if (llvm::Error error = writeWholeFile(json, ofHlo ? jsonOfHloOps() : jsonTable(*rows)))
        return error;
    return Verdict::Agree;
  }

private:
  std::vector<std::string> names;
  bool ofHlo = false;
  std::string json;
};

} // namespace

const CommandInfo opsCommand{"ops", "List the ops that are supported", "shardcheck ops Sum Conv2D",
                             createCommand<Ops>};

} // namespace shardcheck
