#include "shardcheck/ir/layout.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace shardcheck {
namespace {

using testing::HasSubstr;

Mesh meshOf(llvm::StringRef text) { return llvm::cantFail(Mesh::parse(text)); }
Layout layoutOf(llvm::StringRef text) { return llvm::cantFail(Layout::parse(text)); }

template <typename T> std::string errorOf(llvm::StringRef text) {
  llvm::Expected<T> parsed = T::parse(text);
  return parsed ? "no error" : llvm::toString(parsed.takeError());
}

TEST(Mesh, PrintsTheShortFormInFull) {
  EXPECT_EQ(meshOf("m|x=2|*TPU").str(),
            "m|x=2|0,1|0,1|/job:localhost/task:0/device:TPU:0,/job:localhost/task:0/device:TPU:1");
}

TEST(Mesh, ReadsEveryForm) {
  EXPECT_TRUE(meshOf("empty_mesh").isEmpty());
  EXPECT_TRUE(meshOf("/job:localhost/task:0/device:CPU:3").isSingleDevice());
  Mesh partial =
      meshOf("|x=2,y=2|0,1,2,3|1,3|/job:a/device:GPU:0,/job:a/device:GPU:1|use_xla_spmd");
  EXPECT_EQ(partial.numDevices(), 4);
  EXPECT_EQ(partial.deviceType(), "GPU");
  EXPECT_TRUE(partial.usesXlaSpmd());
  EXPECT_THAT(partial.parts().localIds, testing::ElementsAre(1, 3));
  EXPECT_EQ(meshOf(partial.str()), partial);
}

TEST(Mesh, SaysWhatIsWrong) {
  EXPECT_THAT(errorOf<Mesh>("|x=2|0,1,2|0|/device:CPU:0"), HasSubstr("make 2 devices"));
  EXPECT_THAT(errorOf<Mesh>("|x=2|*XPU"), HasSubstr("XPU"));
  EXPECT_THAT(errorOf<Mesh>("|x=4000000000,y=4000000000|*CPU"), HasSubstr("--max-devices"));
  EXPECT_NE(errorOf<Mesh>("|x=0|*CPU"), "no error");
  EXPECT_NE(errorOf<Mesh>("|x=2,x=2|*CPU"), "no error");
}

TEST(Layout, ReadsOlderSpellings) {
  Layout scalar = layoutOf("sharding_specs: mesh:|x=2|*CPU");
  EXPECT_EQ(scalar.rank(), 0);
  EXPECT_EQ(layoutOf("sharding_specs:scalar mesh:|x=2|*CPU"), scalar);
  EXPECT_EQ(layoutOf("sharding_specs:scalar, mesh:|x=2|*CPU"), scalar);
  EXPECT_EQ(layoutOf("sharding_specs:x, |x=2|*CPU"), layoutOf("sharding_specs:x, mesh:|x=2|*CPU"));
  EXPECT_TRUE(layoutOf("empty_layout").isEmpty());
  EXPECT_EQ(layoutOf("parted:x, mesh:|x=2|*CPU").kind(), Layout::Kind::Parted);
}

TEST(Layout, RefusesSpecsThatDoNotFitTheMesh) {
  EXPECT_THAT(errorOf<Layout>("sharding_specs:z, mesh:|x=2|*CPU"), HasSubstr("z"));
  EXPECT_NE(errorOf<Layout>("sharding_specs:x,x, mesh:|x=2|*CPU"), "no error");
}

RC_GTEST_PROP(Layout, ReadsBackWhatItPrints, ()) {
  std::vector<MeshDim> dims;
  Specs specs(*rc::gen::inRange(0, 6));
  for (const char *name : {"x", "batch", "z2"}) {
    dims.push_back({name, *rc::gen::inRange(1, 5)});
    if (size_t axis = *rc::gen::inRange(0, 8); axis < specs.size())
      specs[axis] = Spec::named(name);
  }
  Layout layout(Mesh::grid(dims, *rc::gen::element("CPU", "TPU"), *rc::gen::element("", "named")),
                specs);
  RC_ASSERT(layoutOf(layout.str()) == layout);
}

} // namespace
} // namespace shardcheck
