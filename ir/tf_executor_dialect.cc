#include "shardcheck/ir/dialects.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "llvm/ADT/TypeSwitch.h"

#include "ir/tf_executor_dialect.cc.inc"
#define GET_TYPEDEF_CLASSES
#include "ir/tf_executor_typedef.cc.inc"
#define GET_OP_CLASSES
#include "ir/tf_executor_op.cc.inc"

using namespace mlir;

namespace shardcheck::tf_executor {
namespace {

/// Parses a region whose terminator may be left out, and gives the types that it returns.
template <typename Terminator>
FailureOr<TypeRange> parseBody(OpAsmParser &parser, OperationState &state) {
  Region &region = *state.addRegion();
  if (parser.parseRegion(region))
    return failure();
  if (region.empty())
    region.emplaceBlock();
  Block &block = region.front();
  if (block.empty() || !isa<Terminator>(block.back())) {
    OpBuilder builder(parser.getContext());
    builder.setInsertionPointToEnd(&block);
    Terminator::create(builder, state.location, ValueRange());
  }
  return TypeRange(block.back().getOperands());
}

ParseResult parseWrappedOp(OpAsmParser &parser, OperationState &state) {
  Block &block = state.addRegion()->emplaceBlock();
  Operation *wrapped = parser.parseGenericOperation(&block, block.begin());
  if (!wrapped)
    return failure();
  OpBuilder builder(parser.getContext());
  builder.setInsertionPointToEnd(&block);
  YieldOp::create(builder, wrapped->getLoc(), wrapped->getResults());
  state.location = wrapped->getLoc();
  state.addTypes(wrapped->getResultTypes());
  return success();
}

size_t countData(TypeRange types) {
  return llvm::find_if(types, llvm::IsaPred<ControlType>) - types.begin();
}

} // namespace

void TfExecutorDialect::initialize() {
  addTypes<ControlType>();
  addOperations<GraphOp, IslandOp, YieldOp, FetchOp>();
}

ParseResult GraphOp::parse(OpAsmParser &parser, OperationState &state) {
  FailureOr<TypeRange> fetched = parseBody<FetchOp>(parser, state);
  if (failed(fetched))
    return failure();
  state.addTypes(fetched->take_front(countData(*fetched)));
  return parser.parseOptionalAttrDict(state.attributes);
}

void GraphOp::print(OpAsmPrinter &printer) {
  printer << ' ';
  printer.printRegion(getRegion());
  printer.printOptionalAttrDict((*this)->getAttrs());
}

LogicalResult GraphOp::verify() {
  if (getBody()->empty() || !isa<FetchOp>(getBody()->back()))
    return emitOpError("must end with 'tf_executor.fetch'");
  for (Operation &op : getBody()->without_terminator())
    if (!isa<IslandOp>(op))
      return op.emitOpError("is not allowed directly in a graph; wrap it in an island");
  if (countData(getBody()->back().getOperandTypes()) != getNumResults())
    return emitOpError("must fetch one value for each result");
  return success();
}

ParseResult IslandOp::parse(OpAsmParser &parser, OperationState &state) {
  Type control = ControlType::get(parser.getContext());
  SmallVector<OpAsmParser::UnresolvedOperand> controls;
  if (parser.parseOperandList(controls, OpAsmParser::Delimiter::OptionalParen) ||
      parser.resolveOperands(controls, control, state.operands))
    return failure();
  if (succeeded(parser.parseOptionalKeyword("wraps"))) {
    if (parseWrappedOp(parser, state))
      return failure();
  } else {
    FailureOr<TypeRange> yielded = parseBody<YieldOp>(parser, state);
    if (failed(yielded))
      return failure();
    state.addTypes(*yielded);
  }
  state.addTypes(control);
  return parser.parseOptionalAttrDict(state.attributes);
}

void IslandOp::print(OpAsmPrinter &printer) {
  if (getNumOperands() != 0)
    printer << '(' << getOperands() << ')';
  Block &body = *getBody();
  // The short form has room for one location, which is printed after it.
  bool wrapsOneOp = (*this)->getAttrs().empty() && llvm::hasNItems(body, 2) &&
                    body.front().getLoc() == getLoc() &&
                    llvm::equal(body.front().getResults(), body.back().getOperands());
  if (wrapsOneOp) {
    printer << " wraps ";
    printer.printGenericOp(&body.front());
    return;
  }
  printer << ' ';
  printer.printRegion(getRegion());
  printer.printOptionalAttrDict((*this)->getAttrs());
}

LogicalResult IslandOp::verify() {
  if (getBody()->empty() || !isa<YieldOp>(getBody()->back()) ||
      getBody()->back().getNumOperands() != getOutputs().size())
    return emitOpError("must end with a 'tf_executor.yield' of one value for each output");
  return success();
}

void IslandOp::getAsmResultNames(OpAsmSetValueNameFn setName) {
  if (!getOutputs().empty())
    setName(getOutputs().front(), "outputs");
  setName(getControl(), "control");
}

} // namespace shardcheck::tf_executor
