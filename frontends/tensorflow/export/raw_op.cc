#include "frontends/tensorflow/export/raw_op.h"

#include "frontends/tensorflow/export/python_text.h"
#include "ir/table_op.h"
#include "shardcheck/ir/dialects.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace shardcheck::python {
namespace {

/// Python's name for an operand or an attribute.
StringRef keywordFor(StringRef op, StringRef name) {
  if (op == "Where" && name == "input")
    return "condition";
  if (op == "Select" && name != "condition")
    return name == "t" ? "x" : "y";
  return llvm::StringSwitch<StringRef>(name)
      .Cases({"reduction_indices", "dim", "squeeze_dims", "split_dim"}, "axis")
      .Case("handle", "resource")
      .Default(name);
}

/// The attribute that the dtype of an op's last result stands for in MLIR, if there is one.
StringRef dtypeKeywordOf(StringRef op) {
  return llvm::StringSwitch<StringRef>(op)
      .Case("Cast", "DstT")
      .Case("Bitcast", "type")
      .Cases({"Angle", "Complex", "ComplexAbs", "Imag", "Real", "BatchMatMulV3"}, "Tout")
      .StartsWith("IRFFT", "Treal")
      .StartsWith("RFFT", "Tcomplex")
      .Cases({"ArgMax", "ArgMin"}, "output_type")
      .Case("TopKV2", "index_type")
      .Case("Unique", "out_idx")
      .Cases({"Shape", "ShapeN", "Size", "VariableShape"}, "out_type")
      .Cases({"TensorListGetItem", "TensorListReserve"}, "element_dtype")
      .Cases({"ReadVariableOp", "ResourceGather", "VarHandleOp"}, "dtype")
      .StartsWith("StatelessRandomGet", "")
      .StartsWith("StatelessRandomUniformInt", "")
      .StartsWith("Stateless", "dtype")
      .Default("");
}

/// The type of a value, or of what a handle or a list holds.
TensorType contentsOf(Value value) {
  auto list = dyn_cast<tf_type::VariantType>(getElementTypeOrSelf(value));
  TensorType type = list && !list.getSubtypes().empty() ? list.getSubtypes().front()
                                                        : valueTypeOf(value.getType());
  if (!type || !dtypeOf(type))
    throw Unsupported(llvm::formatv("the type {0}", value.getType()).str());
  return type;
}

/// Appends the attributes that MLIR leaves out because the results imply them.
void addImplied(StringRef name, ResultRange results, std::vector<std::string> &arguments) {
  if (StringRef keyword = dtypeKeywordOf(name); !keyword.empty() && !results.empty())
    arguments.push_back(keyword.str() + "=" + dtype(*dtypeOf(contentsOf(results.back()))));
  if (name == "Split" || name == "SplitV" || name == "Unpack")
    arguments.push_back((name == "Unpack" ? "num=" : "num_split=") + llvm::utostr(results.size()));
  if (name == "EnsureShape" || name == "VarHandleOp") {
    TensorType type = contentsOf(results.front());
    arguments.push_back("shape=" + (type.hasRank() ? shape(type.getShape()) : "None"));
  }
  if (name == "RestoreV2")
    arguments.push_back("dtypes=" + list(llvm::map_to_vector(results, [](Value result) {
                          return dtype(*dtypeOf(contentsOf(result)));
                        })));
}

} // namespace

std::string rawOpCall(TfOp op, ArrayRef<std::string> operands) {
  const OpInfo &row = *op.info();
  StringRef name = op.name().split('.').second;
  size_t lists =
      llvm::count_if(row.operands, [](const ValueInfo &value) { return value.variadic; });
  size_t listLength = lists == 0 ? 0 : (operands.size() + lists - row.operands.size()) / lists;

  std::vector<std::string> arguments;
  for (const ValueInfo &operand : row.operands) {
    std::string value = operand.variadic ? list(operands.take_front(listLength)) : operands.front();
    operands = operands.drop_front(operand.variadic ? listLength : 1);
    arguments.push_back(keywordFor(name, operand.name).str() + "=" + value);
  }
  for (const AttrInfo &attr : row.attributes)
    if (Attribute value = op->getAttr(attr.name);
        value && value != TableOp::of(op)->defaultOf(attr.name))
      arguments.push_back(keywordFor(name, attr.name).str() + "=" + attribute(value));
  addImplied(name, op->getResults(), arguments);
  if (name == "VarHandleOp" && op.stringAttr("shared_name").empty())
    arguments.emplace_back("shared_name=context.anonymous_name()");
  return ((name.starts_with("Xla") ? "gen_xla_ops." : "tf.raw_ops.") + name + "(" +
          llvm::join(arguments, ", ") + ")")
      .str();
}

bool givesSequence(const OpInfo &op) {
  return op.results.size() > 1 || (op.results.size() == 1 && op.results.front().variadic);
}

} // namespace shardcheck::python
