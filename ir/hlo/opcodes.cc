#include "ir/hlo/opcodes.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace shardcheck::hlo {
namespace {

constexpr unsigned anyNumber = OpcodeSyntax::unbounded;
constexpr auto tupleResult = OpcodeSyntax::Tuples::Result;
constexpr auto anyTuples = OpcodeSyntax::Tuples::Anywhere;

constexpr std::pair<llvm::StringRef, OpcodeSyntax> opcodeRows[] = {
    // Structure.
    {"parameter constant", {0, 0, "", "", tupleResult}},
    {"tuple", {0, anyNumber, "", "", anyTuples}},
    {"get-tuple-element", {1, 1, "index", "", anyTuples}},
    {"copy opt-barrier domain", {1, 1, "", "", anyTuples}},
    {"add-dependency", {2, 2, "", "", anyTuples}},
    {"after-all", {0, anyNumber}},
    {"call", {0, anyNumber, "to_apply", "is_composite", anyTuples}},
    {"fusion", {0, anyNumber, "calls", "kind", anyTuples}},
    {"while", {1, 1, "condition body", "", anyTuples}},
    {"conditional",
     {2, anyNumber, "", "branch_computations true_computation false_computation", anyTuples}},
    {"map", {1, anyNumber, "to_apply", "dimensions"}},
    {"custom-call",
     {0, anyNumber, "custom_call_target",
      "custom_call_has_side_effect api_version called_computations to_apply window dim_labels "
      "feature_group_count batch_group_count",
      anyTuples}},

    // Elementwise.
    {"abs acos acosh asin asinh atanh bitcast-convert cbrt ceil convert cosh cosine "
     "count-leading-zeros erf exp2 log2 exponential exponential-minus-one floor imag is-finite log "
     "log-plus-one logistic negate not popcnt real round-nearest-afz round-nearest-even rsqrt sign "
     "sine sinh sqrt tan tanh",
     {1, 1}},
    {"add and atan2 complex divide maximum minimum mulhi multiply or power remainder shift-left "
     "shift-right-arithmetic shift-right-logical stochastic-convert subtract xor",
     {2, 2}},
    {"compare", {2, 2, "direction", "type order"}},
    {"clamp fma", {3, 3}},
    {"select", {3, 3, "", "", anyTuples}},
    {"reduce-precision", {1, 1, "exponent_bits mantissa_bits"}},

    // Movement.
    {"bitcast", {1, 1}},
    {"reshape", {1, 1, "", "inferred_dimension"}},
    {"dynamic-reshape", {1, anyNumber}},
    {"broadcast transpose reverse", {1, 1, "dimensions"}},
    {"concatenate", {1, anyNumber, "dimensions"}},
    {"iota", {0, 0, "iota_dimension"}},
    {"slice", {1, 1, "slice"}},
    {"pad", {2, 2, "padding"}},
    {"dynamic-slice", {1, anyNumber, "dynamic_slice_sizes"}},
    {"dynamic-update-slice", {2, anyNumber}},
    {"gather",
     {2, 2, "offset_dims collapsed_slice_dims start_index_map index_vector_dim slice_sizes",
      "operand_batching_dims start_indices_batching_dims indices_are_sorted"}},
    {"scatter",
     {3, anyNumber,
      "update_window_dims inserted_window_dims scatter_dims_to_operand_dims index_vector_dim "
      "to_apply",
      "input_batching_dims scatter_indices_batching_dims indices_are_sorted unique_indices",
      tupleResult}},
    {"get-dimension-size", {1, 1, "dimensions"}},
    {"set-dimension-size", {2, 2, "dimensions"}},

    // Reductions and linear algebra.
    {"reduce", {2, anyNumber, "dimensions to_apply", "", tupleResult}},
    {"reduce-window", {2, anyNumber, "to_apply", "window", tupleResult}},
    {"select-and-scatter", {3, 3, "select scatter", "window"}},
    {"sort", {1, anyNumber, "dimensions to_apply", "is_stable", tupleResult}},
    {"topk", {1, 1, "k", "largest is_stable", tupleResult}},
    {"dot",
     {2, 2, "",
      "lhs_batch_dims rhs_batch_dims lhs_contracting_dims rhs_contracting_dims operand_precision "
      "algorithm"}},
    {"ragged-dot",
     {3, 3, "",
      "lhs_batch_dims rhs_batch_dims lhs_contracting_dims rhs_contracting_dims lhs_ragged_dims "
      "rhs_group_dims operand_precision"}},
    {"convolution",
     {2, 2, "dim_labels", "window feature_group_count batch_group_count operand_precision"}},
    {"fft", {1, 1, "fft_type fft_length"}},
    {"cholesky", {1, 1, "", "lower"}},
    {"triangular-solve", {2, 2, "", "left_side lower unit_diagonal transpose_a"}},
    {"batch-norm-training", {3, 3, "epsilon feature_index", "", tupleResult}},
    {"batch-norm-inference", {5, 5, "epsilon feature_index"}},
    {"batch-norm-grad", {5, 5, "epsilon feature_index", "", tupleResult}},

    // Random numbers.
    {"rng", {0, anyNumber, "distribution"}},
    {"rng-bit-generator", {1, 1, "algorithm", "", tupleResult}},
    {"rng-get-and-update-state", {0, 0, "delta"}},

    // Communication.
    {"partition-id replica-id", {0, 0}},
    {"all-reduce", {1, anyNumber, "to_apply", "replica_groups use_global_device_ids", anyTuples}},
    {"all-gather", {1, anyNumber, "dimensions", "replica_groups use_global_device_ids", anyTuples}},
    {"reduce-scatter",
     {1, anyNumber, "dimensions to_apply", "replica_groups use_global_device_ids", anyTuples}},
    {"all-to-all", {1, anyNumber, "", "dimensions replica_groups", anyTuples}},
    {"ragged-all-to-all", {6, 6, "", "replica_groups"}},
    {"collective-broadcast", {1, anyNumber, "", "replica_groups", anyTuples}},
    {"collective-permute", {1, anyNumber, "source_target_pairs", "", anyTuples}},
    {"async-start", {0, anyNumber, "calls", "", anyTuples}},
    {"async-update async-done", {1, anyNumber, "", "calls", anyTuples}},
    {"send", {2, 2, "", "is_host_transfer", anyTuples}},
    {"recv send-done recv-done", {1, 1, "", "is_host_transfer", anyTuples}},
    {"infeed", {1, 1, "", "infeed_config", anyTuples}},
    {"outfeed", {2, 2, "", "outfeed_config", anyTuples}},
};

/// A key has the same kind under every opcode. Those not listed are text.
constexpr std::pair<llvm::StringRef, AttributeKind> attributeRows[] = {
    {"custom_call_has_side_effect indices_are_sorted is_composite is_host_transfer is_stable "
     "largest left_side lower unique_indices unit_diagonal use_global_device_ids",
     AttributeKind::Flag},
    {"batch_group_count channel_id delta exponent_bits feature_group_count feature_index index "
     "index_vector_dim inferred_dimension iota_dimension k mantissa_bits",
     AttributeKind::Integer},
    {"collapsed_slice_dims dimensions dynamic_slice_sizes fft_length input_batching_dims "
     "inserted_window_dims lhs_batch_dims lhs_contracting_dims lhs_ragged_dims offset_dims "
     "operand_batching_dims rhs_batch_dims rhs_contracting_dims rhs_group_dims "
     "scatter_dims_to_operand_dims scatter_indices_batching_dims slice_sizes start_index_map "
     "start_indices_batching_dims update_window_dims",
     AttributeKind::Integers},
    {"body calls condition false_computation scatter select to_apply true_computation",
     AttributeKind::Computation},
    {"branch_computations called_computations", AttributeKind::Computations},
    {"replica_groups source_target_pairs", AttributeKind::Groups},
    {"slice", AttributeKind::Slice},
    {"padding", AttributeKind::Padding},
    {"window", AttributeKind::Window},
    {"dim_labels", AttributeKind::DimLabels},
};

template <typename Value, size_t Size>
llvm::StringMap<Value> indexByWord(const std::pair<llvm::StringRef, Value> (&rows)[Size]) {
  llvm::StringMap<Value> index;
  for (const auto &[words, value] : rows)
    for (llvm::StringRef word : llvm::split(words, ' '))
      index[word] = value;
  return index;
}

} // namespace

std::optional<AttributeKind> OpcodeSyntax::kindOf(llvm::StringRef key) const {
  static const llvm::StringMap<AttributeKind> kinds = indexByWord(attributeRows);
  for (llvm::StringRef keys : {required, optional, llvm::StringRef("backend_config channel_id")})
    if (llvm::is_contained(llvm::split(keys, ' '), key)) {
      auto found = kinds.find(key);
      return found == kinds.end() ? AttributeKind::Text : found->second;
    }
  return std::nullopt;
}

OpcodeSyntax syntaxOf(llvm::StringRef opcode) {
  static const llvm::StringMap<OpcodeSyntax> table = indexByWord(opcodeRows);
  if (auto found = table.find(opcode); found != table.end())
    return found->second;
  // Any op can be asynchronous. Its start then has its operands and attributes.
  OpcodeSyntax syntax;
  if (opcode.consume_back("-start"))
    syntax = table.lookup(opcode);
  else if (opcode.consume_back("-done") && table.contains(opcode))
    syntax = {1, 1};
  syntax.tuples = anyTuples;
  return syntax;
}

} // namespace shardcheck::hlo
