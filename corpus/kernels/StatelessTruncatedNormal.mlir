// StatelessTruncatedNormal/23
module attributes {
  recorded.inputs = [dense<[-5, -9]> : tensor<2xi32>],
  recorded.outputs = [dense<"0x89A8B23F3AD6F03F00D84641AA98DF3FDB1D2DC5068CD63FF021EF319601E03F"> : tensor<1x4x1x1xf64>],
  tf._default_mesh = "|x=2,y=3,z=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:z, mesh:|x=2,y=3,z=2|*CPU", tf._mesh = "|x=2,y=3,z=2|*CPU"}) -> tensor<1x4x1x1xf64> {
    %cst = "tf.Const"() <{value = dense<[1, 4, 1, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.StatelessTruncatedNormal"(%cst, %arg1) : (tensor<4xi32>, tensor<2xi32>) -> tensor<1x4x1x1xf64>
    return %0 : tensor<1x4x1x1xf64>
  }
}
// -----
// StatelessTruncatedNormal/8
module attributes {
  recorded.inputs = [dense<[4, 8]> : tensor<2xi32>],
  recorded.outputs = [dense<"0x715B5BBE9C175CBEA5D673BE3690433E"> : tensor<2x2xf32>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:y, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<2x2xf32> {
    %cst = "tf.Const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %cst_0 = "tf.Const"() <{value = dense<[95, 78]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %1 = "tf.StatelessTruncatedNormal"(%0, %cst_0) : (tensor<2xi32>, tensor<2xi64>) -> tensor<2x2xf32>
    return %1 : tensor<2x2xf32>
  }
}
// -----
// StatelessTruncatedNormal/15
module attributes {
  recorded.inputs = [dense<[-5, 6]> : tensor<2xi64>],
  recorded.outputs = [dense<"0x7840FF3E85A935BFA1FBD33F8D85E03F"> : tensor<4x1xf32>],
  tf._default_mesh = "|x=3,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi64> {tf._layout = "sharding_specs:y, mesh:|x=3,y=2|*CPU", tf._mesh = "|x=3,y=2|*CPU"}) -> tensor<4x1xf32> {
    %cst = "tf.Const"() <{value = dense<[4, 1]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %0 = "tf.ClipByValue"(%arg1, %cst, %cst) : (tensor<2xi64>, tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
    %cst_0 = "tf.Const"() <{value = dense<[81, 20]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %1 = "tf.StatelessTruncatedNormal"(%0, %cst_0) : (tensor<2xi64>, tensor<2xi64>) -> tensor<4x1xf32>
    %2 = "tf.Relayout"(%1) <{layout = "sharding_specs:unsharded,unsharded, mesh:|x=3,y=2|*CPU"}> : (tensor<4x1xf32>) -> tensor<4x1xf32>
    return %2 : tensor<4x1xf32>
  }
}
// -----
// StatelessTruncatedNormal/9
module attributes {
  recorded.inputs = [dense<[-5, 8]> : tensor<2xi32>],
  recorded.outputs = [dense<"0xDC5051BF5528B1BE23CED03F0F7DA8BFB55CDEBFC6CA2E3FB37B59BEF43E1A3F6410083FC80127BF5DB3B0BF020E8DBECDB99A3C535DC43E81A0B03F42F066BF22DA0EBF258C723FE434C13EF10A153FF542933FCC8C843F3562B2BE36D71A3F804D7BBFEC27593FBBD796BE976A993FA83024BF45B850BE71DD41BD3A76103E80D825BEF55DE8BFBB974B3FE0E2C6BF8B1CC23DC3D8ECBE4983EC3E5BF9813F726E81BE3D198C3D61C0303F9C59603F18F1453E8CEE983E657507BFD45713BEB4CC173E00C0823FD49FE6BC68784F3F46E540BFD22C4EBF0A837E3F72C729BF34D7C03E9914D9BF546D03BE38F3BEBFF8AA3DBF1D0940BE7992C0BFD36B303F"> : tensor<8x8x1xf32>],
  tf._default_mesh = "|x=4,y=2|*TPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=2|*TPU", tf._mesh = "|x=4,y=2|*TPU"}) -> (tensor<8x8x1xf32> {tf._default_layout = "sharding_specs:y,x,unsharded, mesh:|x=4,y=2|*TPU"}) {
    %cst = "tf.Const"() <{value = dense<[8, 8, 1]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %0 = "tf.StatelessTruncatedNormal"(%cst, %arg1) : (tensor<3xi64>, tensor<2xi32>) -> tensor<8x8x1xf32>
    return %0 : tensor<8x8x1xf32>
  }
}
