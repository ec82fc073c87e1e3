#include "frontends/tensorflow/recipes/families.h"
#include "reference/math/movement.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

constexpr DTypeSet productTypes = floats | indexTypes;

void matMul(Draft &d, StringRef op) {
  bool batched = op != "tf.MatMul";
  Term a =
      d.tensor({op.ends_with("V3") ? productTypes - F16 : productTypes, 2, batched ? maxRank : 2});
  bool transposeA = d.choose.flip();
  bool transposeB = d.choose.flip();
  Shape batch(a.shape().drop_back(2));
  if (op.contains("MulV"))
    batch = d.broadcastable(batch);
  Shape matrix = {a.dim(transposeA ? -2 : -1), d.size(8, true)};
  if (transposeB)
    std::swap(matrix[0], matrix[1]);
  Term b = d.tensor(a.dtype(), joined({ShapeRef(batch).take_back(maxRank - 2), matrix}));
  d.add(op, {a, b},
        {{batched ? "adj_x" : "transpose_a", transposeA},
         {batched ? "adj_y" : "transpose_b", transposeB}},
        a.dtype());
}

/// The labels of an einsum, as they are handed out.
class Equation {
public:
  explicit Equation(Draft &d) : d(d) {}

  /// Names the axes of a given operand. Axes of one size may share a label, which takes a diagonal.
  std::string label(ShapeRef shape) {
    std::string term;
    for (int64_t size : shape) {
      const int64_t *same = llvm::find(sizes, size);
      term +=
          same != sizes.end() && d.choose.chance(12) ? letter(same - sizes.begin()) : fresh(size);
    }
    return term;
  }

  /// A second operand, with some of the labels so far and some of its own.
  std::string partner(int64_t rankLimit) {
    std::string term = someLabels(65);
    for (int64_t more = d.choose.between(0, 2); more > 0; --more)
      term.insert(term.begin() + d.choose.between(0, std::ssize(term)), fresh(d.size(4)));
    return term.substr(0, rankLimit);
  }

  std::string someLabels(int percent) {
    std::string term;
    for (int64_t index : d.choose.permutation(std::ssize(sizes)))
      if (d.choose.chance(percent))
        term += letter(index);
    return term;
  }

  Shape shapeOf(StringRef term) const {
    return llvm::map_to_vector<5>(term, [&](char label) { return sizes[label - 'a']; });
  }

private:
  static char letter(int64_t index) { return static_cast<char>('a' + index); }
  char fresh(int64_t size) {
    sizes.push_back(size);
    return letter(std::ssize(sizes) - 1);
  }

  Draft &d;
  Shape sizes;
};

void einsum(Draft &d, StringRef op) {
  Terms operands = {d.tensor({productTypes, 0, 4})};
  Shape shape(operands[0].shape());
  bool hasEllipsis = d.choose.chance(25);
  int64_t batchRank =
      hasEllipsis ? d.choose.between(0, std::min<int64_t>(std::ssize(shape), 2)) : 0;
  std::string dots = hasEllipsis ? "..." : "";
  Equation equation(d);
  std::string inputs = dots + equation.label(ShapeRef(shape).drop_front(batchRank));
  if (d.choose.chance(80)) {
    Shape batch = hasEllipsis ? d.broadcastable(ShapeRef(shape).take_front(batchRank)) : Shape();
    batchRank = std::max(batchRank, std::ssize(batch));
    std::string term = equation.partner(4 - std::ssize(batch));
    operands.push_back(d.tensor(operands[0].dtype(), joined({batch, equation.shapeOf(term)})));
    inputs += "," + dots + term;
  }
  std::string output = equation.someLabels(65);
  llvm::erase_if(output, [&](char label) { return !llvm::is_contained(inputs, label); });
  output.resize(std::min(std::ssize(output), maxRank - batchRank));
  if (!output.empty() && std::ssize(output) < 3 && d.choose.chance(8))
    output += output.front();
  output.insert(d.choose.flip() ? output.size() : 0, dots);
  d.add(op, operands, {{"equation", inputs + "->" + output}});
}

Term identity(Draft &d, DType dtype, int64_t rows, int64_t columns, double scale) {
  std::vector<int64_t> positions;
  forEachIndex({rows, columns},
               [&](ShapeRef index) { positions.push_back(index[0] == index[1] ? 0 : -1); });
  return d.constant(kernels::number(dtype, scale).take(positions, {rows, columns}));
}

Term smallMatrices(Draft &d) {
  Term x = d.tensor(Wanted{wideReals | complexes, 2, 4}.nonEmpty());
  return x.dim(-2) <= 12 ? x : d.input(x.dtype(), {2, 2});
}

void cholesky(Draft &d, StringRef op) {
  Term x = smallMatrices(d);
  Term gram = d.op("tf.BatchMatMulV2", {x, x}, {{"adj_y", true}});
  d.add(op, d.op("tf.AddV2", {gram, identity(d, x.dtype(), x.dim(-2), x.dim(-2), 2)}));
}

/// A heavy diagonal keeps the columns independent, so that the factors are well defined.
void qr(Draft &d, StringRef op) {
  Term x = smallMatrices(d);
  d.add(op, d.op("tf.AddV2", {x, identity(d, x.dtype(), x.dim(-2), x.dim(-1), 24.5)}),
        {{"full_matrices", d.choose.flip()}});
}

void diagPart(Draft &d, StringRef op) {
  Shape half = d.choose.chance(30) ? Shape{d.size(4), d.size(4)} : Shape{d.size(12, true)};
  d.add(op, d.tensor(d.dtype(productTypes - BF16), joined({half, half})));
}

void bandPart(Draft &d, StringRef op) {
  Term x = d.tensor({anyType - String, 2});
  Term lower = d.scalar(d.choose.between(-1, x.dim(-2)));
  d.add(op, {x, lower, d.scalar(d.choose.between(-1, x.dim(-1)), lower.dtype())});
}

} // namespace

llvm::ArrayRef<Recipe> linearAlgebraRecipes() {
  static const Recipe recipes[] = {
      {"tf.BatchMatMul", matMul}, {"tf.BatchMatMulV2", matMul},    {"tf.BatchMatMulV3", matMul},
      {"tf.Cholesky", cholesky},  {"tf.DiagPart", diagPart},       {"tf.Einsum", einsum},
      {"tf.MatMul", matMul},      {"tf.MatrixBandPart", bandPart}, {"tf.Qr", qr},
  };
  return recipes;
}

} // namespace shardcheck::recipes
