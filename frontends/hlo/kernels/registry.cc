#include "frontends/hlo/kernels.h"
#include "frontends/hlo/kernels/families.h"

#include "llvm/ADT/StringMap.h"

#include <map>
#include <mutex>

namespace shardcheck::hlo {
namespace {

using kernels::HloKernel;

struct KernelTable {
  KernelTable(std::initializer_list<llvm::ArrayRef<HloKernel>> families) {
    for (llvm::ArrayRef<HloKernel> family : families)
      for (const HloKernel &row : family) {
        assert(!rows.contains(row.name) && "each kernel needs a name of its own");
        rows[row.name] = &row;
        names.push_back(row.name);
      }
    llvm::sort(names);
  }

  llvm::StringMap<const HloKernel *> rows;
  std::vector<llvm::StringRef> names;
};

const KernelTable &opcodeTable() {
  using namespace kernels;
  static const KernelTable table{
      hloBatchNormKernels(),     hloComparisonKernels(),  hloContractionKernels(),
      hloConversionKernels(),    hloElementwiseKernels(), hloIndexingKernels(),
      hloLinearAlgebraKernels(), hloMovementKernels(),    hloRandomKernels(),
      hloReductionKernels(),     hloSortingKernels()};
  return table;
}

const KernelTable &targetTable() {
  static const KernelTable table{kernels::hloLapackTargets(), kernels::hloSortingTargets()};
  return table;
}

/// Instructions with the same refinement share one copy, which lives as long as the tables do.
const OpSemantics *refinedSemantics(const HloKernel &row, Op op) {
  OpSemantics refined = row.semantics;
  try {
    row.refine(op, refined);
  } catch (const Fault &) {
    return &row.semantics;
  }
  static std::mutex mutex;
  static std::map<std::tuple<const HloKernel *, Trait, Rounding, Decision>, OpSemantics> copies;
  std::scoped_lock lock(mutex);
  return &copies.try_emplace({&row, refined.traits, refined.rounding, refined.decision}, refined)
              .first->second;
}

} // namespace

const OpSemantics *findKernel(Op op) {
  static const OpSemantics malformed{
      .kernel = [](const OpCall &) -> Tensors { fault("the op has too few operands or results"); }};
  const HloKernel *row = op.opcode() == "custom-call" ? targetTable().rows.lookup(op.target())
                                                      : opcodeTable().rows.lookup(op.opcode());
  if (!row)
    return nullptr;
  if (op->getNumOperands() < row->minOperands || (row->minOperands > 0 && op->getNumResults() == 0))
    return &malformed;
  return row->refine ? refinedSemantics(*row, op) : &row->semantics;
}

llvm::ArrayRef<llvm::StringRef> kernelOpcodes() { return opcodeTable().names; }
llvm::ArrayRef<llvm::StringRef> kernelTargets() { return targetTable().names; }

} // namespace shardcheck::hlo
