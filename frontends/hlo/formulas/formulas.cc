#include "frontends/hlo/formulas/formulas.h"

#include "mlir/IR/SymbolTable.h"

namespace shardcheck::hlo {
namespace {

void printMeaning(Op op, llvm::raw_ostream &out);

/// With numbers for its values, so that a copy of it reads the same.
void printComputation(mlir::func::FuncOp function, llvm::raw_ostream &out) {
  llvm::DenseMap<mlir::Value, size_t> numbers;
  auto number = [&](mlir::Value value) {
    out << value.getType() << numbers.try_emplace(value, numbers.size()).first->second << ',';
  };
  llvm::for_each(function.getArguments(), number);
  for (mlir::Operation &step : function.front()) {
    out << '(';
    printMeaning(&step, out);
    llvm::for_each(step.getOperands(), number);
    llvm::for_each(step.getResults(), number);
    out << ')';
  }
}

void printMeaning(Op op, llvm::raw_ostream &out) {
  static constexpr llvm::StringRef remarks[] = {"frontend_attributes", "indices_are_sorted", "name",
                                                "sharding", "unique_indices"};
  out << op.opcode();
  for (mlir::NamedAttribute attribute : op->getAttrs()) {
    llvm::StringRef key = attribute.getName();
    if (llvm::is_contained(remarks, key) || (key == "backend_config" && op.target().empty()))
      continue;
    out << ' ' << key << '=';
    llvm::SmallVector<mlir::func::FuncOp> callees = op.computations(key);
    if (mlir::func::FuncOp callee = op.computation(key))
      callees.push_back(callee);
    for (mlir::func::FuncOp callee : callees)
      printComputation(callee, out << '{');
    if (callees.empty())
      out << attribute.getValue();
  }
}

} // namespace

symbolic::Formula findFormula(Op op) {
  static const auto byName = [] {
    llvm::StringMap<symbolic::Formula> rows;
    for (auto family : {elementwiseFormulas(), movementFormulas(), reductionFormulas()})
      for (const FormulaRow &row : family)
        rows[row.name] = row.formula;
    return rows;
  }();
  llvm::StringRef name = op.opcode() == "custom-call" ? op.target() : op.opcode();
  return byName.lookup(name.starts_with("lapack_") ? "cholesky" : name);
}

std::string keyOf(Op op) {
  std::string key;
  llvm::raw_string_ostream out(key);
  printMeaning(op, out);
  return key;
}

std::string keyOfComputation(mlir::func::FuncOp computation) {
  std::string key;
  llvm::raw_string_ostream out(key);
  printComputation(computation, out);
  return key;
}

} // namespace shardcheck::hlo
