// The syntax and the verifier of `tf_device.replicate`:
//
//   tf_device.replicate([%a0, %a1] as %a: tensor<f32>, %packed as %b: tensor<i32>) {n = 2 : i32} {
//     tf_device.return %a : tensor<f32>
//   }

#include "shardcheck/ir/dialects.h"

#include "mlir/IR/Builders.h"

using namespace mlir;

namespace shardcheck::tf_device {
namespace {

constexpr int64_t maxReplicas = 1 << 16;

struct ParsedInput {
  SmallVector<OpAsmParser::UnresolvedOperand> operands;
  OpAsmParser::Argument argument;
};

ParseResult parseInputs(OpAsmParser &parser, SmallVectorImpl<ParsedInput> &replicated,
                        SmallVectorImpl<ParsedInput> &packed) {
  return parser.parseCommaSeparatedList(
      OpAsmParser::Delimiter::OptionalParen, [&]() -> ParseResult {
        bool isList = succeeded(parser.parseOptionalLSquare());
        ParsedInput &input = (isList ? replicated : packed).emplace_back();
        if (isList ? parser.parseOperandList(input.operands) || parser.parseRSquare()
                   : static_cast<bool>(parser.parseOperand(input.operands.emplace_back())))
          return failure();
        return failure(parser.parseKeyword("as") ||
                       parser.parseArgument(input.argument, /*allowType=*/true));
      });
}

} // namespace

unsigned ReplicateOp::getNumReplicatedArguments() {
  return (getNumOperands() - getBody()->getNumArguments()) / (getN() - 1);
}

OperandRange ReplicateOp::getOperandsOf(BlockArgument argument) {
  unsigned index = argument.getArgNumber();
  unsigned numReplicated = getNumReplicatedArguments();
  if (index < numReplicated)
    return getInputs().slice(size_t{index} * getN(), getN());
  return getInputs().slice((size_t{numReplicated} * getN()) + index - numReplicated, 1);
}

ParseResult ReplicateOp::parse(OpAsmParser &parser, OperationState &state) {
  SMLoc start = parser.getCurrentLocation();
  SmallVector<ParsedInput> inputs;
  SmallVector<ParsedInput> packed;
  if (parseInputs(parser, inputs, packed) || parser.parseOptionalAttrDict(state.attributes))
    return failure();
  auto count = dyn_cast_or_null<IntegerAttr>(state.attributes.get("n"));
  int64_t n = count ? count.getValue().trySExtValue().value_or(0) : 0;
  if (n < 2 || n > maxReplicas)
    return parser.emitError(start) << "expects 'n' to be at least 2, and at most " << maxReplicas;
  for (auto [index, input] : llvm::enumerate(inputs))
    if (std::ssize(input.operands) != n)
      return parser.emitError(start) << "expects number of operands for replicated input " << index
                                     << " to be 'n' (" << n << "), got " << input.operands.size();

  inputs.append(packed);
  SmallVector<OpAsmParser::Argument> arguments;
  for (const ParsedInput &input : inputs) {
    if (parser.resolveOperands(input.operands, input.argument.type, state.operands))
      return failure();
    arguments.push_back(input.argument);
  }
  Region &region = *state.addRegion();
  if (parser.parseRegion(region, arguments))
    return failure();
  ensureTerminator(region, parser.getBuilder(), state.location);
  for (Type type : region.front().back().getOperandTypes())
    state.types.append(n, type);
  return success();
}

void ReplicateOp::print(OpAsmPrinter &printer) {
  if (getBody()->getNumArguments() > 0) {
    printer << "(";
    llvm::interleaveComma(getBody()->getArguments(), printer, [&](BlockArgument argument) {
      bool isList = argument.getArgNumber() < getNumReplicatedArguments();
      printer << (isList ? "[" : "") << getOperandsOf(argument) << (isList ? "]" : "") << " as "
              << argument << ": " << argument.getType();
    });
    printer << ")";
  }
  printer.printOptionalAttrDict((*this)->getAttrDictionary().getValue());
  printer << " ";
  printer.printRegion(getRegion(), /*printEntryBlockArgs=*/false);
}

LogicalResult ReplicateOp::verifyRegions() {
  unsigned n = getN();
  unsigned numArguments = getBody()->getNumArguments();
  if (getNumOperands() < numArguments || (getNumOperands() - numArguments) % (n - 1) != 0 ||
      getNumReplicatedArguments() > numArguments)
    return emitOpError() << "expects 'n' (" << n << ") operands for each replicated argument and "
                         << "one for each packed one, but has " << getNumOperands() << " for "
                         << numArguments << " arguments";
  // The syntax gives one type for an argument and its operands, and none for the results.
  for (BlockArgument argument : getBody()->getArguments())
    for (Type type : getOperandsOf(argument).getTypes())
      if (type != argument.getType())
        return emitOpError() << "expects operands of type " << argument.getType()
                             << " for block argument " << argument.getArgNumber();

  TypeRange returned = getBody()->back().getOperandTypes();
  if (getNumResults() != n * returned.size())
    return emitOpError() << "expects number of results (" << getNumResults()
                         << ") to be equal to 'n' * number of terminator operands (" << n << " * "
                         << returned.size() << ")";
  for (OpResult result : getResults())
    if (result.getType() != returned[result.getResultNumber() / n])
      return emitOpError() << "incompatible types for result " << result.getResultNumber()
                           << " and terminator operand " << result.getResultNumber() / n;
  return success();
}

} // namespace shardcheck::tf_device
