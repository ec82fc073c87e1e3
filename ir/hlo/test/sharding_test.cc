#include "ir/hlo/test/reading.h"

namespace shardcheck::hlo {
namespace {

class HloSharding : public HloReading {
protected:
  using Kind = Sharding::Kind;
  using Subgroup = Sharding::Subgroup;

  static std::string matrix(const std::string &sharding) {
    return entryWith("a = f32[8,8] parameter(0), sharding=" + sharding);
  }
  /// Without the names of axes, so that spellings can be compared.
  Sharding parsed(const std::string &spelling) {
    Sharding sharding = shardingOf(read(matrix(spelling)).getArgument(0)).value();
    sharding.axes = sharding.mesh = "";
    return sharding;
  }
  std::string groups(const std::string &spelling) {
    Op op = rootOf(entryWith("a = f32[8] parameter(0)\nb = f32[8] all-to-all(a), replica_groups=" +
                             spelling + ", dimensions={0}"));
    std::string text;
    for (llvm::ArrayRef<int64_t> group : op.lists("replica_groups")) {
      for (int64_t device : group)
        text += std::to_string(device);
      text += ";";
    }
    return text;
  }
};

TEST_F(HloSharding, ReadsTileAssignments) {
  EXPECT_THAT(parsed("{devices=[2,2]2,0,3,1}").devices, ElementsAre(2, 0, 3, 1));
  EXPECT_THAT(parsed("{devices=[4,2]<=[2,4]T(1,0)}").devices, ElementsAre(0, 4, 1, 5, 2, 6, 3, 7));
  Sharding partial = parsed("{devices=[2,1,2,2]<=[8] last_tile_dims={manual, replicated}}");
  EXPECT_EQ(partial.kind, Kind::Tiled);
  EXPECT_THAT(partial.tiles, ElementsAre(2, 1));
  EXPECT_THAT(partial.subgroups,
              ElementsAre(std::pair(Subgroup::Manual, 2), std::pair(Subgroup::Replicated, 2)));
  EXPECT_EQ(parsed("{unknown shard_as 1}").kind, Kind::Unknown);
  EXPECT_EQ(parsed("{manual metadata={op_name=\"}\"}}").kind, Kind::Manual);
  EXPECT_EQ(parsed("{maximal device=1}"), (Sharding{.kind = Kind::Maximal, .devices = {1}}));
}

TEST_F(HloSharding, GivesNamedFormsTheSameMeaning) {
  for (auto [named, plain] : std::initializer_list<std::pair<const char *, const char *>>{
           {"{mesh['x'=2,'y'=2], [{'y'}, {}]}", "{devices=[2,1,2]0,2,1,3 last_tile_dim_replicate}"},
           {"{mesh['x'=4,'y'=2], [{'x':(2)2}, {'y', 'x':(1)2}]}", "{devices=[2,4]0,4,1,5,2,6,3,7}"},
           {"{mesh['x'=2,'y'=2], device_ids=(2,0,3,1), [{'x'}, {}], unreduced={'y'}}",
            "{devices=[2,1,2]2,0,3,1 last_tile_dims={unreduced}}"},
           {"{mesh['x'=6], device_ids=([3,2]T(1,0)), [{'x'}, {}]}", "{devices=[6,1]0,2,4,1,3,5}"},
           {"{mesh['x'=2,'y'=2], [{}, {'x'}], manual={'y'}}",
            "{devices=[1,2,2]<=[4] last_tile_dims={manual}}"},
           {"{mesh['x'=2], [{}, {}], replicated={'x'}}", "{replicated}"},
           {"{mesh['x'=2], [{}, {}], manual={'x'}}", "{manual}"},
           {"{mesh['x'=2], unreduced}", "{unreduced}"},
           {"{mesh[], replicated, metadata={}}", "{replicated}"},
           {"{single_device[device_id=1]}", "{maximal device=1}"},
           {"{maximal_mesh[device_id=1]}", "{maximal device=1}"}})
    EXPECT_EQ(parsed(named), parsed(plain)) << named;
  auto named = shardingOf(read(matrix("{mesh['x'=2,'y'=2], [{'x', ?}, {}]}")).getArgument(0));
  EXPECT_EQ(named->axes, "x,*");
  EXPECT_EQ(named->mesh, "x=2,y=2");
  EXPECT_TRUE(named->open);
}

TEST_F(HloSharding, RefusesWhatCannotBe) {
  for (auto [spelling, message] : std::initializer_list<std::pair<const char *, const char *>>{
           {"{devices=[2,1]0,0}", "devices 0 to 1 once"},
           {"{devices=[2,2]<=[2]}", "devices 0 to 3 once"},
           {"{devices=[2,2]<=[2,2]T(0,0)}", "`T(...)`"},
           {"{devices=[0,1]<=[0]}", "must be positive"},
           {"{devices=[2]0,1}", "rank 1 does not suit f32[8,8]"},
           {"{{replicated}, {manual}}", "2 shardings"},
           {"{mesh['x'=2], [{'x'}, {'x'}]}", "used twice"},
           {"{mesh['x'=2], [{'y'}, {}]}", "no axis `y`"},
           {"{mesh['x'=4], [{'x':(1)3}, {}]}", "no factor"},
           {"{mesh['x'=2], [{}, {}], unreduced=max{'x'}}", "under `max` are not supported"}})
    EXPECT_THAT(errorIn(matrix(spelling)), HasSubstr(message));
  EXPECT_THAT(errorIn(entryWith("a = f32[] parameter(0), sharding={maximal device=2}",
                                ", num_partitions=2")),
              HasSubstr("num_partitions is 2"));
}

TEST_F(HloSharding, TakesAResultsFromTheRootAlone) {
  auto second = [&](const std::string &attributes) {
    std::string body =
        "a = f32[] parameter(0), sharding={unreduced}\nt = (f32[], f32[]) tuple(a, a)";
    return shardingFromAttr(read(entryWith(body + attributes)).getResultAttr(1, portShardingKey));
  };
  EXPECT_EQ(second(", sharding={{replicated}, {manual}}")->kind, Kind::Manual);
  EXPECT_EQ(second(", sharding={manual}")->kind, Kind::Manual);
  EXPECT_FALSE(second(""));
}

TEST_F(HloSharding, SkipsThatOfAnEmptyTuple) {
  auto entry = read(entryWith("p = ((), f32[]) parameter(0), sharding={{replicated}, {manual}}"));
  EXPECT_EQ(shardingOf(entry.getArgument(0))->kind, Kind::Manual);
}

TEST_F(HloSharding, KeepsThatOfAnElementThatEntersAManualRegion) {
  Op call = rootOf(entryWith(R"(p = (f32[4]) parameter(0), sharding={{replicated}}
    g = f32[4] get-tuple-element(p), index=0, sharding={devices=[2]1,0}
    c = f32[2] custom-call(g), custom_call_target="SPMDFullToShardShape", sharding={manual})"));
  EXPECT_THAT(shardingOf(call->getOperand(0))->devices, ElementsAre(1, 0));
  EXPECT_EQ(shardingOf(call)->kind, Kind::Manual);
}

TEST_F(HloSharding, ReadsShardysAttributes) {
  std::string body = R"(
    a = f32[4] parameter(0), sharding={replicated}, frontend_attributes={xla.sdy.sharding="#sdy.sharding<@m, [{\"y\"}p1]>"}
    c = f32[2] custom-call(a), custom_call_target="xla.sdy.GlobalToLocalShape", frontend_attributes={xla.sdy.in_shardings="#sdy.sharding_per_value<[<mesh<[\"z\"=2]>, [{\"z\"}]>]>",xla.sdy.manual_axes="#sdy<manual_axes{\"z\"}>"})";
  Op call = rootOf(entryWith(
      body,
      R"(, frontend_attributes={xla.sdy.meshes={m = #sdy.mesh<["x"=2, "y"=2], device_ids=[2, 0, 3, 1]>}})"));
  EXPECT_THAT(shardingOf(call->getOperand(0))->devices, ElementsAre(2, 3, 0, 1));
  EXPECT_EQ(shardingOf(call, 0, "in_shardings")->axes, "z");
  EXPECT_EQ(printed(call->getAttr("manual_axes")), "[\"z\"]");
  EXPECT_FALSE(shardingOf(call));
  EXPECT_EQ(errorIn(entryWith(body)),
            "m.txt:4:91: in xla.sdy.sharding: the module has no mesh `m`");
}

TEST_F(HloSharding, ExpandsReplicaGroups) {
  EXPECT_EQ(groups("{{0,2},{1,3}}"), "02;13;");
  EXPECT_EQ(groups("{}"), "");
  EXPECT_EQ(groups("[2,4]<=[4,2]T(1,0)"), "0246;1357;");
  EXPECT_EQ(groups("mesh['x'=4,'y'=2] {'y','x':(2)2}"), "0213;4657;");
  EXPECT_EQ(groups("mesh['x'=2,'y'=2], device_ids=(2,0,3,1) {'x'}"), "23;01;");
}

} // namespace
} // namespace shardcheck::hlo
