#include "frontends/tensorflow/recipes/families.h"
#include "frontends/tensorflow/recipes/indexing.h"

namespace shardcheck::recipes {
namespace {

using llvm::StringRef;

Term valueFor(Draft &d, const Term &variable) {
  Tensor contents = d.contentsOf(variable);
  return d.tensor(contents.dtype(), contents.shape());
}

void assign(Draft &d, StringRef op) {
  bool replaces = op == "tf.AssignVariableOp";
  Term variable = d.variable({replaces ? anyType : numbers});
  d.add(op, {variable, valueFor(d, variable)},
        replaces ? Attrs{{"validate_shape", d.choose.flip()}} : Attrs{});
  if (d.choose.chance(30))
    d.add("tf.ReadVariableOp", variable);
}

void inspect(Draft &d, StringRef op) { d.add(op, d.variable({})); }

void disableCopyOnRead(Draft &d, StringRef op) {
  Term variable = d.variable({anyType - String});
  d.add(op, variable);
  d.add("tf.ReadVariableOp", variable);
}

/// A variable that the program makes, fills and reads, and may destroy.
void localVariable(Draft &d, StringRef op) {
  Term value = d.tensor({});
  Term handle = d.op("tf.VarHandleOp", {});
  d.declareContents(handle, value.dtype(), value.shape());
  if (op == "tf.VarIsInitializedOp")
    d.add(op, handle);
  d.add("tf.AssignVariableOp", {handle, value});
  d.add("tf.ReadVariableOp", handle);
  if (op != "tf.VarHandleOp")
    d.add(op, handle);
}

void resourceGather(Draft &d, StringRef op) {
  Term variable = d.variable({anyType, 1, maxRank, false});
  Tensor contents = d.contentsOf(variable);
  int64_t batchDims = d.choose.chance(30) ? d.choose.below(contents.rank()) : 0;
  d.add(op, {variable, gatherIndices(d, contents.shape(), batchDims, batchDims)},
        {{"batch_dims", batchDims}});
}

void resourceScatter(Draft &d, StringRef op) {
  Term variable = d.variable({numbers, 1, maxRank, false});
  Tensor contents = d.contentsOf(variable);
  Term indices;
  if (op.ends_with("Update")) {
    Tensor rows = distinctRows(d, contents.dim(0), d.size(8));
    indices = d.known(rows.reshaped(rows.size()));
  } else {
    indices = gatherIndices(d, contents.shape(), 0, 0);
  }
  Shape updates =
      d.choose.chance(15) ? Shape() : joined({indices.shape(), contents.shape().drop_front()});
  d.add(op, {variable, indices, d.tensor(contents.dtype(), updates)});
}

} // namespace

llvm::ArrayRef<Recipe> variableRecipes() {
  static const Recipe recipes[] = {
      {"tf.AssignAddVariableOp", assign},
      {"tf.AssignSubVariableOp", assign},
      {"tf.AssignVariableOp", assign},
      {"tf.DestroyResourceOp", localVariable},
      {"tf.DisableCopyOnRead", disableCopyOnRead},
      {"tf.ReadVariableOp", inspect},
      {"tf.ResourceGather", resourceGather},
      {"tf.ResourceScatterAdd", resourceScatter},
      {"tf.ResourceScatterUpdate", resourceScatter},
      {"tf.VarHandleOp", localVariable},
      {"tf.VarIsInitializedOp", localVariable},
      {"tf.VariableShape",
       [](Draft &d, StringRef op) { d.add(op, d.variable({}), {}, d.dtype(indexTypes)); }},
  };
  return recipes;
}

} // namespace shardcheck::recipes
