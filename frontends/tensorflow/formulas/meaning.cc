#include "frontends/tensorflow/formulas/meaning.h"

#include "frontends/tensorflow/semantics.h"

#include "mlir/IR/SymbolTable.h"

#include <set>

namespace shardcheck::formulas {
namespace {

/// These say where an op runs or its results lie, or where it came from.
bool isAnnotation(llvm::StringRef name) {
  return name.starts_with("_") || name.starts_with("tf._") || name.starts_with("dtensor.") ||
         name == "device";
}

class KeyPrinter {
public:
  explicit KeyPrinter(std::string &key) : out(key) {}

  void print(TfOp op) {
    // An attribute that is left out means the same as one that spells out its default.
    std::set<llvm::StringRef> names;
    if (const OpInfo *info = op.info())
      for (const AttrInfo &declared : info->attributes)
        names.insert(declared.name);
    for (mlir::NamedAttribute attribute : op->getAttrDictionary())
      names.insert(attribute.getName());
    out << op.name();
    for (llvm::StringRef name : names)
      if (mlir::Attribute value = isAnnotation(name) ? nullptr : op.attr(name))
        out << ' ' << name << '=' << value;
    for (mlir::Region &region : op->getRegions())
      print(region);
    for (mlir::FlatSymbolRefAttr name : calleesOf(op))
      if (mlir::Operation *callee = mlir::SymbolTable::lookupNearestSymbolFrom(op, name);
          callee && printed.insert(callee).second)
        for (mlir::Region &region : callee->getRegions())
          print(region);
  }

private:
  void print(mlir::Region &region) {
    auto number = [&](mlir::Value value) {
      out << value.getType() << numbers.try_emplace(value, numbers.size()).first->second << ',';
    };
    out << '{';
    llvm::for_each(region.getArguments(), number);
    for (mlir::Operation &step : region.getOps()) {
      out << '(';
      print(&step);
      llvm::for_each(step.getOperands(), number);
      llvm::for_each(step.getResults(), number);
      out << ')';
    }
    out << '}';
  }

  llvm::raw_string_ostream out;
  llvm::DenseMap<mlir::Value, size_t> numbers;
  /// Each function is printed once, as it may call itself.
  llvm::DenseSet<mlir::Operation *> printed;
};

} // namespace

std::string keyOf(TfOp op) {
  std::string key;
  KeyPrinter(key).print(op);
  return key;
}

bool mayFailOnValues(TfOp op) {
  // A zero divisor, or a negative exponent.
  static constexpr llvm::StringRef failOnIntegers[] = {
      "tf.Div", "tf.FloorDiv", "tf.FloorMod",   "tf.Inv",         "tf.Mod",
      "tf.Pow", "tf.RealDiv",  "tf.Reciprocal", "tf.TruncateDiv", "tf.TruncateMod"};
  const OpInfo *info = op.info();
  if (!info || info->effect == Effect::Other)
    return true;
  if (llvm::is_contained(failOnIntegers, op.name()))
    return !isFloating(dtypeOf(op->getOperand(0).getType()).value_or(DType::I32));
  // The formulas of these check all that their kernels do. Any other op is safe only on operands
  // that the first program gives it too.
  return info->family != "elementwise" && info->family != "optimizer" && !op.is("tf.StringJoin") &&
         !op.is("tf.StringToHashBucketFast");
}

} // namespace shardcheck::formulas
