#include "frontends/hlo/recipes/features.h"

#include "frontends/hlo/listing/tiling.h"

#include "llvm/ADT/StringSet.h"

namespace shardcheck::hlo {
namespace {

using listing::Computation;
using listing::Instruction;
using Classes = std::set<ShardingClass>;
using ShardedArray = std::pair<Sharding, Shape>;

void classify(const Sharding &sharding, ShapeRef shape, Classes &classes) {
  using enum ShardingClass;
  if (numElements(sharding.tiles) == 1)
    return;
  classes.insert(listing::splitsEvenly(sharding, shape) ? Even : Uneven);
  if (listing::hasSubgroup(sharding, Sharding::Subgroup::Replicated))
    classes.insert(Partial);
  bool isIota = listing::asIota(sharding.devices).has_value();
  if (!isIota)
    classes.insert(Permuted);
  for (auto [tiles, size, stride] :
       llvm::zip(sharding.tiles, shape, stridesOf(listing::gridOf(sharding)))) {
    if (tiles > 1 && size <= tiles)
      classes.insert(Tiny);
    for (int64_t tile = 2; isIota && tile < tiles; ++tile)
      if (sharding.devices[tile * stride] != tile * sharding.devices[stride])
        classes.insert(SeveralAxes);
  }
}

/// What is said of an instruction's arrays: by itself, by the root, or by a constraint on them.
void addOwnShardings(const Instruction &op, const Computation &computation,
                     std::vector<ShardedArray> &found) {
  for (const Instruction *user : computation.usersOf(op.name)) {
    std::vector<Sharding> given = listing::shardingsOf(*user);
    if (user->opcode == "get-tuple-element")
      addOwnShardings(*user, computation, found);
    else if (user->isConstraint() && !given.empty())
      found.emplace_back(given.front(), op.type.shape);
    else if (user->opcode == "tuple")
      for (auto [operand, sharding] : llvm::zip(user->operands, given))
        if (operand == op.name)
          found.emplace_back(sharding, op.type.shape);
  }
}

Classes classesOf(const Instruction &op, const Computation &computation) {
  std::vector<ShardedArray> arrays;
  for (const std::string &name : op.operands)
    if (const Instruction &operand = computation.at(name); operand.type.rank() > 0)
      for (const Sharding &sharding : listing::shardingsOf(operand))
        arrays.emplace_back(sharding, operand.type.shape);
  addOwnShardings(op, computation, arrays);
  Classes classes;
  for (const auto &[sharding, shape] : arrays) {
    classify(sharding, shape, classes);
    if (sharding.tiles != arrays.front().first.tiles)
      classes.insert(ShardingClass::Disagreeing);
  }
  return classes;
}

} // namespace

std::map<std::string, Classes> shardingClassesByOp(const listing::Module &program) {
  std::map<std::string, Classes> byOp;
  llvm::StringSet<> manual;
  for (const Computation &computation : llvm::reverse(program.computations))
    for (const Instruction &op : computation.instructions) {
      bool isManual = manual.contains(computation.name);
      if (isManual || (!op.operands.empty() &&
                       computation.at(op.operands[0]).isCallOf(listing::enterManualTarget)))
        manual.insert_range(op.callees());
      if (llvm::is_contained({"parameter", "tuple", "get-tuple-element", "custom-call"}, op.opcode))
        continue;
      Classes &classes = byOp[op.opcode];
      classes.merge(classesOf(op, computation));
      if (isManual)
        classes.insert(ShardingClass::Manual);
    }
  return byOp;
}

} // namespace shardcheck::hlo
