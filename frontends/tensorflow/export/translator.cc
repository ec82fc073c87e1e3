#include "frontends/tensorflow/export/translator.h"

#include "frontends/tensorflow/export/python_text.h"
#include "frontends/tensorflow/export/raw_op.h"
#include "ir/annotations.h"
#include "reference/tensor/tensor_attr.h"
#include "shardcheck/ir/dialects.h"
#include "support/literals.h"

using namespace mlir;

namespace shardcheck::python {
namespace {

template <typename T> T orUnsupported(llvm::Expected<T> value) {
  if (!value)
    throw Unsupported(llvm::toString(value.takeError()));
  return *value;
}

/// A condition of any type, as a bool.
std::string truthOf(const std::string &value, Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  bool isFlag = tensor && tensor.getRank() == 0 && tensor.getElementType().isInteger(1);
  return isFlag ? value : "tf.raw_ops.ToBool(input=" + value + ")";
}

bool hasRawOp(const OpInfo *row) {
  return row && row->effect != Effect::Collective && row->effect != Effect::Transfer &&
         !StringRef(row->name).starts_with("tf.DTensor") &&
         !StringRef(row->name).starts_with("tf._");
}

} // namespace

Translator::Translator(Mesh defaultMesh) {
  if (!defaultMesh.isEmpty())
    allMeshes.push_back(defaultMesh);
}

void Translator::line(const Twine &statement) {
  text += std::string(4 * static_cast<size_t>(depth), ' ') + statement.str() + "\n";
}

std::vector<std::string> Translator::namesOf(ValueRange values) const {
  std::vector<std::string> result;
  for (Value value : values) {
    // Only the device id has no name; a global program may pass it on, but not depend on it.
    auto found = names.find(value);
    result.push_back(found == names.end() ? "tf.constant(0)" : found->second);
  }
  return result;
}

void Translator::assign(Operation *op, const std::string &expression, bool isSequence) {
  for (Value result : op->getResults())
    names[result] = "v" + llvm::itostr(nextName++);
  std::vector<std::string> targets = namesOf(op->getResults());
  if (targets.empty())
    line(expression);
  else
    line((isSequence ? list(targets) : targets.front()) + " = " + expression);
}

std::string Translator::placement(const Layout &layout) {
  if (!llvm::is_contained(allMeshes, layout.mesh()))
    allMeshes.push_back(layout.mesh());
  auto specs = llvm::map_to_vector(layout.specs(), [](Spec spec) {
    return spec.isUnsharded() ? "None" : pythonString(spec.name());
  });
  return list(specs) + ", " +
         llvm::itostr(llvm::find(allMeshes, layout.mesh()) - allMeshes.begin());
}

std::string Translator::relayout(const std::string &value, const Layout &layout) {
  return layout.isEmpty() ? value : "relayout(" + value + ", " + placement(layout) + ")";
}

std::string Translator::program(func::FuncOp entry, bool takesDeviceId) {
  std::string parameters = "relayout";
  for (BlockArgument argument : entry.getArguments().drop_front(takesDeviceId ? 1 : 0)) {
    std::string name = "arg" + llvm::utostr(argument.getArgNumber());
    parameters += ", " + name;
    names[argument] = isResource(argument.getType()) ? name + ".handle" : name;
  }
  line("def program(" + parameters + "):");
  depth = 1;
  std::vector<std::string> results = statements(entry.front());
  for (auto [index, result] : llvm::enumerate(results))
    result = relayout(result, orUnsupported(layoutFromAttr(
                                  entry.getResultAttr(index, annotation::defaultLayout))));
  line("return " + list(results));
  return std::move(text);
}

std::vector<std::string> Translator::statements(Block &block) {
  for (Operation &op : llvm::drop_end(block))
    statement(&op);
  return namesOf(block.back().getOperands());
}

void Translator::statement(TfOp op) {
  if (layoutStatement(op) || controlStatement(op))
    return;
  if (op.is("tf.Const") || op.is("arith.constant")) {
    Tensor value = tensorFromAttr(op.attr("value"));
    constexpr int64_t longestInline = 10;
    if (value.size() <= longestInline)
      names[op->getResult(0)] = constant(value);
    else
      assign(op, constant(value), false);
    return;
  }
  if (!hasRawOp(op.info()))
    throw Unsupported("the op " + op.name().str());
  assign(op, rawOpCall(op, namesOf(op->getOperands())), givesSequence(*op.info()));
}

bool Translator::layoutStatement(TfOp op) {
  if (!op.info() || op.info()->family != "relayout")
    return false;
  std::vector<std::string> operands = namesOf(op->getOperands());
  Value input = op->getOperand(0);
  if (operands.size() == 2) {
    assign(op, "relayout(" + operands[0] + ", like=" + operands[1] + ")", false);
  } else if (op.is("tf.DTensorLayout") &&
             (isa<BlockArgument>(input) || isResource(input.getType()))) {
    names[op->getResult(0)] = operands[0];
  } else if (Attribute layout = op.attr("layout")) {
    assign(op, relayout(operands[0], orUnsupported(layoutFromAttr(layout))), false);
  } else {
    TensorType type = valueTypeOf(input.getType());
    Mesh mesh = orUnsupported(meshFromAttr(op.attr("mesh")));
    assign(op, relayout(operands[0], Layout::replicated(mesh, type.hasRank() ? type.getRank() : 0)),
           false);
  }
  return true;
}

std::string Translator::define(Region &region) {
  if (!region.hasOneBlock() || !open.insert(&region))
    throw Unsupported("a function that calls itself, or has no body of one block");
  std::string name = "body" + llvm::itostr(nextName++);
  for (Value argument : region.getArguments())
    names[argument] = "v" + llvm::itostr(nextName++);
  line("def " + name + "(" + llvm::join(namesOf(region.getArguments()), ", ") + "):");
  ++depth;
  line("return " + list(statements(region.front())));
  --depth;
  open.pop_back();
  return name;
}

std::vector<std::string> Translator::defineBodies(TfOp op) {
  std::vector<std::string> bodies;
  for (Region &region : op->getRegions())
    bodies.push_back(define(region));
  auto defineNamed = [&](SymbolRefAttr symbol) {
    auto function = SymbolTable::lookupNearestSymbolFrom<func::FuncOp>(op, symbol);
    if (!function)
      throw Unsupported("a call of a function that is not there");
    bodies.push_back(define(function.getBody()));
  };
  if (auto branches = op->getAttrOfType<ArrayAttr>("branches"))
    llvm::for_each(branches.getAsRange<SymbolRefAttr>(), defineNamed);
  for (StringRef name : {"callee", "f", "then_branch", "else_branch", "cond", "body"})
    if (auto symbol = op->getAttrOfType<SymbolRefAttr>(name))
      defineNamed(symbol);
  return bodies;
}

bool Translator::controlStatement(TfOp op) {
  if (op.is("tf_device.cluster")) {
    for (auto [result, name] : llvm::zip(op->getResults(), statements(op->getRegion(0).front())))
      names[result] = name;
    return true;
  }
  if (!op.is("func.call") && (!op.info() || op.info()->effect != Effect::OfBody))
    return false;
  std::vector<std::string> operands = namesOf(op->getOperands());
  std::vector<std::string> bodies = defineBodies(op);
  if (op.name().starts_with("tf.While")) {
    std::string condition = "lambda *state: " + bodies[0] + "(*state)[0]";
    assign(op, "tf.while_loop(" + condition + ", " + bodies[1] + ", " + list(operands) + ")", true);
  } else if (op.name().starts_with("tf.If") || op.name().starts_with("tf.Case")) {
    if (operands.size() > 1)
      for (std::string &body : bodies)
        body =
            llvm::formatv("lambda: {0}({1})", body, llvm::join(llvm::drop_begin(operands), ", "));
    assign(op,
           op.name().starts_with("tf.Case")
               ? "tf.switch_case(" + operands[0] + ", " + list(bodies) + ")"
               : "tf.cond(" + truthOf(operands[0], op->getOperand(0).getType()) + ", " +
                     llvm::join(bodies, ", ") + ")",
           true);
  } else {
    // The unsharded run is eager throughout, so that no fault of Grappler gets into it.
    assign(
        op,
        llvm::formatv("({0} if tf.executing_eagerly() else tf.function({0}, autograph=False))({1})",
                      bodies[0], llvm::join(operands, ", ")),
        true);
  }
  return true;
}

} // namespace shardcheck::python
