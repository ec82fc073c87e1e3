#include "ir/hlo/instruction.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace shardcheck::hlo::syntax {
namespace {

[[noreturn]] void failOpcode(const Instruction &instruction, const Twine &message) {
  failAt(instruction.opcode.begin(), "`" + instruction.opcode + "` " + message);
}

void checkArity(const Instruction &instruction) {
  const OpcodeSyntax &syntax = instruction.syntax;
  size_t count = instruction.operands.size();
  if (count < syntax.minOperands || count > syntax.maxOperands)
    failOpcode(instruction,
               Twine("takes ") + (syntax.minOperands == syntax.maxOperands ? "" : "at least ") +
                   Twine(syntax.minOperands) +
                   (syntax.minOperands == 1 ? " operand" : " operands") + ", not " + Twine(count));
  if (syntax.tuples == OpcodeSyntax::Tuples::Nowhere && !instruction.shape->array)
    failOpcode(instruction, "cannot give a tuple");
  if (syntax.tuples != OpcodeSyntax::Tuples::Anywhere)
    for (const Operand &operand : instruction.operands)
      if (!operand.shape->array)
        failOpcode(instruction, "cannot take a tuple");
}

void checkCall(const Instruction &instruction, func::FuncOp callee, ArrayRef<Type> arguments,
               ArrayRef<Type> results) {
  const char *place = instruction.opcode.begin();
  requireTypes(place, "the input of `" + callee.getName() + "`", callee.getArgumentTypes(),
               arguments);
  requireTypes(place, "the result of `" + callee.getName() + "`", callee.getResultTypes(), results);
}

void checkWhile(const Instruction &instruction) {
  ArrayRef<Type> state = instruction.operandTypes;
  requireTypes(instruction.opcode.begin(), "the result", instruction.shape->leaves, state);
  for (auto [key, callee] : instruction.callees) {
    Type predicate = RankedTensorType::get({}, IntegerType::get(callee.getContext(), 1));
    checkCall(instruction, callee, state, key == "body" ? state : ArrayRef(predicate));
  }
}

void checkConditional(const Instruction &instruction) {
  ArrayRef<Operand> operands = instruction.operands;
  if (operands.size() != instruction.callees.size() + 1)
    failOpcode(instruction, "takes a selector, and one operand for each branch");
  RankedTensorType selector = operands.front().shape->array;
  Type element = selector && selector.getRank() == 0 ? selector.getElementType() : Type();
  bool isIndex = element && element.isInteger(32);
  bool isPredicate = element && element.isInteger(1) && operands.size() == 3;
  if (!isIndex && !isPredicate)
    failOpcode(instruction, "selects by an s32[], or between two branches by a pred[]");
  for (auto [operand, callee] : llvm::zip(operands.drop_front(), instruction.callees))
    checkCall(instruction, callee.second, operand.shape->leaves, instruction.shape->leaves);
}

/// How many arrays an op gives, and how many scalars its computations take and give.
struct LeafCounts {
  size_t results, calleeArguments = 0, calleeResults = 0;
};

/// Absent if the opcode leaves them open.
std::optional<LeafCounts> leafCountsOf(const Instruction &instruction) {
  StringRef opcode = instruction.opcode;
  size_t count = instruction.operandTypes.size();
  if (opcode == "reduce" || opcode == "reduce-window") {
    if (count % 2 != 0)
      failOpcode(instruction, "takes one initial value for each input");
    return LeafCounts{count / 2, count, count / 2};
  }
  if (opcode == "scatter") {
    if (count % 2 != 1)
      failOpcode(instruction, "takes its inputs, the indices, and one update for each input");
    return LeafCounts{count / 2, count - 1, count / 2};
  }
  if (opcode == "select") {
    if (count % 2 != 1)
      failOpcode(instruction, "takes a predicate and two values of one shape");
    return LeafCounts{count / 2};
  }
  if (opcode == "sort")
    return LeafCounts{count, 2 * count, 1};
  if (opcode == "map")
    return LeafCounts{1, count, 1};
  if (opcode == "select-and-scatter")
    return LeafCounts{1, 2, 1};
  if (opcode == "topk")
    return LeafCounts{2};
  if (opcode == "all-reduce" || opcode == "reduce-scatter")
    return LeafCounts{count, 2, 1};
  if (opcode == "copy" || opcode == "opt-barrier" || opcode == "all-gather" ||
      opcode == "all-to-all")
    return LeafCounts{count};
  return std::nullopt;
}

void checkLeafCounts(const Instruction &instruction, const LeafCounts &counts) {
  if (instruction.shape->leaves.size() != counts.results)
    failOpcode(instruction, "of these operands gives " + Twine(counts.results) +
                                (counts.results == 1 ? " array" : " arrays") + ", not " +
                                spell(instruction.shape->leaves));
  for (auto [key, callee] : instruction.callees)
    if (callee.getNumArguments() != counts.calleeArguments ||
        callee.getNumResults() != counts.calleeResults)
      failOpcode(instruction, "needs `" + callee.getName() + "` to take " +
                                  Twine(counts.calleeArguments) + " scalars and give " +
                                  Twine(counts.calleeResults));
}

} // namespace

void requireTypes(const char *place, const Twine &what, ArrayRef<Type> found,
                  ArrayRef<Type> wanted) {
  auto isCompatible = [](Type a, Type b) {
    return a == b || (getElementTypeOrSelf(a) == getElementTypeOrSelf(b) &&
                      succeeded(verifyCompatibleShape(a, b)));
  };
  if (!std::ranges::equal(found, wanted, isCompatible))
    failAt(place, what + " is " + spell(found) + ", but must be " + spell(wanted));
}

void checkStructure(const Instruction &instruction) {
  checkArity(instruction);
  StringRef opcode = instruction.opcode;
  if (opcode == "call" || opcode == "fusion")
    checkCall(instruction, instruction.callees.front().second, instruction.operandTypes,
              instruction.shape->leaves);
  else if (opcode == "while")
    checkWhile(instruction);
  else if (opcode == "conditional")
    checkConditional(instruction);
  else if (std::optional<LeafCounts> counts = leafCountsOf(instruction))
    checkLeafCounts(instruction, *counts);
}

} // namespace shardcheck::hlo::syntax
