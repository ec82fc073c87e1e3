// Asinh/4
module attributes {
  recorded.inputs = [dense<"0xA031F3BE573DB63E"> : tensor<2x2xf16>],
  recorded.outputs = [dense<"0x993147BD663C283D"> : tensor<2x2xf16>],
  tf._default_mesh = "|x=2,y=1|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2x2xf16> {tf._layout = "sharding_specs:x,unsharded, mesh:|x=2,y=1|*TPU", tf._mesh = "|x=2,y=1|*TPU"}) -> tensor<2x2xf16> {
    %0 = "tf.Asinh"(%arg1) : (tensor<2x2xf16>) -> tensor<2x2xf16>
    return %0 : tensor<2x2xf16>
  }
}
// -----
// Asinh/10
module attributes {
  recorded.inputs = [dense<"0x00000040"> : tensor<1xf32>],
  recorded.outputs = [dense<"0x0CC9B83F"> : tensor<1xf32>],
  tf._default_mesh = "|x=2,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xf32> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=4|*CPU", tf._mesh = "|x=2,y=4|*CPU"}) -> (tensor<1xf32> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=4|*CPU"}) {
    %0 = "tf.Asinh"(%arg1) : (tensor<1xf32>) -> tensor<1xf32>
    return %0 : tensor<1xf32>
  }
}
// -----
// Asinh/18
module attributes {
  recorded.inputs = [dense<"0x023761BD4ABD2B3F5F3019BDEE349137AF3D0BBCC7BD7EB9"> : tensor<3x4xf16>],
  recorded.outputs = [dense<"0xCD366CBC5EBC633D5C3040BCDB344F379A3C1DBBA7BC22B9"> : tensor<3x4xf16>],
  tf._default_mesh = "|x=2,y=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<3x4xf16> {tf._layout = "sharding_specs:y,x, mesh:|x=2,y=3|*CPU", tf._mesh = "|x=2,y=3|*CPU"}) -> (tensor<3x4xf16> {tf._default_layout = "sharding_specs:y,unsharded, mesh:|x=2,y=3|*CPU"}) {
    %0 = "tf.Asinh"(%arg1) : (tensor<3x4xf16>) -> tensor<3x4xf16>
    return %0 : tensor<3x4xf16>
  }
}
// -----
// Asinh/12
module attributes {
  recorded.inputs = [dense<"0x000000000000EC3F0000000000000040000000000000F23F000000000000C03F000000000000E43F000000000000E83F"> : tensor<6x1xf64>],
  recorded.outputs = [dense<"0xE6FB3EEC0F49E93F87D013832119F73F2499340A27F2EE3F726999B6D0EABF3F33FBCB0275E2E23FEF39FAFE422EE63F"> : tensor<6x1xf64>],
  tf._default_mesh = "|x=2,y=2,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<6x1xf64> {tf._layout = "sharding_specs:y,unsharded, mesh:|x=2,y=2,z=2|*CPU", tf._mesh = "|x=2,y=2,z=2|*CPU"}) -> tensor<6x1xf64> {
    %0 = "tf.Asinh"(%arg1) : (tensor<6x1xf64>) -> tensor<6x1xf64>
    return %0 : tensor<6x1xf64>
  }
}
