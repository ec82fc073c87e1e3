#include "frontends/hlo/edits/edits.h"
#include "frontends/hlo/listing/tiling.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace shardcheck::hlo::edits {
namespace {

bool isControlFlow(const Instruction &op) {
  return llvm::is_contained({"call", "conditional", "while"}, op.opcode);
}

/// Whether the value is local to each device of a manual region.
bool isLocal(const Instruction &op, const Computation &computation) {
  if (op.isCallOf(listing::leaveManualTarget))
    return false;
  return op.isCallOf(listing::enterManualTarget) ||
         (!op.operands.empty() && isLocal(computation.at(op.operands[0]), computation));
}

bool isGlobalArray(const Instruction &op, const Computation &computation, const Module &program) {
  return &computation == &program.entry() && !op.type.isTuple() && op.opcode != "parameter" &&
         op.opcode != "constant" && !isLocal(op, computation);
}

std::string unusedName(const Computation &computation, const std::string &stem) {
  std::string name = stem;
  for (int number = 1;
       llvm::any_of(computation.instructions, [&](auto &each) { return each.name == name; });
       ++number)
    name = stem + "." + llvm::itostr(number);
  return name;
}

/// The sharding of a value or else of the operand that it comes from, if JAX could give it to an
/// argument or a result of this shape.
Sharding evenShardingNear(const Instruction &op, const Computation &computation, ShapeRef shape) {
  std::vector<Sharding> own = listing::shardingsOf(op);
  if (own.empty() && !op.operands.empty())
    return evenShardingNear(computation.at(op.operands[0]), computation, shape);
  bool fits = own.size() == 1 && own[0].tiles.size() == shape.size() &&
              listing::splitsEvenly(own[0], shape) && !listing::isManual(own[0]) &&
              !listing::hasSubgroup(own[0], Sharding::Subgroup::Unreduced);
  return fits ? own[0] : Sharding();
}

void inlineCall(const std::string &call, Computation &caller, Computation callee,
                const std::vector<std::string> &arguments) {
  llvm::StringMap<std::string> renamed;
  for (Instruction &op : callee.instructions) {
    if (op.opcode == "parameter") {
      renamed[op.name] = arguments.at(listing::integersIn(op.literal).front());
      continue;
    }
    for (std::string &operand : op.operands)
      operand = renamed[operand];
    op.name = renamed[op.name] = unusedName(caller, op.name);
    caller.instructions.insert(std::ranges::find(caller.instructions, call, &Instruction::name),
                               op);
  }
  caller.replaceUses(call, renamed[callee.root]);
}

void removeDeadInstructions(Computation &computation, bool keepsParameters) {
  for (const Instruction &op : computation.instructions)
    if (op.opcode == "get-tuple-element")
      if (const Instruction &tuple = computation.at(op.operands.at(0)); tuple.opcode == "tuple")
        computation.replaceUses(op.name, tuple.operands.at(op.integers("index").front()));
  llvm::StringSet<> live{computation.root};
  for (const Instruction &op : llvm::reverse(computation.instructions))
    if (live.contains(op.name))
      live.insert_range(op.operands);
  std::erase_if(computation.instructions, [&](const Instruction &op) {
    return !live.contains(op.name) && !(keepsParameters && op.opcode == "parameter");
  });
}

} // namespace

Edits editsOfEachOp(
    const Module &program,
    llvm::function_ref<void(const Instruction &, const Computation &, AddEdit)> visit) {
  Edits edits;
  llvm::StringSet<> bodies{program.entry().name};
  for (const Computation &computation : llvm::reverse(program.computations))
    for (const Instruction &op : computation.instructions) {
      if (!bodies.contains(computation.name))
        break;
      if (isControlFlow(op))
        bodies.insert_range(op.callees());
      visit(op, computation, [&](LocalEdit edit) {
        edits.emplace_back(
            [edit = std::move(edit), owner = computation.name, name = op.name](Module &copy) {
              edit(copy.at(owner).at(name), copy.at(owner), copy);
            });
      });
    }
  return edits;
}

bool isOnManualBorder(const Instruction &op, const Computation &computation) {
  auto isBorder = [](const Instruction *each) {
    return each->isCallOf(listing::enterManualTarget) || each->isCallOf(listing::leaveManualTarget);
  };
  return isBorder(&op) || llvm::any_of(computation.usersOf(op.name), isBorder);
}

