#pragma once

#include "frontends/hlo/kernels.h"
#include "ir/hlo/test/reading.h"

#include "llvm/Support/MemoryBuffer.h"

#include <random>

namespace shardcheck::hlo {

/// Leaves floats as they are, as a wide run does, and counts the steps inside ops.
class WideHost : public DetachedHost {
public:
  Tensor rounded(const Tensor &value) override {
    ++numSteps;
    if (!isFloating(value.dtype()))
      return value.rounded();
    return isPrecise ? value.inPrecise() : value;
  }

  /// Makes them `Precise` instead.
  bool isPrecise = false;
  int64_t numSteps = 0;
};

/// Runs the kernels of single instructions. --gtest_random_seed draws other operands.
class KernelFixture : public HloReading {
protected:
  /// A few valid instances of each op that has a kernel.
  std::vector<Op> readCorpus() {
    auto file = llvm::MemoryBuffer::getFile("corpus/hlo_kernels/instances.txt");
    if (!file)
      throw std::runtime_error("the tests must run in the root of the project");
    std::vector<Op> ops;
    for (mlir::Operation &op : read((*file)->getBuffer()).front().without_terminator())
      ops.emplace_back(&op);
    return ops;
  }

  static llvm::StringRef kernelName(Op op) {
    return op.target().empty() ? op.opcode() : op.target();
  }

  Tensors run(Op op, llvm::ArrayRef<Tensor> operands) {
    return findKernel(op)->kernel({op, operands, host});
  }

  int64_t below(int64_t bound) { return static_cast<int64_t>(generator() % bound); }

  /// Small positive numbers, on which most ops are defined.
  Tensor drawTensor(DType dtype, ShapeRef shape) {
    auto draw = [&](auto element) {
      std::vector<decltype(element())> elements(numElements(shape));
      std::ranges::generate(elements, element);
      return Tensor(dtype, shape, std::move(elements)).rounded();
    };
    auto real = [&] { return static_cast<double>(1 + below(1000)) / 512; };
    if (kindOf(dtype) == Kind::Complex)
      return draw([&] { return Complex{real(), real()}; });
    return isFloating(dtype) ? draw(real) : draw([&] { return below(3); });
  }

  Tensors drawOperands(Op op) {
    return llvm::map_to_vector<1>(op->getOperandTypes(), [&](mlir::Type type) {
      return drawTensor(*dtypeOf(type), mlir::cast<mlir::ShapedType>(type).getShape());
    });
  }

  WideHost host;
  std::mt19937_64 generator{static_cast<uint64_t>(GTEST_FLAG_GET(random_seed))};
};

/// Notes what an op asks of each of its operands.
struct RecordedDomains : DomainRequests {
  void request(mlir::Value operand, const OperandDomain &domain) override {
    domains[operand] = domain;
  }
  ShapeRef shapeOf(mlir::Value value) override {
    return mlir::cast<mlir::ShapedType>(value.getType()).getShape();
  }
  Tensor constantOf(mlir::Value) override { return constant; }

  llvm::DenseMap<mlir::Value, OperandDomain> domains;
  /// What any value is said to be a copy of.
  Tensor constant;
};

} // namespace shardcheck::hlo
