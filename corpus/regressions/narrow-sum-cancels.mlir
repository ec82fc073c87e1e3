// Two partial sums may cancel exactly once they are rounded to bf16.
module attributes {tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<7x6x1xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<7x4x6xbf16> {tf._layout = "sharding_specs:unsharded,unsharded,x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<?x3xi64> {
    %0 = "tf.BatchMatMul"(%arg1, %arg2) <{adj_x = true, adj_y = true}> : (tensor<7x6x1xbf16>, tensor<7x4x6xbf16>) -> tensor<7x1x4xbf16>
    %1 = "tf.Where"(%0) : (tensor<7x1x4xbf16>) -> tensor<?x3xi64>
    return %1 : tensor<?x3xi64>
  }
}
