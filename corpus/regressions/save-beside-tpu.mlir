// A value made from constants is saved and also sent to a TPU mesh. The save must stay on the host.
module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%id: tensor<i32>) -> tensor<2xi32> {
    %size = "tf.Const"() {value = dense<2> : tensor<1xi32>} : () -> tensor<1xi32>
    %seed = "tf.Const"() {value = dense<[1, 2]> : tensor<2xi32>} : () -> tensor<2xi32>
    %bits = "tf.StatelessRandomUniformFullInt"(%size, %seed)
        : (tensor<1xi32>, tensor<2xi32>) -> tensor<2xi32>
    %sent = "tf.Relayout"(%bits) {layout = "sharding_specs:unsharded, mesh:cores|y=2|*TPU"}
        : (tensor<2xi32>) -> tensor<2xi32>
    %prefix = "tf.Const"() {value = dense<"saved"> : tensor<!tf_type.string>} : () -> tensor<!tf_type.string>
    %names = "tf.Const"() {value = dense<"bits"> : tensor<1x!tf_type.string>} : () -> tensor<1x!tf_type.string>
    %slices = "tf.Const"() {value = dense<""> : tensor<1x!tf_type.string>} : () -> tensor<1x!tf_type.string>
    "tf.SaveV2"(%prefix, %names, %slices, %bits)
        : (tensor<!tf_type.string>, tensor<1x!tf_type.string>, tensor<1x!tf_type.string>, tensor<2xi32>) -> ()
    %all = "tf.Const"() {value = dense<"saved"> : tensor<1x!tf_type.string>} : () -> tensor<1x!tf_type.string>
    "tf.MergeV2Checkpoints"(%all, %prefix) : (tensor<1x!tf_type.string>, tensor<!tf_type.string>) -> ()
    return %sent : tensor<2xi32>
  }
}
