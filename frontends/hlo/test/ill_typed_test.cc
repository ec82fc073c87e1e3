// The reader checks no shapes, so a kernel must fault on any that do not fit, and never crash.

#include "frontends/hlo/test/kernel_fixture.h"

namespace shardcheck::hlo {
namespace {

class HloIllTyped : public KernelFixture {
protected:
  int64_t oddNumber() {
    constexpr int64_t extremes[] = {INT64_MIN, INT64_MAX, INT32_MIN, INT32_MAX, 1LL << 32, 1000};
    return below(5) == 0 ? extremes[below(std::ssize(extremes))] : below(8) - 2;
  }

  DType oddDType() { return static_cast<DType>(below(static_cast<int64_t>(DType::C128) + 1)); }

  Shape changed(ShapeRef list, llvm::function_ref<int64_t()> draw) {
    Shape result(list);
    int64_t how = list.empty() ? 0 : below(5);
    if (how == 0)
      result.insert(result.begin() + below(std::ssize(list) + 1), draw());
    else if (how == 1)
      result.erase(result.begin() + below(std::ssize(list)));
    else
      result[below(std::ssize(list))] = draw();
    return result;
  }

  Shape changedShape(ShapeRef shape) {
    // An empty tensor may have an axis that is longer than any buffer.
    constexpr int64_t endless = int64_t{1} << 40;
    if (llvm::is_contained(shape, endless))
      return Shape(shape);
    if (shape.size() >= 2 && below(6) == 0) {
      Shape empty(shape);
      empty[0] = 0;
      empty[1] = endless;
      std::shuffle(empty.begin(), empty.end(), generator);
      return empty;
    }
    return changed(shape, [&] { return below(6); });
  }

  void changeAttribute(mlir::Operation *op) {
    if (op->getAttrs().empty())
      return;
    mlir::NamedAttribute named = op->getAttrs()[below(std::ssize(op->getAttrs()))];
    mlir::Builder builder(&context);
    auto functions = llvm::to_vector(module->getOps<mlir::func::FuncOp>());
    mlir::Attribute value = named.getValue();
    if (auto list = mlir::dyn_cast<mlir::DenseI64ArrayAttr>(value); list && below(8) > 0)
      op->setAttr(named.getName(),
                  builder.getDenseI64ArrayAttr(changed(list, [&] { return oddNumber(); })));
    else if (mlir::isa<mlir::IntegerAttr>(value))
      op->setAttr(named.getName(), builder.getI64IntegerAttr(oddNumber()));
    else if (mlir::isa<mlir::FlatSymbolRefAttr>(value))
      op->setAttr(named.getName(),
                  mlir::SymbolRefAttr::get(functions[below(std::ssize(functions) - 1)]));
    else if (named.getName() != "custom_call_target")
      op->removeAttr(named.getName());
  }

  void changeResult(mlir::Operation *op) {
    mlir::Value result = op->getResult(below(op->getNumResults()));
    auto type = mlir::cast<mlir::RankedTensorType>(result.getType());
    result.setType(below(2) == 0 ? type.clone(changedShape(type.getShape()))
                                 : type.clone(elementTypeOf(oddDType(), &context)));
  }

  void changeOperand(mlir::Operation *op, Tensors &operands) {
    if (operands.empty())
      return;
    int64_t index = below(std::ssize(operands));
    Tensor &operand = operands[index];
    int64_t how = below(8);
    if (how == 0) {
      op->eraseOperand(index);
      operands.erase(&operand);
    } else if (how == 1) {
      operand = operand.inPrecise();
    } else if (how == 2 && operand.kind() == Kind::Integer) {
      operand = Tensor(operand.dtype(), operand.shape(), std::vector(operand.size(), oddNumber()))
                    .rounded();
    } else if (how <= 4) {
      // All of them at once, as most ops refuse two different dtypes before anything else.
      DType from = operand.dtype();
      DType to = oddDType();
      for (Tensor &other : operands)
        if (&other == &operand || (how == 4 && other.dtype() == from))
          other = drawTensor(to, other.shape());
    } else {
      operand = drawTensor(operand.dtype(), changedShape(operand.shape()));
    }
  }

  /// False if the op faults.
  bool runsChanged(Op original) {
    mlir::Operation *op = mlir::OpBuilder(original).clone(*original);
    Tensors operands = drawOperands(op);
    for (int64_t count = 1 + below(2); count > 0; --count) {
      int64_t part = below(5);
      part < 2 ? changeOperand(op, operands) : part < 4 ? changeAttribute(op) : changeResult(op);
    }
    const OpSemantics *semantics = findKernel(op);
    RecordedDomains domains;
    if (semantics->domains)
      semantics->domains(op, domains);
    bool runs = true;
    try {
      if (semantics->decisionOperands)
        semantics->decisionOperands(op, operands);
      run(op, operands);
    } catch (const Fault &) {
      runs = false;
    }
    op->erase();
    return runs;
  }
};

TEST_F(HloIllTyped, NoChangeToAnInstanceCrashes) {
  TensorSizeCap smallTensors(Limits().tensorBytes.withValue(1 << 20));
  int64_t numRuns = 0;
  int64_t numFaults = 0;
  for (Op op : readCorpus())
    for (int trial = 0; trial < 100; ++trial)
      ++(runsChanged(op) ? numRuns : numFaults);
  EXPECT_GT(numRuns, 1000);
  EXPECT_GT(numFaults, 1000);
}

TEST_F(HloIllTyped, ShapesThatDoNotFitFault) {
  for (const char *root : {
           "f32[2,3] add(a, b)",
           "f32[2,3] add(a, v)",
           "f32[2,3] select(a, a, a)",
           "f32[7] reshape(a)",
           "f32[2,3] broadcast(v), dimensions={0}",
           "f32[2,3] transpose(a), dimensions={0,0}",
           "f32[4] slice(v), slice={[0:4]}",
           "f32[4] dynamic-slice(v, i), dynamic_slice_sizes={4}",
           "f32[3] dynamic-update-slice(v, a, i)",
           "f32[5,3] concatenate(a, b), dimensions={0}",
           "f32[0] pad(v, z), padding=-2_-2",
           "f32[2,2] dot(a, b), lhs_contracting_dims={1}, rhs_contracting_dims={1}",
           "f32[] reduce(v, z), dimensions={1}, to_apply=sum",
           "s32[] reduce(i, i), dimensions={}, to_apply=sum",
           "f32[3] reduce-window(v, z), window={size=1 stride=0}, to_apply=sum",
           "f32[3] sort(v), dimensions={0}, to_apply=sum",
           "(f32[4], s32[4]) topk(v), k=4",
           "f32[2,3] cholesky(a)",
           "f32[3] custom-call(), custom_call_target=\"TopK\"",
       }) {
    Op op = rootOf(std::string(R"(HloModule m
      sum { x = f32[] parameter(0)  y = f32[] parameter(1)  ROOT s = f32[] add(x, y) }
      ENTRY e { a = f32[2,3] parameter(0)  b = f32[3,2] parameter(1)  v = f32[3] parameter(2)
                i = s32[] parameter(3)  z = f32[] parameter(4)  ROOT r = )") +
                   root + "\n}");
    EXPECT_THROW(run(op, drawOperands(op)), Fault) << root;
  }
}

} // namespace
} // namespace shardcheck::hlo
