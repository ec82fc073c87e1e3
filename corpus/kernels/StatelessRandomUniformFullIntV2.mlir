// StatelessRandomUniformFullIntV2/2
module attributes {
  recorded.inputs = [dense<[53]> : tensor<1xui64>, dense<[54, 33]> : tensor<2xui64>],
  recorded.outputs = [dense<[1361537689, -154943120, 702167057, -1565823934]> : tensor<4xi32>],
  tf._default_mesh = "|x=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}, %arg2: tensor<2xui64> {tf._layout = "sharding_specs:x, mesh:|x=2|*CPU", tf._mesh = "|x=2|*CPU"}) -> tensor<4xi32> {
    %cst = "tf.Const"() <{value = dense<4> : tensor<1xi64>}> : () -> tensor<1xi64>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformFullIntV2"(%cst, %arg1, %arg2, %cst_0) : (tensor<1xi64>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<4xi32>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:unsharded, mesh:|x=2|*CPU"}> : (tensor<4xi32>) -> tensor<4xi32>
    return %1 : tensor<4xi32>
  }
}
// -----
// StatelessRandomUniformFullIntV2/7
module attributes {
  recorded.inputs = [dense<[-3, 3]> : tensor<2xi32>],
  recorded.outputs = [dense<[[[[-879477212, -1027081713, -1694066166, -1969710149]], [[1747261208, 1720986368, 142225497, 2089380581]], [[1725553084, 582309396, 319614350, -2019193216]], [[483953048, 748079219, 1161430058, -1866293393]]]]> : tensor<1x4x1x4xi32>],
  tf._default_mesh = "|x=4,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi32> {tf._layout = "sharding_specs:unsharded, mesh:|x=4,y=1|*CPU", tf._mesh = "|x=4,y=1|*CPU"}) -> (tensor<1x4x1x4xi32> {tf._default_layout = "sharding_specs:unsharded,x,y,unsharded, mesh:|x=4,y=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[1, 4, 1, 4]> : tensor<4xi64>}> : () -> tensor<4xi64>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%arg1) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_0 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformFullIntV2"(%cst, %key, %counter, %cst_0) : (tensor<4xi64>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<1x4x1x4xi32>
    return %0 : tensor<1x4x1x4xi32>
  }
}
// -----
// StatelessRandomUniformFullIntV2/15
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[[[749719212, -1603300608, 1615874931, 726121826, -1468484496]], [[-1420566960, 2028538008, -1597995515, -1549499536, 1071936857]], [[1098490253, 610630740, 1165615753, 1346695961, 2017211457]], [[1100737888, -1257991316, -768121365, -922616834, 74365848]], [[-878411143, -236508645, 693992912, -1918672622, 1745488749]], [[1306713110, -1287498634, -4958710, 810967693, -741005849]], [[1890509408, 335488133, 1613866937, -418507039, 529707651]], [[1641892314, -1511321754, -1519958579, 2128498645, 1175889519]]]> : tensor<8x1x5xi32>],
  tf._default_mesh = "|x=2,y=4|*TPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<8x1x5xi32> {
    %cst = "tf.Const"() <{value = dense<[8, 1, 5]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[71, 79]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%cst_0) : (tensor<2xi64>) -> (tensor<1xui64>, tensor<2xui64>)
    %cst_1 = "tf.Const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformFullIntV2"(%cst, %key, %counter, %cst_1) : (tensor<3xi32>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<8x1x5xi32>
    return %0 : tensor<8x1x5xi32>
  }
}
// -----
// StatelessRandomUniformFullIntV2/1
module attributes {
  recorded.inputs = [dense<[2]> : tensor<1xui64>, dense<[8, 10]> : tensor<2xui64>],
  recorded.outputs = [dense<[[[10211519344752826712], [3087026422951919710], [17665889647491326909], [2625862208597768281]], [[970468562377611576], [5366348822448517564], [14583433986602064859], [16488101024030893456]], [[14170738405541561078], [12325811493855268017], [12835889150651984826], [8924234773743946918]], [[8146256722422054829], [3454636997417206805], [13302393905247364833], [15618358703807594584]]]> : tensor<4x4x1xui64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<1xui64> {tf._layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}, %arg2: tensor<2xui64> {tf._layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU", tf._mesh = "|x=2,y=2|*CPU"}) -> tensor<4x4x1xui64> {
    %cst = "tf.Const"() <{value = dense<[4, 4, 1]> : tensor<3xi64>}> : () -> tensor<3xi64>
    %cst_0 = "tf.Const"() <{value = dense<3> : tensor<i32>}> : () -> tensor<i32>
    %0 = "tf.StatelessRandomUniformFullIntV2"(%cst, %arg1, %arg2, %cst_0) : (tensor<3xi64>, tensor<1xui64>, tensor<2xui64>, tensor<i32>) -> tensor<4x4x1xui64>
    %1 = "tf.Relayout"(%0) <{layout = "sharding_specs:x,unsharded,unsharded, mesh:|x=2,y=2|*CPU"}> : (tensor<4x4x1xui64>) -> tensor<4x4x1xui64>
    return %1 : tensor<4x4x1xui64>
  }
}
