#pragma once

#include "passes/support/types.h"
#include "shardcheck/ir/tf_op.h"

namespace shardcheck::passes {

/// How partial results join; the names are the values of `reduce_op`.
enum class Combiner : uint8_t { Add, Mul, Max, Min, Mean, All, Any };
llvm::StringRef nameOf(Combiner combiner);

/// Builds `tf` ops at one place and with one source location, and works out their types. Op names
/// have the dialect: `tf.Mul`. Methods that compute a shape expect ranked operands.
class Emitter {
public:
  using Value = mlir::Value;
  using Type = mlir::Type;
  using Ints = llvm::ArrayRef<int64_t>;
  using Attributes = llvm::ArrayRef<mlir::NamedAttribute>;

  Emitter(const mlir::OpBuilder &builder, mlir::Location loc) : theBuilder(builder), theLoc(loc) {}
  /// Builds in front of `op`, with its location.
  explicit Emitter(mlir::Operation *op) : theBuilder(op), theLoc(op->getLoc()) {}

  mlir::OpBuilder &builder() { return theBuilder; }
  mlir::Location loc() const { return theLoc; }

  /// Reports an error at the location. Building can go on, but its outcome is to be discarded.
  mlir::InFlightDiagnostic fail();
  /// The same for an error that has been reported.
  void markFailed() { failed = true; }
  bool hasFailed() const { return failed; }

  /// Any op without regions, and one with a single result.
  TfOp op(llvm::StringRef name, mlir::TypeRange types, mlir::ValueRange operands,
          Attributes attributes = {});
  Value value(llvm::StringRef name, Type type, mlir::ValueRange operands,
              Attributes attributes = {});

  /// An integer constant: of any shape, a vector, or a scalar. The element type defaults to i32.
  Value intTensor(Ints shape, Ints values, Type element = {});
  Value ints(Ints values, Type element = {}) {
    return intTensor(std::ssize(values), values, element);
  }
  Value intScalar(int64_t number, Type element = {}) { return intTensor({}, number, element); }
  /// A constant filled with `number`: both parts of a complex one, and nothing in a string.
  /// Infinities become an integer type's extremes.
  Value splat(Ints shape, Type element, double number);
  Value strings(Ints shape, llvm::ArrayRef<llvm::StringRef> values);

  /// An op whose result has the operand's type.
  Value unary(llvm::StringRef name, Value x) { return value(name, x.getType(), x); }
  /// Broadcasting ops, whose elements are of `a`'s type, or bool for `compare`.
  Value binary(llvm::StringRef name, Value a, Value b);
  Value compare(llvm::StringRef name, Value a, Value b);
  Value select(Value condition, Value ifTrue, Value ifFalse);

  /// These build nothing if they would change nothing.
  Value cast(Value x, Type element);
  Value reshape(Value x, Ints shape);
  Value transpose(Value x, Ints permutation);
  Value slice(Value x, Ints begin, Ints sizes);
  Value sliceAxis(Value x, int64_t axis, int64_t begin, int64_t size);
  Value concat(llvm::ArrayRef<Value> pieces, int64_t axis);

  /// A slice that starts along `axis` at an i32 scalar known only at run time.
  Value sliceAxis(Value x, int64_t axis, Value begin, int64_t size);
  /// `tf.Sum` or its like, over one axis.
  Value reduce(llvm::StringRef name, Value x, int64_t axis, bool keepDims);

  /// The first argument of the enclosing function, as an i32 scalar. Fails if that is no device id.
  Value deviceId();
  /// The id is global. This counts from the first device of the mesh.
  Value devicePosition(Mesh mesh);
  /// The device's position on the mesh, of shape [1, rank]; built once, at the top of the cluster.
  Value meshCoordinates(Mesh mesh);
  /// The device's position along one mesh dimension, as an i32 scalar.
  Value coordinate(Mesh mesh, Spec dim);

  /// The `group_assignment` of a collective among devices that differ only along `dims`.
  Value groupAssignment(Mesh mesh, llvm::ArrayRef<Spec> dims);
  /// A `tf.DTensorAllReduce` among those devices.
  Value allReduce(Value x, Mesh mesh, llvm::ArrayRef<Spec> dims, Combiner combiner);
  /// A `tf.DTensorAllGather`, `AllScatter` or `AllToAll`.
  Value changeLayout(llvm::StringRef name, Type type, Value x, const Layout &from,
                     const Layout &to);
  /// A `tf.DTensorReduceScatter` along one mesh dimension, which then shards `axis`.
  Value reduceScatter(Value x, Mesh mesh, Spec dim, int64_t axis, Combiner combiner);

private:
  Value deviceIdArgument();

  mlir::OpBuilder theBuilder;
  mlir::Location theLoc;
  bool failed = false;
};

} // namespace shardcheck::passes
