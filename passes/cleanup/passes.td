// Small rewrites that stand outside the pipeline. Included by `../passes.td`.

def DTensorConstantFolding : ModulePass<"dtensor-constant-folding",
    "Merge equal constants, and erase unused ones">;

def DTensorElideIdentityBeforeCopyToMesh : ModulePass<"dtensor-elide-identity-before-copy-to-mesh",
    "Bypass a tf.Identity of the gradient that a tf.CopyToMeshGrad copies">;

def DTensorRemoveDTensorLayoutPass : ModulePass<"dtensor-remove-dtensorlayout",
    "Replace each tf.DTensorLayout with its operand">;

def DTensorReplaceAuxiliaryDTensorLayoutOpPass : ModulePass<"dtensor-replace-auxiliary-layout-op",
    "Of several tf.DTensorLayout ops in a row, turn all but the last into tf.Identity">;

def DTensorReplaceRelayoutWithIdentityPass : ModulePass<"dtensor-replace-relayout-with-identity",
    "Turn each tf.Relayout into a tf.Identity">;
