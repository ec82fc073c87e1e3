#include "frontends/hlo/live/traits.h"

#include "frontends/hlo/semantics.h"
#include "ir/hlo/op.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace shardcheck::hlo {
namespace {

/// An op has the trait if a number in one of the attributes lies between these bounds.
struct TraitRow {
  llvm::StringRef words;
  llvm::StringRef keys;
  int64_t least = 0;
  int64_t most = INT64_MAX;
};
constexpr TraitRow traitRows[] = {
    {"strides", "slice_strides window_stride", 2},
    {"negative padding", "padding_low padding_high window_pad_low window_pad_high", INT64_MIN, -1},
    {"base dilation", "window_lhs_dilate", 2},
    {"interior padding", "padding_interior", 1},
    {"window dilation", "window_rhs_dilate", 2},
    {"reversal", "window_rhs_reversal", 1},
    {"feature groups", "feature_group_count", 2},
    {"batch groups", "batch_group_count", 2},
    {"batching dimensions", "operand_batching_dims input_batching_dims lhs_batch_dims"}};

bool has(Op op, const TraitRow &row) {
  auto fits = [&](int64_t number) { return number >= row.least && number <= row.most; };
  return llvm::any_of(llvm::split(row.keys, ' '), [&](llvm::StringRef key) {
    return llvm::any_of(op.integers(key), fits) || fits(op.integer(key, row.least < 0 ? 0 : -1));
  });
}

bool isPlainSum(Op op) {
  mlir::func::FuncOp combiner = op.computation("to_apply");
  return !combiner || (Op(&combiner.front().front()).opcode() == "add" &&
                       llvm::all_of(op->getResultTypes(), [](mlir::Type type) {
                         type = mlir::getElementTypeOrSelf(type);
                         return type.isF32() || type.isInteger(32);
                       }));
}

} // namespace

std::string traitsOf(mlir::ModuleOp module, llvm::StringRef opcode) {
  std::set<llvm::StringRef> traits;
  module.walk([&](mlir::Operation *each) {
    Op op = each;
    if (const OpSemantics *semantics = opcode.empty() ? findSemantics(op) : nullptr;
        semantics && !semantics->has(Trait::Elementwise) &&
        !llvm::is_contained({"constant", "broadcast", "custom-call"}, op.opcode()))
      traits.insert(op.opcode());
    if (opcode.empty() || op.opcode() != opcode)
      return;
    for (const TraitRow &row : traitRows)
      if (has(op, row))
        traits.insert(row.words);
    if (op->getNumResults() > 1)
      traits.insert("several results");
  });
  return llvm::join(traits, " and ");
}

bool hasRareReduction(mlir::ModuleOp module) {
  return module
      .walk([](mlir::Operation *op) {
        bool reduces = llvm::is_contained({"all-reduce", "reduce-scatter"}, Op(op).opcode());
        return reduces && !isPlainSum(op) ? mlir::WalkResult::interrupt()
                                          : mlir::WalkResult::advance();
      })
      .wasInterrupted();
}

} // namespace shardcheck::hlo