Edits cutAfterOp(const Module &program) {
  return editsOfEachOp(program, [&](const Instruction &op, const Computation &owner, AddEdit add) {
    // Without its constraint a value may lie otherwise, so that is tried in its place.
    bool isConstrained =
        llvm::any_of(owner.usersOf(op.name), std::mem_fn(&Instruction::isConstraint));
    if (!isGlobalArray(op, owner, program) || isConstrained || op.name == owner.root ||
        owner.at(owner.root).operands == std::vector{op.name})
      return;
    add([](Instruction &last, Computation &entry, Module &) {
      Instruction root{
          unusedName(entry, "results"), listing::Type::tuple({last.type}), "tuple", {last.name}};
      listing::setShardings(
          root, last.isConstraint() ? evenShardingNear(last, entry, last.type.shape) : Sharding());
      entry.root = root.name;
      entry.instructions.push_back(root);
    });
  });
}

Edits dropResult(const Module &program) {
  const Instruction &root = program.entry().at(program.entry().root);
  Edits edits;
  for (size_t index = 0;
       root.opcode == "tuple" && root.operands.size() > 1 && index < root.operands.size(); ++index)
    edits.emplace_back([index](Module &copy) {
      Instruction &tuple = copy.entry().at(copy.entry().root);
      std::vector<Sharding> shardings = listing::shardingsOf(tuple);
      if (shardings.size() == tuple.operands.size())
        shardings.erase(shardings.begin() + index);
      tuple.operands.erase(tuple.operands.begin() + index);
      listing::setShardings(tuple, shardings);
    });
  return edits;
}

Edits replaceByParameter(const Module &program) {
  Edits edits =
      editsOfEachOp(program, [&](const Instruction &op, const Computation &owner, AddEdit add) {
        if (!isGlobalArray(op, owner, program) || op.name == owner.root ||
            (op.isConstraint() && isOnManualBorder(op, owner)))
          return;
        add([](Instruction &value, Computation &entry, Module &) {
          Sharding sharding = evenShardingNear(value, entry, value.type.shape);
          std::string name = unusedName(entry, "input");
          entry.replaceUses(value.name, name);
          value = {.name = name, .type = value.type, .opcode = "parameter"};
          listing::setShardings(value, sharding);
        });
      });
  // The later the value, the more ops go with it.
  std::ranges::reverse(edits);
  return edits;
}

Edits bypassOp(const Module &program) {
  return editsOfEachOp(program, [](const Instruction &op, const Computation &owner, AddEdit add) {
    if (op.type.isTuple() || isOnManualBorder(op, owner))
      return;
    for (auto [index, name] : llvm::enumerate(op.operands)) {
      const listing::Type &type = owner.at(name).type;
      if (type.element == op.type.element && type.rank() == op.type.rank())
        add([index](Instruction &user, Computation &computation, Module &) {
          computation.replaceUses(user.name, user.operands[index]);
        });
      if (op.opcode == "concatenate" && op.operands.size() > 2)
        add([index](Instruction &user, Computation &, Module &) {
          user.operands.erase(user.operands.begin() + index);
        });
    }
  });
}

Edits inlineBody(const Module &program) {
  return editsOfEachOp(program, [](const Instruction &op, const Computation &owner, AddEdit add) {
    if (!isControlFlow(op) || isLocal(op, owner))
      return;
    for (auto [branch, callee] : llvm::enumerate(op.callees()))
      if (op.opcode != "while" || callee == op.get("body").ltrim('%'))
        add([branch, callee](Instruction &call, Computation &caller, Module &copy) {
          std::vector<std::string> arguments = call.operands;
          if (call.opcode == "conditional")
            arguments = {call.operands.at(branch + 1)};
          inlineCall(std::string(call.name), caller, copy.at(callee), arguments);
        });
  });
}

void removeDeadCode(Module &program) {
  llvm::StringSet<> called{program.entry().name};
  for (Computation &computation : llvm::reverse(program.computations)) {
    if (!called.contains(computation.name))
      continue;
    removeDeadInstructions(computation, &computation != &program.entry());
    for (const Instruction &op : computation.instructions)
      called.insert_range(op.callees());
  }
  std::erase_if(program.computations, [&](auto &each) { return !called.contains(each.name); });

  // Parameters keep their order, and a new one, which has no number yet, goes last.
  std::multimap<int64_t, Instruction *> parameters;
  for (Instruction &op : program.entry().instructions)
    if (op.opcode == "parameter")
      parameters.emplace(op.literal.empty() ? INT64_MAX : listing::integersIn(op.literal).front(),
                         &op);
  for (auto [number, entry] : llvm::enumerate(parameters))
    entry.second->literal = llvm::utostr(number);
}

} // namespace shardcheck::hlo::edits
