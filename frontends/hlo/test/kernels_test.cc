// What the comparison with XLA cannot see: other precisions, traits, domains, and the cost of a
// run.

#include "frontends/hlo/kernels/applied_computation.h"
#include "frontends/hlo/test/kernel_fixture.h"
#include "reference/tensor/real_parts.h"

#include "llvm/ADT/StringSet.h"

namespace shardcheck::hlo {
namespace {

using kernels::Fold;

class HloKernels : public KernelFixture {
protected:
  /// An instruction on `v`, `z` and `i`, which may apply `f`, of the scalars `x` and `y`.
  Op opWith(const std::string &root, const std::string &applied = "ROOT r = f32[] add(x, y)") {
    return rootOf(R"(HloModule m
      g { p = f32[] parameter(0)  q = f32[] parameter(1)  ROOT m = f32[] minimum(q, p) }
      f { x = f32[] parameter(0)  y = f32[] parameter(1) )" +
                  applied + R"( }
      ENTRY e { v = f32[3] parameter(0)  z = f32[] parameter(1)  i = s32[] parameter(2)
                ROOT r = )" +
                  root + "\n}");
  }

  Op reductionBy(const std::string &applied) {
    return opWith("f32[] reduce(v, z), dimensions={0}, to_apply=f", applied);
  }

  static Tensor floats(std::vector<double> values) {
    int64_t count = std::ssize(values);
    return {DType::F32, count, std::move(values)};
  }

  OperandDomain domainOf(Op op, unsigned operand, Tensor constant = {}) {
    RecordedDomains recorded;
    recorded.constant = std::move(constant);
    findKernel(op)->domains(op, recorded);
    return recorded.domains.lookup(op->getOperand(operand));
  }

