// Two all-to-alls from one helper function, with locations in the form of TensorFlow's dumps.
#rows = #dtensor.layout<sharding_specs:x,unsharded, mesh:|x=2|*CPU>
#columns = #dtensor.layout<sharding_specs:unsharded,x, mesh:|x=2|*CPU>
func.func @main(%id: tensor<i32>, %x: tensor<2x4xf32> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2|*CPU"}) -> tensor<2x4xf32> {
  %r = "tf_device.cluster"() ({
    %moved = "tf.DTensorAllToAll"(%x) {input_layout = #rows, output_layout = #columns} : (tensor<2x4xf32>) -> tensor<4x2xf32> "Relayout/DTensorAllToAllOp"(collectives.cc:226:0)
 at ["Relayout:", "Relayout@step"(/home/user/train.py:9:1)
 at /home/user/helpers.py:3:1]
    %y = "tf.Neg"(%moved) {_layout = ["sharding_specs:unsharded,x, mesh:|x=2|*CPU"]} : (tensor<4x2xf32>) -> tensor<4x2xf32>
    %back = "tf.DTensorAllToAll"(%y) {input_layout = #columns, output_layout = #rows} : (tensor<4x2xf32>) -> tensor<2x4xf32> "Relayout_1/DTensorAllToAllOp"(collectives.cc:226:0)
 at ["Relayout:", "Relayout_1@step"(/home/user/train.py:11:1)
 at /home/user/helpers.py:3:1]
    tf_device.return %back : tensor<2x4xf32>
  }) {_mesh = "|x=2|*CPU"} : () -> tensor<2x4xf32>
  return %r : tensor<2x4xf32>
}
