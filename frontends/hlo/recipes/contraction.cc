#include "frontends/hlo/recipes/recipe.h"
#include "frontends/hlo/recipes/windows.h"

#include "llvm/ADT/StringExtras.h"

namespace shardcheck::hlo::recipes {
namespace {

void addDot(Draft &draft) {
  Choices &choose = draft.choose;
  Value left = draft.pick({numbers, choose.among({1, 2, 2, 3})});
  Shape axes = choose.permutation(left.rank());
  int64_t contracted = choose.chance(8) ? 0 : choose.between(1, std::min<int64_t>(left.rank(), 2));
  int64_t shared = choose.flip() ? contracted : choose.between(contracted, left.rank());
  Shape sizes = draft.shape(shared + choose.among({1, 1, 1, 0, shared > 1 ? 1 : 2}));
  Shape places = choose.permutation(std::ssize(sizes));
  for (int64_t index = 0; index < shared; ++index)
    sizes[places[index]] = left.shape[axes[index]];
  bool isSquare = choose.chance(8) && left.rank() - shared < 2;
  if (isSquare)
    places = axes;
  Attributes attributes;
  for (const auto &[side, order] :
       {std::pair<std::string, ShapeRef>("lhs", axes), {"rhs", places}}) {
    if (shared > contracted)
      attributes.emplace_back(side + "_batch_dims",
                              braced(order.slice(contracted, shared - contracted)));
    attributes.emplace_back(side + "_contracting_dims", braced(order.take_front(contracted)));
  }
  std::string wider = left.element == "bf16" ? "f32" : left.element == "s8" ? "s32" : left.element;
  draft.add("dot", {left, isSquare ? left : draft.like(left.withShape(sizes))}, attributes,
            Type{choose.flip() ? wider : left.element});
}

/// The letters of a convolution's operand or result, in some order.
std::string chooseLabels(Choices &choose, StringRef letters, int64_t spatial) {
  std::string plain = letters.str() + std::string("012", spatial);
  std::string labels = plain;
  if (choose.chance(40))
    for (auto [label, place] : llvm::zip(labels, choose.permutation(std::ssize(plain))))
      label = plain[place];
  return labels;
}

void addConvolution(Draft &draft) {
  Choices &choose = draft.choose;
  int64_t spatial = choose.among({1, 1, 1, 2});
  auto channels = [&] {
    return choose.flip() ? choose.among(draft.mesh.sizes) : choose.between(1, 2);
  };
  int64_t groups = choose.chance(35) ? choose.among({2, 3, 4, 4, 6}) : 1;
  bool groupsBatch = choose.chance(40);
  std::map<char, int64_t> input{{'b', channels()}, {'f', channels()}};
  std::map<char, int64_t> kernel{{'i', input['f']}, {'o', channels() * groups}};
  input[groupsBatch ? 'b' : 'f'] *= groups;
  std::vector<listing::WindowAxis> window;
  for (char label : StringRef("012", spatial)) {
    input[label] = groups > 1 || label > '0' ? choose.between(1, 6) : draft.mesh.size();
    listing::WindowAxis &axis = window.emplace_back(chooseWindowAxis(choose, input[label], true));
    axis.reversal = choose.chance(10);
    kernel[label] = axis.size;
  }
  std::string element = choose.chance(75) ? "f32" : chooseElement(choose, numbers);
  std::array labels{chooseLabels(choose, "bf", spatial), chooseLabels(choose, "oi", spatial),
                    chooseLabels(choose, "bf", spatial)};
  auto operand = [&](const std::string &letters, std::map<char, int64_t> &sizes) {
    Type type{element, llvm::map_to_vector<5>(letters, [&](char label) { return sizes[label]; })};
    size_t axis = letters.find('0');
    if (type.shape[axis] < 3 || !choose.chance(10))
      return draft.input(type);
    // A simplifier folds padding with zeros into the window.
    std::vector<listing::PaddingAxis> padding(type.rank());
    padding[axis].interior = choose.below(2);
    int64_t length = std::exchange(type.shape[axis], type.shape[axis] / 2);
    padding[axis].low = choose.between(-1, 1);
    padding[axis].high = length - padding[axis].padded(type.shape[axis]);
    return draft.add("pad", {draft.input(type), draft.number(element, 0)},
                     {{"padding", spellPadding(padding)}});
  };
  Attributes attributes{{"window", spellWindow(window)},
                        {"dim_labels", labels[0] + "_" + labels[1] + "->" + labels[2]}};
  if (groups > 1)
    attributes.emplace_back(groupsBatch ? "batch_group_count" : "feature_group_count",
                            llvm::itostr(groups));
  draft.add("convolution", {operand(labels[0], input), operand(labels[1], kernel)}, attributes);
}

void addFft(Draft &draft) {
  Choices &choose = draft.choose;
  StringRef kind = choose.among({"FFT", "FFT", "IFFT", "RFFT", "IRFFT"});
  Shape shape = draft.shape(choose.between(1, 3));
  Shape lengths(ShapeRef(shape).take_back(choose.between(1, std::ssize(shape))));
  Value value = draft.input({kind.contains('R') ? "f32" : "c64", shape});
  // The inverse is defined only on the spectrum of real numbers.
  if (kind == "IRFFT")
    value = draft.add("fft", {value}, {{"fft_type", "RFFT"}, {"fft_length", braced(lengths)}},
                      Type{"c64"});
  draft.add("fft", {value}, {{"fft_type", kind.str()}, {"fft_length", braced(lengths)}},
            Type{kind == "IRFFT" ? "f32" : "c64"});
}

/// Where the row is `direction` to the column, in a batch of matrices.
Value triangleMask(Draft &draft, const Value &matrices, const char *direction) {
  Type indices = matrices.withElement("s32");
  return draft.emit("compare", {draft.iota(indices, 1), draft.iota(indices, 2)},
                    {{"direction", direction}}, Type{"pred"});
}

/// A batch of matrices whose diagonals outweigh the rest, so that they are well conditioned.
Value dominantMatrices(Draft &draft) {
  int64_t size = draft.choose.between(2, 4);
  Value small = draft.emit("tanh", {draft.input({"f32", {draft.mesh.size(), size, size}})});
  return draft.add("select", {triangleMask(draft, small, "EQ"), draft.splat(small, 9), small}, {},
                   small);
}

/// XLA leaves the other triangle of the factor open.
void addCholesky(Draft &draft) {
  bool isLower = draft.choose.flip();
  Value factor =
      draft.add("cholesky", {dominantMatrices(draft)}, {{"lower", isLower ? "true" : "false"}});
  draft.add("select",
            {triangleMask(draft, factor, isLower ? "GE" : "LE"), factor, draft.splat(factor, 0)},
            {}, factor);
}

void addTriangularSolve(Draft &draft) {
  Choices &choose = draft.choose;
  Value matrices = dominantMatrices(draft);
  bool isLeft = choose.flip();
  Type right = matrices;
  right.shape[isLeft ? 2 : 1] = choose.between(1, 6);
  auto flag = [&] { return choose.flip() ? "true" : "false"; };
  Attributes attributes{{"left_side", isLeft ? "true" : "false"},
                        {"lower", flag()},
                        {"unit_diagonal", flag()},
                        {"transpose_a", choose.among({"NO_TRANSPOSE", "TRANSPOSE"})}};
  draft.add("triangular-solve", {matrices, draft.like(right)}, attributes);
}

} // namespace

Recipes contractionRecipes() {
  return {{"cholesky", 1, addCholesky},
          {"convolution", 40, addConvolution},
          {"dot", 28, addDot},
          {"fft", 6, addFft},
          {"triangular-solve", 2, addTriangularSolve}};
}

} // namespace shardcheck::hlo::recipes
