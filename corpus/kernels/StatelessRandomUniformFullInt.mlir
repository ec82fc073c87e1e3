// StatelessRandomUniformFullInt/2
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[[5379369723060250830], [7561445773922079481]]> : tensor<2x1xi64>],
  tf._default_mesh = "|x=1,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<2x1xi64> {
    %cst = "tf.Const"() <{value = dense<[2, 1]> : tensor<2xi64>}> : () -> tensor<2xi64>
    %cst_0 = "tf.Const"() <{value = dense<[58, -8]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StatelessRandomUniformFullInt"(%cst, %cst_0) : (tensor<2xi64>, tensor<2xi32>) -> tensor<2x1xi64>
    return %0 : tensor<2x1xi64>
  }
}
// -----
// StatelessRandomUniformFullInt/12
module attributes {
  recorded.inputs = [dense<[-74, 61]> : tensor<2xi64>],
  recorded.outputs = [dense<[[[[1786934743, -595043470, 1736197922, -2037972922, -2022367964]], [[-1057742118, 432471481, -1905723811, -462050788, -46360060]], [[-171969558, 494477378, 1439856745, 1330571379, -1633354526]], [[-1170365187, -521616181, 1505482265, 220751357, -1675689244]]]]> : tensor<1x4x1x5xi32>],
  tf._default_mesh = "|x=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>, %arg1: tensor<2xi64> {tf._layout = "sharding_specs:unsharded, mesh:|x=4|*CPU", tf._mesh = "|x=4|*CPU"}) -> tensor<1x4x1x5xi32> {
    %cst = "tf.Const"() <{value = dense<[1, 4, 1, 5]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %0 = "tf.StatelessRandomUniformFullInt"(%cst, %arg1) : (tensor<4xi32>, tensor<2xi64>) -> tensor<1x4x1x5xi32>
    return %0 : tensor<1x4x1x5xi32>
  }
}
// -----
// StatelessRandomUniformFullInt/19
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[[-1385609971, 775850763, 378710848, -659678749, 1858482171, -907156220], [-708920846, 2039420747, 1780688315, -957087372, 644494727, -1646271908], [-1586211129, -1758356765, -1194612894, 1861044231, -279573453, -1861993058], [-1204693279, 379104042, -330019934, -1860278214, 1278102589, -129871804], [-1275550537, -922345737, -692137607, -2131672176, -1435620235, 865892474], [-710227013, 196556076, -918646538, -77920505, -1883816734, 569074715]]> : tensor<6x6xi32>],
  tf._default_mesh = "|x=2,y=3|*TPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<6x6xi32> {
    %cst = "tf.Const"() <{value = dense<6> : tensor<2xi64>}> : () -> tensor<2xi64>
    %cst_0 = "tf.Const"() <{value = dense<-1> : tensor<2xi64>}> : () -> tensor<2xi64>
    %0 = "tf.StatelessRandomUniformFullInt"(%cst, %cst_0) : (tensor<2xi64>, tensor<2xi64>) -> tensor<6x6xi32>
    return %0 : tensor<6x6xi32>
  }
}
// -----
// StatelessRandomUniformFullInt/9
module attributes {
  recorded.inputs = [],
  recorded.outputs = [dense<[[[7238704202807635980], [3277238146176927472], [-5784392736779030370]], [[5647131946841909060], [6666482846372781498], [4503536755319590875]], [[6874688124111257353], [-2803919777330248272], [-8786788606176802097]], [[-4451185795052246582], [-7952504644388685707], [8728233315566896454]], [[-7755328030923762597], [4835487876515137917], [4629269625478606264]], [[-1717870589900879836], [-195792590801468440], [6543237949615239185]], [[612814289703005057], [-7373792410150003395], [-3739440816471571258]], [[5856721345884640709], [6080021457353618205], [553981907850070035]], [[3738649475112504555], [4623495250957877817], [-5491329812391741822]]]> : tensor<9x3x1xi64>],
  tf._default_mesh = "|x=3,y=4|*CPU"} {
  func.func @main(%arg0: tensor<i32>) -> tensor<9x3x1xi64> {
    %cst = "tf.Const"() <{value = dense<[9, 3, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %cst_0 = "tf.Const"() <{value = dense<[-8, 35]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %0 = "tf.StatelessRandomUniformFullInt"(%cst, %cst_0) : (tensor<3xi32>, tensor<2xi32>) -> tensor<9x3x1xi64>
    return %0 : tensor<9x3x1xi64>
  }
}
