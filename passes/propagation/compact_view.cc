#include "passes/propagation/compact_view.h"

#include "passes/support/pins.h"
#include "support/source.h"

using namespace mlir;

namespace shardcheck::passes {
namespace {

class CompactPrinter {
public:
  CompactPrinter(raw_ostream &out, const LayoutGraph &graph) : out(out), graph(graph) {}

  void printOp(Operation *op, unsigned indent) {
    if (isPin(op)) {
      numbers[op->getResult(0)] = numbers.lookup(op->getOperand(0));
      return;
    }
    out.indent(indent);
    printDefinitions(op->getResults());
    out << (op->getNumResults() > 0 ? " = " : "") << op->getName() << "(";
    llvm::interleaveComma(op->getOperands(), out,
                          [&](Value operand) { out << "%" << numbers.lookup(operand); });
    out << ")";
    for (NamedAttribute attribute : op->getAttrDictionary())
      if (isWorthShowing(attribute.getName()))
        out << " " << attribute.getName().getValue() << "=" << attribute.getValue();
    printSource(op->getLoc());
    for (Region &region : op->getRegions())
      for (Block &block : region)
        printBlock(block, indent + 2);
  }

private:
  static bool isWorthShowing(StringRef name) {
    return !name.starts_with("_") && name != "device" && name != "arg_attrs" &&
           name != "res_attrs" && name != "function_type";
  }

  void printBlock(Block &block, unsigned indent) {
    out.indent(indent) << "^(";
    printDefinitions(block.getArguments());
    out << ")\n";
    for (Operation &op : block)
      printOp(&op, indent);
  }

  void printDefinitions(ValueRange values) {
    llvm::interleaveComma(values, out, [&](Value value) {
      numbers[value] = numDefined++;
      out << "%" << numbers[value] << " ";
      if (std::optional<Layout> layout = graph.layoutOf(value))
        out << '"' << layout->describe() << "\" ";
      out << value.getType();
    });
  }

  void printSource(Location loc) {
    out << "  //";
    // TensorFlow names an op's type first, as `MatMul:`, and then the op itself.
    loc->walk([&](Location part) {
      auto name = dyn_cast<NameLoc>(part);
      if (!name || name.getName().getValue().ends_with(":"))
        return WalkResult::advance();
      out << " " << name.getName().getValue();
      return WalkResult::interrupt();
    });
    out << " " << sourceOf(loc) << "\n";
  }

  raw_ostream &out;
  const LayoutGraph &graph;
  DenseMap<Value, unsigned> numbers;
  unsigned numDefined = 0;
};

} // namespace

void printCompactView(raw_ostream &out, ModuleOp module, const LayoutGraph &graph) {
  for (Operation &function : module.getOps())
    CompactPrinter(out, graph).printOp(&function, 0);
}

} // namespace shardcheck::passes
