// The passes for sparse arguments. Included by `../passes.td`.

def DTensorSparseTensorToDenseTensor : ModulePass<"dtensor-sparse-tensor-to-dense-tensor",
    "Replace each sparse argument of @main with its three components and a tf.SparseToDense">;

def DTensorSparseExpansion : ModulePass<"dtensor-sparse-expansion",
    "Let ops that have a sparse form take the components of a tf.SparseToDense">;
