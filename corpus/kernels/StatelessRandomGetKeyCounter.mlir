// StatelessRandomGetKeyCounter/15
module attributes {
  recorded.inputs = [dense<[5, -1]> : tensor<2xi64>],
  recorded.outputs = [dense<[15334022322423924948]> : tensor<1xui64>, dense<[0, 14430634708365079063]> : tensor<2xui64>],
  tf._default_mesh = "|x=1,y=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi64> {tf._layout = "sharding_specs:y, mesh:|x=1,y=1|*CPU", tf._mesh = "|x=1,y=1|*CPU"}) -> (tensor<1xui64>, tensor<2xui64>) {
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%arg1) : (tensor<2xi64>) -> (tensor<1xui64>, tensor<2xui64>)
    return %key, %counter : tensor<1xui64>, tensor<2xui64>
  }
}
// -----
// StatelessRandomGetKeyCounter/10
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[11447931128830097601]> : tensor<1xui64>, dense<[0, 14909001735868398611]> : tensor<2xui64>],
  tf._default_mesh = "|x=4,y=4,z=1|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<1xui64>, tensor<2xui64> {tf._default_layout = "sharding_specs:z, mesh:|x=4,y=4,z=1|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[34, 31]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%cst) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    return %key, %counter : tensor<1xui64>, tensor<2xui64>
  }
}
// -----
// StatelessRandomGetKeyCounter/16
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[2925169763771893057]> : tensor<1xui64>, dense<[0, 16477312135778258421]> : tensor<2xui64>],
  tf._default_mesh = "|x=3|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<1xui64>, tensor<2xui64>) {
    %cst = "tf.Const"() <{value = dense<[-3, 98]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%cst) : (tensor<2xi32>) -> (tensor<1xui64>, tensor<2xui64>)
    %0 = "tf.Relayout"(%key) <{layout = "sharding_specs:unsharded, mesh:|x=3|*CPU"}> : (tensor<1xui64>) -> tensor<1xui64>
    return %0, %counter : tensor<1xui64>, tensor<2xui64>
  }
}
// -----
// StatelessRandomGetKeyCounter/3
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[12165582493824685048]> : tensor<1xui64>, dense<[0, 7767283835319917055]> : tensor<2xui64>],
  tf._default_mesh = "|x=2,y=2|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> (tensor<1xui64> {tf._default_layout = "sharding_specs:unsharded, mesh:|x=2,y=2|*CPU"}, tensor<2xui64> {tf._default_layout = "sharding_specs:x, mesh:|x=2,y=2|*CPU"}) {
    %cst = "tf.Const"() <{value = dense<[71, 75]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %key, %counter = "tf.StatelessRandomGetKeyCounter"(%cst) : (tensor<2xi64>) -> (tensor<1xui64>, tensor<2xui64>)
    return %key, %counter : tensor<1xui64>, tensor<2xui64>
  }
}
