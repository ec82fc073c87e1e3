#include "ir/hlo/test/reading.h"
#include "support/source.h"

namespace shardcheck::hlo {
namespace {

using HloModule = HloReading;

TEST_F(HloModule, ReadsTheLongSyntax) {
  mlir::func::FuncOp entry = read(R"(
HloModule jit_f, entry_computation_layout={(f32[2]{0}, s32[])->(s32[], f32[2]{0})}, num_partitions=4
ENTRY %main.1 (a: f32[2], /*index=1*/b: s32[]) -> (s32[], f32[2]) {
  %b = s32[] parameter(1), metadata={op_name="w[\'b\']"}
  %a = f32[2]{0} parameter(0)
  %n = f32[2]{0} negate(f32[2]{0} %a), control-predecessors={%b}, novel={"}\"", [(1)]}
  ROOT %t = (s32[], f32[2]{0}) tuple(%b, /*index=1*/%n)
  %unused = f32[2]{0} abs(%t#1)
})");
  EXPECT_EQ(printed(entry.getFunctionType()),
            "(tensor<2xf32>, tensor<i32>) -> (tensor<i32>, tensor<2xf32>)");
  EXPECT_EQ(resultsOf(entry)[0], entry.getArgument(1));
  EXPECT_EQ(Op(resultsOf(entry)[1].getDefiningOp()).word("name"), "n");
  EXPECT_EQ(printed(entry.getArgAttr(1, parameterNameKey)), "\"w['b']\"");
  EXPECT_EQ(Op(*module).integer(module_key::numPartitions), 4);
  EXPECT_EQ(Op(*module).integer(module_key::replicaCount), 1);
  EXPECT_EQ(Op(*module).word(module_key::name), "jit_f");
}

TEST_F(HloModule, TakesTheLastAsEntryAndAsRoot) {
  Op call = rootOf("HloModule m f { a = s8[] constant(1) } f { a = u8[] constant(2) } "
                   "g { x = u8[] call(), to_apply=f }");
  EXPECT_EQ(printed(call.computation("to_apply").getResultTypes()[0]), "tensor<ui8>");
  EXPECT_FALSE(call.computation("calls"));
}

TEST_F(HloModule, FlattensTuples) {
  mlir::func::FuncOp entry = read(entryWith(R"(
    p = (f32[], (s4[<=4], (), token[]), c64[]) parameter(0)
    b = (f32[], (s4[<=4], (), token[]), c64[]) opt-barrier(p)
    g = (s4[<=4], (), token[]) get-tuple-element(b), index=1
    t = (c64[], token[], s4[<=4]) tuple(b#2, g#2, b#1#0))"));
  EXPECT_EQ(entry.getNumArguments(), 4U);
  EXPECT_EQ(entry.front().getOperations().size(), 2U);
  mlir::Operation &barrier = entry.front().front();
  EXPECT_EQ(resultsOf(entry)[0], barrier.getResult(3));
  EXPECT_EQ(printed(resultsOf(entry)[1].getType()), "tensor<0xi1>");
  EXPECT_EQ(printed(resultsOf(entry)[2].getType()), "tensor<?xi4>");
}

TEST_F(HloModule, ListsTheTrueBranchFirst) {
  Op op = rootOf(R"(HloModule m
    yes { a = f32[] parameter(0) }
    no { a = () parameter(0)  b = f32[] constant(0) }
    e { p = pred[] parameter(0)  x = f32[] parameter(1)  none = () tuple()
        c = f32[] conditional(p, x, none), false_computation=no, true_computation=yes })");
  auto branches = op.computations("branch_computations");
  ASSERT_EQ(branches.size(), 2U);
  EXPECT_EQ(branches[0].getName(), "yes");
  EXPECT_EQ(op->getNumOperands(), 2U);
}

TEST_F(HloModule, TakesAttributesApart) {
  auto op = [&](const std::string &text) {
    return rootOf(entryWith("a = f32[5,6]{0,1} parameter(0)\nr = " + text));
  };
  Op slice = op("f32[2,2] slice(a), slice={[0:4:2], [1:3]}");
  EXPECT_THAT(slice.integers("slice_limits"), ElementsAre(4, 3));
  EXPECT_THAT(slice.integers("slice_strides"), ElementsAre(2, 1));
  Op pad = op("f32[6,12] pad(a, a), padding=1_0x-1_2_1");
  EXPECT_THAT(pad.integers("padding_low"), ElementsAre(1, -1));
  EXPECT_THAT(pad.integers("padding_interior"), ElementsAre(0, 1));
  Op convolution =
      op("f32[] convolution(a, a), window={size=3x2 pad=1_1x0_-1}, dim_labels=b01f_01io->fb10");
  EXPECT_THAT(convolution.integers("window_pad_high"), ElementsAre(1, -1));
  EXPECT_THAT(convolution.integers("window_stride"), ElementsAre(1, 1));
  EXPECT_THAT(convolution.integers("input_dims"), ElementsAre(0, 3, 1, 2));
  EXPECT_THAT(convolution.integers("kernel_dims"), ElementsAre(3, 2, 0, 1));
  EXPECT_THAT(convolution.integers("output_dims"), ElementsAre(1, 0, 3, 2));
  Op bitcast = op("f32[6,5] bitcast(a)");
  EXPECT_THAT(bitcast.integers("operand_layout"), ElementsAre(0, 1));
  EXPECT_THAT(bitcast.integers("result_layout"), ElementsAre(1, 0));
  EXPECT_FALSE(bitcast.flag("tiled_layout"));
  EXPECT_TRUE(op("f32[6,5]{1,0:T(8,128)S(1)} bitcast(a)").flag("tiled_layout"));
  Op call = op(R"(f32[] custom-call(a), literal=s32[] 5, custom_call_target="f", )"
               "backend_config={uplo = 76 : ui8}");
  EXPECT_EQ(call.target(), "f");
  EXPECT_EQ(call.word("backend_config"), "{uplo = 76 : ui8}");
  EXPECT_EQ(op("(f32[], s8[]) brand-new(a, a), depth=3").opcode(), "brand-new");
  Op start = op("(f32[5,6], f32[10,6]) all-gather-start(a), channel_id=7, dimensions={0}");
  EXPECT_EQ(start.integer("channel_id"), 7);
  EXPECT_THAT(start.integers("dimensions"), ElementsAre(0));
}

TEST_F(HloModule, NamesThePlaceOfAnError) {
  auto error = [&](const std::string &line) {
    return errorIn("HloModule m f { x = f32[2] parameter(0) }\ne { a = f32[3] parameter(0)\n" +
                   line + "\n}");
  };
  EXPECT_EQ(error("b = f32[3] add(a)"), "m.txt:3:12: `add` takes 2 operands, not 1");
  EXPECT_EQ(error("b = f32[3] abs(c)"), "m.txt:3:16: no instruction `c` is defined before this");
  EXPECT_EQ(error("b = f32[3] reverse(a)"),
            "m.txt:3:12: `reverse` needs the attribute `dimensions`");
  EXPECT_EQ(error("b = f32[2] call(a), to_apply=f"),
            "m.txt:3:12: the input of `f` is f32[2], but must be f32[3]");
  for (auto [line, message] : std::initializer_list<std::pair<const char *, const char *>>{
           {"b = f32[3] call(a), to_apply=e", "no computation `e`"},
           {"b = f32[3] while(a), condition=f, body=f", "the input of `f`"},
           {"b = f32[] reduce(a, a), dimensions={0}, to_apply=f", "take 2 scalars"},
           {"b = f32[3] conditional(a, a)", "needs either"},
           {"b = f32[3] abs(a#0)", "has no element 0"},
           {"b = (f32[3]) abs(a)", "cannot give a tuple"},
           {"b = (f32[4]) tuple(a)", "must be f32[3]"},
           {"a = f32[3] abs(a)", "defined twice"},
           {"b = f32[3] parameter(2)", "no parameter 1"},
           {"b = f33[3] abs(a)", "unknown element type"},
           {"b = f32[3]{1} abs(a)", "a layout must"},
           {"b = f32[4294967296,4294967296] abs(a)", "64 bits"},
           {"b = f32[3] abs(a), x=\"", "quote is not closed"},
           {"b = f32[3] abs(a) /*", "comment is not closed"}})
    EXPECT_THAT(error(line), HasSubstr(message));
}

TEST_F(HloModule, RefusesEveryTruncation) {
  std::string text = entryWith(R"(a = (f32[2]{0}) constant(({1, 2})), sharding={{replicated}}
    b = f32[1] slice(a#0), slice={[0:1]}, metadata={op_name="x"})");
  for (size_t length = 0; length + 1 < text.size(); ++length)
    EXPECT_THAT(errorIn(text.substr(0, length)), testing::StartsWith("m.txt:"));
}

TEST_F(HloModule, IgnoresHowTheFileWasSaved) {
  for (std::string end : {"\n", "\r\n", "\r", " \t\n"}) {
    std::string text = "\xEF\xBB\xBF// note";
    for (const char *line : {"", "", "HloModule m, x=y", "e {", "\ta = f32[] constant(1)", "}"})
      text += line + end;
    EXPECT_TRUE(looksLikeHlo(text));
    EXPECT_EQ(placeInFile(rootOf(text)->getLoc()), "m.txt:5:2");
  }
  EXPECT_FALSE(looksLikeHlo("// HloModule m\nmodule {}"));
  EXPECT_THAT(errorIn("HloModule \xff"), HasSubstr("not UTF-8"));
}

TEST_F(HloModule, KeepsToTheLimits) {
  EXPECT_EQ(errorIn(entryWith("a = f32[1000000,1000000] parameter(0)")), "");
  EXPECT_THAT(errorIn(entryWith("a = " + std::string(100000, '('))), HasSubstr("--max-nesting"));
  EXPECT_THAT(errorIn("HloModule m, x=" + std::string(100000, '{')), HasSubstr("--max-nesting"));
  Limits small;
  small.devices.value = 4;
  small.fileBytes.value = 200;
  small.tensorBytes.value = 7;
  setLimits(context, small);
  EXPECT_THAT(errorIn(entryWith("t = (s8[], s8[]) parameter(0)\nu = () novel(t, t, t, t)")),
              HasSubstr("with tuples flattened"));
  EXPECT_THAT(errorIn("HloModule m, num_partitions=8"), HasSubstr("--max-devices"));
  EXPECT_THAT(errorIn(entryWith("a = f32[8] parameter(0), sharding={devices=[8]<=[8]}")),
              HasSubstr("--max-devices"));
  EXPECT_THAT(errorIn(entryWith("a = f32[2] constant({1, 2})")), HasSubstr("--max-tensor-bytes"));
}

TEST_F(HloModule, FindsTheUsersLine) {
  auto source = [&](const std::string &metadata) {
    return sourceOf(rootOf(entryWith("a = f32[] constant(1), metadata={" + metadata + "}", R"(
FileNames
1 "train.py"
2 "/env/site-packages/flax/linear.py"
FunctionNames
1 "step"
FileLocations
1 {file_name_id=1 function_name_id=1 line=10 column=2}
2 {file_name_id=1 function_name_id=1 line=20 column=2}
3 {file_name_id=2 function_name_id=1 line=30 column=2}
StackFrames
1 {file_location_id=1 parent_frame_id=1}
2 {file_location_id=2 parent_frame_id=2}
3 {file_location_id=3 parent_frame_id=2}
4 {file_location_id=3 parent_frame_id=5})"))
                        ->getLoc());
  };
  EXPECT_EQ(source("stack_frame_id=2"), "train.py:20");
  EXPECT_EQ(source("op_name=\"f\" stack_frame_id=3"), "train.py:10");
  // The fourth frame is its own parent.
  EXPECT_EQ(source("stack_frame_id=4"), "m.txt:17:1");
  EXPECT_EQ(source("stack_frame_id=9"), "m.txt:17:1");
  EXPECT_EQ(source("source_file=\"old.py\" source_line=7"), "old.py:7");
}

} // namespace
} // namespace shardcheck::hlo
