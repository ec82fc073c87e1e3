#include "frontends/hlo/live/unsharding.h"

#include "frontends/hlo/edits/edits.h"
#include "frontends/hlo/listing/tiling.h"

namespace shardcheck::hlo {

void removeShardings(listing::Module &program) {
  using listing::Instruction;
  auto hasCallOf = [&](llvm::StringRef target) {
    return llvm::any_of(program.computations, [&](const listing::Computation &computation) {
      return llvm::any_of(computation.instructions,
                          [&](const Instruction &op) { return op.isCallOf(target); });
    });
  };
  // Shardy's own spelling of a region is spread over too many attributes to take apart.
  if (hasCallOf("xla.sdy.LocalToGlobalShape"))
    return;
  bool hasRegions = hasCallOf(listing::leaveManualTarget);
  for (listing::Computation &computation : program.computations)
    for (Instruction &op : computation.instructions) {
      op.set("frontend_attributes", "");
      if (op.opcode == "custom-call" && edits::isOnManualBorder(op, computation))
        continue;
      op.set("sharding", "");
      if (op.isConstraint() || op.isCallOf("xla.sdy.FuncResultSharding"))
        op = {op.name, op.type, "copy", op.operands};
      if (hasRegions && &computation == &program.entry() &&
          (op.opcode == "parameter" || op.name == computation.root))
        listing::setShardings(op,
                              std::vector<Sharding>(std::max<size_t>(op.type.members.size(), 1)));
    }
  std::erase_if(program.attributes, [](auto &each) { return each.first == "frontend_attributes"; });
  if (!hasRegions)
    program.partitions = 1;
}

} // namespace shardcheck::hlo
