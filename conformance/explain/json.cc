#include "conformance/explain/formats.h"
#include "conformance/report/formats.h"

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
    values.push_back(json::Object{{"name", value.name},
                                  {"op", jsonText(value.op)},
                                  {"source", jsonText(value.source)},
                                  {"mesh", jsonText(value.placement.describeMesh())},
                                  {"layout", std::move(specs)},
                                  {"global_type", jsonText(value.globalType)},
                                  {"local_type", jsonText(value.localType)},
                                  {"reasons", std::move(reasons)}});
  }
  json::Array collectives;
  for (const ExplainedCollective &collective : explanation.collectives)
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
  json::Array memory;
  for (const auto &[mesh, bytes] : explanation.memory)
    memory.push_back(json::Object{{"mesh", jsonText(mesh)}, {"bytes", bytes}});
  return json::Object{{"values", std::move(values)},
                      {"collectives", std::move(collectives)},
                      {"bytes_moved", explanation.totalBytes()},
                      {"peak_memory", std::move(memory)}};
}

} // namespace shardcheck
