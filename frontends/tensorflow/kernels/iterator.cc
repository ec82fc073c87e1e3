// An iterator is a variable that counts down, beside one variable of batches for each component. An
// optional is a list of the components, which is empty at the end of the dataset.

#include "frontends/tensorflow/conventions/conventions.h"
#include "frontends/tensorflow/kernels/families.h"
#include "reference/interpreter/variables.h"

namespace shardcheck::kernels {
namespace {

/// The count, modulo this, is how many elements are left for a loop that asks before it takes one.
constexpr int64_t datasetPeriod = 4;

Tensors takeElement(const KernelCall &call) {
  auto module = call.op->getParentOfType<mlir::ModuleOp>();
  llvm::ArrayRef<int64_t> components =
      conventions::batchArgumentsOf(module, call[0].only<int64_t>());
  if (components.empty())
    throw Unsupported("only an iterator that is an argument of a program file can be read");
  auto count = call.host.read(call[0]).only<int64_t>();
  call.host.write(
      call[0], Tensor::integer(DType::I64, static_cast<int64_t>(static_cast<uint64_t>(count) - 1)));
  Tensors element;
  for (int64_t component : components) {
    Tensor handle = Variables::handleOf(component);
    // A component that no op reads has no type, and so no value.
    if (!call.host.isInitialized(handle)) {
      element.emplace_back();
      continue;
    }
    Tensor batches = call.host.read(handle);
    require(batches.rank() > 0 && batches.dim(0) > 0, "the dataset has no batches");
    Shape origin(batches.rank(), 0);
    Shape sizes(batches.shape());
    origin[0] = llvm::mod(count, sizes[0]);
    sizes[0] = 1;
    element.push_back(batches.slice(origin, sizes).reshaped(ShapeRef(sizes).drop_front()));
  }
  return element;
}

Tensors requireWhole(Tensors element) {
  if (!llvm::all_of(element, [](const Tensor &component) { return bool(component); }))
    throw Unsupported("the program does not give the rank of each component of the dataset");
  return element;
}

Tensors getNext(const KernelCall &call) { return requireWhole(takeElement(call)); }

Tensors getNextAsOptional(const KernelCall &call) {
  bool isAtEnd = llvm::mod(call.host.read(call[0]).only<int64_t>(), datasetPeriod) == 0;
  Tensors element = isAtEnd ? Tensors() : takeElement(call);
  return {Tensor::scalar(DType::Variant, TensorList(element.begin(), element.end()))};
}

Tensors optionalHasValue(const KernelCall &call) {
  return {Tensor::integer(DType::Bool, !call[0].only<TensorList>().empty())};
}

Tensors optionalGetValue(const KernelCall &call) {
  const auto &components = call[0].only<TensorList>();
  require(!components.empty(), "the optional has no value");
  return requireWhole({components.begin(), components.end()});
}

} // namespace

llvm::ArrayRef<Kernel> iteratorKernels() {
  static const Kernel kernels[] = {
      {"tf.IteratorGetNext", getNext},
      {"tf.IteratorGetNextAsOptional", getNextAsOptional},
      {"tf.OptionalGetValue", optionalGetValue},
      {"tf.OptionalHasValue", optionalHasValue},
  };
  return kernels;
}

} // namespace shardcheck::kernels
