#include "conformance/explain/formats.h"
#include "shardcheck/conformance/report/formats.h"

namespace json = llvm::json;

namespace shardcheck {
namespace {

json::Value toJson(const Explanation &explanation, const LayoutReason &reason) {
  static constexpr std::array kinds = {"argument", "pinned", "operand", "user", "kept"};
  json::Object object{{"dimension", jsonText(reason.dim)},
                      {"kind", kinds[static_cast<size_t>(reason.kind)]}};
  if (reason.neighbour)
    object["value"] = explanation.values[*reason.neighbour].name;
  if (!reason.asker.empty()) {
    object["op"] = jsonText(reason.asker);
    object["source"] = jsonText(reason.askerSource);
  }
  return object;
}

void addKeysOfDumps(json::Object &object, const ExplainedValue &value) {
  object["label"] = jsonText(value.label);
  object["bytes"] = value.bytes;
  object["picture"] = value.picture;
  object["remarks"] = value.remarks;
  object["tiles"] =
      json::Array(llvm::map_range(llvm::seq(value.placement.rank()),
                                  [&](int64_t axis) { return value.placement.numTiles(axis); }));
}

void addKeysOfDumps(json::Object &object, const Explanation &explanation) {
  object["module"] = jsonText(explanation.name);
  object["pictures"] = json::Array(llvm::map_range(explanation.pictures, jsonText));
  object["whole_tensors"] =
      json::Array(llvm::map_range(explanation.wholeTensors, [&](size_t position) {
        return jsonText(explanation.values[position].name);
      }));
  object["notes"] = explanation.notes;
}

} // namespace

json::Object toJson(const Explanation &explanation) {
  json::Array values;
  for (const ExplainedValue &value : explanation.values) {
    json::Array specs;
    for (const std::string &axis : value.axes)
      specs.push_back(jsonText(axis));
    json::Array reasons;
    for (const LayoutReason &reason : value.reasons)
      reasons.push_back(toJson(explanation, reason));
    values.push_back(json::Object{{"name", jsonText(value.name)},
                                  {"op", jsonText(value.op)},
                                  {"source", jsonText(value.source)},
                                  {"mesh", jsonText(value.placement.describeMesh())},
                                  {"layout", std::move(specs)},
                                  {"global_type", jsonText(value.globalType)},
                                  {"local_type", jsonText(value.localType)},
                                  {"reasons", std::move(reasons)}});
    if (explanation.isFromDumps)
      addKeysOfDumps(*values.back().getAsObject(), value);
  }
  json::Array collectives;
  for (const ExplainedCollective &collective : explanation.collectives) {
    collectives.push_back(json::Object{{"kind", collective.kind},
                                       {"op", jsonText(collective.op)},
                                       {"source", jsonText(collective.source)},
                                       {"caller", jsonText(collective.caller)},
                                       {"purpose", jsonText(collective.purpose)},
                                       {"detail", jsonText(collective.detail)},
                                       {"bytes", collective.bytes},
                                       {"known_size", collective.hasKnownSize},
                                       {"gathers_whole", collective.gathersWhole},
                                       {"in_loop", collective.isInLoop}});
    if (explanation.isFromDumps)
      (*collectives.back().getAsObject())["runs"] = collective.runs;
  }
  json::Array memory;
  for (const auto &[mesh, bytes] : explanation.memory)
    memory.push_back(json::Object{{"mesh", jsonText(mesh)}, {"bytes", bytes}});
  json::Object object{{"values", std::move(values)},
                      {"collectives", std::move(collectives)},
                      {"bytes_moved", explanation.totalBytes()},
                      {"peak_memory", std::move(memory)}};
  if (explanation.isFromDumps)
    addKeysOfDumps(object, explanation);
  return object;
}

} // namespace shardcheck
