#pragma once

#include "frontends/tensorflow/kernel.h"
#include "shardcheck/ir/layout.h"
#include "shardcheck/ir/reader.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace shardcheck::recipes {

/// A value of the program, with one tensor that it could be. For a variable's handle that is the
/// handle; see `ProgramBuilder::contentsOf`.
struct Term {
  mlir::Value value;
  Tensor sample;

  DType dtype() const { return sample.dtype(); }
  Kind kind() const { return sample.kind(); }
  ShapeRef shape() const { return sample.shape(); }
  int64_t rank() const { return sample.rank(); }
  int64_t dim(int64_t axis) const { return sample.dim(axis); }
};
using Terms = llvm::SmallVector<Term, 2>;

struct Attr {
  llvm::StringRef name;
  std::variant<bool, int64_t, double, std::string, Shape, mlir::Attribute> value;
};
using Attrs = std::vector<Attr>;

/// Whether control flow holds its bodies, or names functions, as TensorFlow's graphs do.
enum class Form : uint8_t { Regions, Functions };

/// Builds a global program op by op. The types of an op's results come from running its kernel on
/// the samples, so an op that would not be valid throws a `Fault` where it is made.
class ProgramBuilder : private DetachedHost {
public:
  /// Gives the values that a region yields, from the region's arguments.
  using Body = std::function<Terms(llvm::ArrayRef<Term>)>;

  ProgramBuilder(mlir::MLIRContext &context, Mesh defaultMesh);

  mlir::MLIRContext *context() const { return builder.getContext(); }
  /// How many ops there are so far, apart from constants.
  int64_t numOps() const { return opCount; }

  /// These two add an argument to `@main`.
  Term argument(const Tensor &sample, const Layout &layout);
  Term variableArgument(const Tensor &sample, const Layout &layout);
  Term constant(const Tensor &value);
  Tensor contentsOf(const Term &variable) { return read(variable.sample); }

  /// `dtypes` has an entry for each result, and is needed only if the op's operands do not decide
  /// their dtypes, or their number.
  Terms emit(llvm::StringRef name, llvm::ArrayRef<Term> operands, const Attrs &attrs = {},
             llvm::ArrayRef<DType> dtypes = {});
  /// The first result of `emit`.
  Term op(llvm::StringRef name, llvm::ArrayRef<Term> operands, const Attrs &attrs = {},
          llvm::ArrayRef<DType> dtypes = {}) {
    return emit(name, operands, attrs, dtypes).front();
  }
  /// Emits an op that has no kernel, and whose results are like the samples.
  Terms emitGiving(llvm::StringRef name, llvm::ArrayRef<Term> operands, const Attrs &attrs,
                   llvm::ArrayRef<Tensor> samples);
  /// The shape that an op's result would have. The program does not change.
  Shape shapeOf(llvm::StringRef name, llvm::ArrayRef<Tensor> operands, const Attrs &attrs);
  Term relayout(const Term &term, const Layout &layout);

  // Control flow. Bodies may use any value from above.
  Terms conditional(const Term &condition, const Body &ifTrue, const Body &ifFalse, Form form);
  Terms selection(const Term &index, llvm::ArrayRef<Body> branches, Form form);
  Terms loop(llvm::ArrayRef<Term> initial, const Body &condition, const Body &step, Form form);
  Terms call(llvm::StringRef name, const Body &body);
  /// Repeats the call that gave the results, with each tensor operand in a new layout.
  Terms callAgain(Terms results, llvm::function_ref<Layout(ShapeRef)> layoutFor);

  /// Declares what a handle or a list holds.
  void declareContents(const Term &container, DType dtype, ShapeRef shape);
  /// Declares that a value's first size depends on the data.
  static void declareDynamic(const Term &term);

  /// The layout is what the caller asks for; it may be empty.
  void addResult(const Term &term, const Layout &layout);
  /// Ends the program, without the arguments that nothing uses.
  OwnedModule takeModule();

private:
  Tensor variableNamed(llvm::StringRef name) override;
  bool isInitialized(const Tensor &handle) override;
  Tensor read(const Tensor &handle) override;
  void write(const Tensor &handle, Tensor value) override;
  void print(llvm::StringRef text) override {}

  mlir::RankedTensorType typeOf(DType dtype, ShapeRef shape);
  TfOp create(llvm::StringRef name, mlir::ValueRange operands, const Attrs &attrs,
              llvm::ArrayRef<DType> dtypes);
  Terms typed(TfOp op, llvm::ArrayRef<Tensor> samples);
  Terms withBodies(llvm::StringRef name, llvm::ArrayRef<Term> operands,
                   llvm::ArrayRef<Term> arguments, llvm::ArrayRef<Body> bodies, Form form);

  mlir::OpBuilder builder;
  OwnedModule module;
  mlir::func::FuncOp main;
  std::vector<Layout> argumentLayouts;
  std::vector<std::pair<mlir::Value, Layout>> results;
  std::vector<Tensor> variables;
  int64_t opCount = 0;
};

} // namespace shardcheck::recipes
