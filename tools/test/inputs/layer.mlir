// A layer whose weights are sharded along the contracted axis, too large for any machine to run.
!in = tensor<1048576x1048576xf32>
!out = tensor<1048576x1024xf32>
func.func @main(
    %id: tensor<i32>,
    %x: !in {tf._layout = "sharding_specs:batch,model, mesh:|batch=4,model=2|*CPU"},
    %w: !out {tf._layout = "sharding_specs:model,unsharded, mesh:|batch=4,model=2|*CPU"}) -> !out {
  %axes = "tf.Const"() {value = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %half = "tf.Const"() {value = dense<0.5> : !out} : () -> !out loc("layer.py":3:1)
  %y = "tf.MatMul"(%x, %w) : (!in, !out) -> !out loc("layer.py":4:1)
  %z = "tf.Mul"(%y, %half) : (!out, !out) -> !out loc("layer.py":5:1)
  %r = "tf.ReverseV2"(%z, %axes) : (!out, tensor<1xi32>) -> !out loc("layer.py":6:1)
  return %r : !out
}