  Tensor zero = Tensor::zeros(DType::F32, {});
};

TEST_F(HloKernels, EachHasInstancesThatAreHeldAgainstXla) {
  llvm::StringSet<> found;
  for (Op op : readCorpus())
    found.insert(kernelName(op));
  for (llvm::StringRef name : llvm::concat<const llvm::StringRef>(kernelOpcodes(), kernelTargets()))
    EXPECT_TRUE(found.contains(name)) << name.str();
}

TEST_F(HloKernels, PreciseRunsAgreeWithWideOnes) {
  const llvm::StringSet<> native = {"add",
                                    "bitcast",
                                    "broadcast",
                                    "clamp",
                                    "compare",
                                    "concatenate",
                                    "convolution",
                                    "divide",
                                    "dot",
                                    "dynamic-slice",
                                    "dynamic-update-slice",
                                    "gather",
                                    "maximum",
                                    "minimum",
                                    "multiply",
                                    "negate",
                                    "pad",
                                    "ragged-dot",
                                    "reduce",
                                    "reduce-window",
                                    "reshape",
                                    "reverse",
                                    "scatter",
                                    "select",
                                    "select-and-scatter",
                                    "slice",
                                    "subtract",
                                    "sort",
                                    "map",
                                    "transpose"};
  for (Op op : readCorpus()) {
    SCOPED_TRACE(op.word("name").str());
    Tensors operands = drawOperands(op);
    host.isPrecise = false;
    Tensors wide = run(op, operands);
    host.isPrecise = true;
    // Constants may stay doubles, so each operand is tried as the only one that is left so.
    for (size_t plain = 0; plain <= operands.size(); ++plain) {
      Tensors precise = operands;
      for (auto [index, operand] : llvm::enumerate(precise))
        operand = index == plain ? operand : operand.inPrecise();
      try {
        for (auto [result, expected] : llvm::zip_equal(run(op, precise), wide)) {
          Tensor doubles = result.inDoubles();
          ASSERT_EQ(doubles.shape(), expected.shape());
          EXPECT_TRUE(isFloating(result.dtype()) || result.identicalTo(expected));
          for (auto [x, y] : llvm::zip_equal(realPartsOf(doubles), realPartsOf(expected)))
            EXPECT_LE(distance(x, y), 1e-12 * (1 + largestFinite(expected)));
        }
      } catch (const NeedsDoubles &) {
        EXPECT_TRUE(!native.contains(kernelName(op)) ||
                    findKernel(op)->rounding == Rounding::Bitwise);
      }
    }
  }
}

TEST_F(HloKernels, PreciseSumsKeepWhatDoublesLose) {
  Tensor terms = floats({0x1p80, 1, -0x1p80}).inPrecise();
  Op sum = reductionBy("ROOT r = f32[] add(x, y)");
  EXPECT_EQ(run(sum, {terms, zero})[0].inDoubles().only<double>(), 1);
  Op roundabout = reductionBy("n = f32[] negate(y)  ROOT r = f32[] subtract(x, n)");
  EXPECT_EQ(run(roundabout, {terms, zero})[0].inDoubles().only<double>(), 1);
  Op dot = opWith("f32[] dot(v, v), lhs_contracting_dims={0}, rhs_contracting_dims={0}");
  EXPECT_EQ(run(dot, {terms, floats({1, 1, 1})})[0].inDoubles().only<double>(), 1);
}

TEST_F(HloKernels, AStepThatNeedsDoublesRunsInsideAPreciseComparator) {
  host.isPrecise = true;
  Op sort = opWith("f32[3] sort(v), dimensions={0}, to_apply=f",
                   "a = f32[] abs(x)  b = f32[] abs(y)  "
                   "ROOT r = pred[] compare(a, b), direction=LT, type=TOTALORDER");
  Tensor sorted = run(sort, floats({3, -2, 1}).inPrecise())[0].inDoubles();
  EXPECT_THAT(sorted.reals(), ElementsAre(1, -2, 3));
}

TEST_F(HloKernels, OnlyOpsOnBitsRoundInAWideRun) {
  Tensor nearOne = floats({1 + 0x1p-40});
  EXPECT_EQ(run(opWith("bf16[3] convert(v)"), nearOne)[0].only<double>(), 1 + 0x1p-40);
  EXPECT_EQ(
      run(opWith("pred[3] compare(v, v), direction=GT"), {nearOne, floats({1})})[0].only<int64_t>(),
      1);
  EXPECT_EQ(run(opWith("s32[3] bitcast-convert(v)"), nearOne)[0].only<int64_t>(), 0x3f800000);
  for (std::string order : {"type=TOTALORDER", "order=TOTAL"}) {
    Op op = opWith("pred[3] compare(v, v), direction=GT, " + order);
    EXPECT_EQ(findKernel(op)->rounding, Rounding::Bitwise);
    EXPECT_THAT(run(op, {floats({1 + 0x1p-40, 0.0, NAN}), floats({1, -0.0, HUGE_VAL})})[0].ints(),
                ElementsAre(0, 1, 1));
  }
}

TEST_F(HloKernels, AnElidedConstantSaysHowToKeepIt) {
  Op op = rootOf(entryWith("ROOT table.7 = f32[99] constant({...})"));
  EXPECT_THAT([&] { run(op, {}); },
              testing::ThrowsMessage<Unsupported>(testing::AllOf(
                  HasSubstr("`table.7` was elided"), HasSubstr("--xla_dump_large_constants"))));
}

TEST_F(HloKernels, FoldsAreSeenThroughConversionsAndCalls) {
  auto foldOf = [&](const std::string &applied) {
    return AppliedComputation(reductionBy(applied), "to_apply").fold();
  };
  EXPECT_EQ(foldOf("a = f32[] copy(x)  s = f32[] add(y, a)  h = bf16[] convert(s)  ROOT r = f32[] "
                   "convert(h)"),
            Fold::Sum);
  EXPECT_EQ(foldOf("ROOT r = f32[] fusion(x, y), kind=kLoop, calls=g"), Fold::Min);
  EXPECT_EQ(foldOf("ROOT r = f32[] copy(y)"), Fold::Replace);
  EXPECT_EQ(foldOf("ROOT r = f32[] add(x, x)"), std::nullopt);
  EXPECT_EQ(foldOf("ROOT r = f32[] subtract(x, y)"), std::nullopt);
  EXPECT_EQ(foldOf("s = f32[] add(x, y)  n = s32[] convert(s)  ROOT r = f32[] convert(n)"),
            std::nullopt);
}

TEST_F(HloKernels, AReductionRoundsAsItsComputationDoes) {
  auto roundingOf = [&](const std::string &opcode) {
    return findKernel(reductionBy("ROOT r = f32[] " + opcode + "(x, y)"))->rounding;
  };
  EXPECT_EQ(roundingOf("maximum"), Rounding::Exact);
  EXPECT_EQ(roundingOf("add"), Rounding::Accumulation);
  EXPECT_EQ(roundingOf("multiply"), Rounding::Product);
  EXPECT_EQ(roundingOf("atan2"), Rounding::Composite);
}

TEST_F(HloKernels, LongSortsAndReductionsTakeFewSteps) {
  std::vector<double> values(5000);
  std::iota(values.rbegin(), values.rend(), 0);
  Op sort = opWith("f32[3] sort(v), dimensions={0}, to_apply=f",
                   "ROOT r = pred[] compare(x, y), direction=LT");
  EXPECT_TRUE(llvm::equal(run(sort, floats(values))[0].reals(), llvm::reverse(values)));
  EXPECT_LT(std::exchange(host.numSteps, 0), 60);
  run(sort, floats(std::vector(5000, 1.0)));
  EXPECT_LT(std::exchange(host.numSteps, 0), 60);
  // This is how the total order is expanded.
  Op byBits = opWith("f32[3] sort(v), dimensions={0}, to_apply=f",
                     "a = s32[] bitcast(x)  b = s32[] bitcast(y)  "
                     "ROOT r = pred[] compare(a, b), direction=LT");
  EXPECT_TRUE(llvm::equal(run(byBits, floats(values))[0].reals(), llvm::reverse(values)));
  EXPECT_LT(std::exchange(host.numSteps, 0), 3 * 60);
  Op largest =
      reductionBy("c = pred[] compare(x, y), direction=GT  ROOT r = f32[] select(c, x, y)");
  EXPECT_EQ(run(largest, {floats(values), zero})[0].only<double>(), 4999);
  EXPECT_LT(host.numSteps, 60);
}

TEST_F(HloKernels, DecisionsGetTheirOperandsInTheCheckersOrder) {
  Op clamp = opWith("f32[3] clamp(z, v, z)");
  EXPECT_EQ(findKernel(clamp)->decisionOperands(clamp, drawOperands(clamp))[0].rank(), 1);
  Op slice = opWith("f32[2] dynamic-slice(v, i), dynamic_slice_sizes={2}");
  Tensors window = findKernel(slice)->decisionOperands(
      slice, {floats({1, 2, 3}), Tensor::integer(DType::I32, 7)});
  EXPECT_THAT(window[1].ints(), ElementsAre(7));
  EXPECT_THAT(window[2].ints(), ElementsAre(2));
  EXPECT_EQ(findKernel(opWith("pred[] compare(z, z), direction=NE"))->decision, Decision::Equality);
  EXPECT_EQ(findKernel(opWith("pred[] compare(z, z), direction=LE"))->decision, Decision::Order);
}

TEST_F(HloKernels, OpsAskForOperandsOnWhichTheyAreDefined) {
  EXPECT_TRUE(domainOf(opWith("f32[3] log(v)"), 0).positive);
  EXPECT_TRUE(domainOf(opWith("f32[3] divide(v, z)"), 1).nonZero);
  EXPECT_TRUE(domainOf(opWith("f32[3] power(v, z)"), 0, floats({0.5})).positive);
  EXPECT_FALSE(domainOf(opWith("f32[3] power(v, z)"), 0, floats({2})).positive);
  EXPECT_EQ(
      domainOf(opWith("f32[] dot(v, v), lhs_contracting_dims={0}, rhs_contracting_dims={0}"), 1)
          .fanIn,
      3);
  EXPECT_THAT(domainOf(opWith("f32[2] dynamic-slice(v, i), dynamic_slice_sizes={2}"), 1).bounds,
              ElementsAre(2));
  Op gather = opWith("f32[] gather(v, i), offset_dims={}, collapsed_slice_dims={0}, "
                     "start_index_map={0}, index_vector_dim=0, slice_sizes={1}");
  EXPECT_THAT(domainOf(gather, 1).bounds, ElementsAre(3));
}

} // namespace
} // namespace shardcheck::hlo
