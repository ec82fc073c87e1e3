// An all-to-all with a location in the form of TensorFlow's dumps.
func.func @main(%id: tensor<i32>, %x: tensor<2x4xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}) -> tensor<4x2xf32> {
  %r = "tf_device.cluster"() ({
    %moved = "tf.DTensorAllToAll"(%x) {input_layout = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2|*CPU>, output_layout = #dtensor.layout<sharding_specs:unsharded,x, mesh:|x=2|*CPU>} : (tensor<2x4xf32>) -> tensor<4x2xf32> "Relayout/DTensorAllToAllOp"(collectives.cc:226:0)
 at ["Relayout:", "Relayout@step"(/home/user/train.py:9:1)]
    %y = "tf.Neg"(%moved) {_layout = ["sharding_specs:unsharded,x, mesh:|x=2|*CPU"]} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    tf_device.return %y : tensor<4x2xf32>
  }) {_mesh = "|x=2|*CPU"} : () -> tensor<4x2xf32>
  return %r : tensor<4x2xf32>
}
