#include "passes/xla/compile_metadata.h"

#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <map>

namespace shardcheck::passes {
namespace {

using protozero::pbf_tag_type;

enum MetadataField : uint8_t {
  Arguments = 1,
  Results = 2,
  NumReplicas = 3,
  NumCoresPerReplica = 4,
  DeviceAssignment = 8,
  UsesSpmd = 15,
};
constexpr pbf_tag_type shardingOfArgument = 4;
constexpr pbf_tag_type shardingOfResult = 1;
enum AssignmentField : uint8_t { ReplicaCount = 1, CoreCount = 2, DevicesOfCore = 3 };

/// A message that is edited without its schema. Reading throws `protozero::exception`.
class ProtoMessage {
public:
  explicit ProtoMessage(std::string_view bytes = {}) {
    protozero::pbf_reader reader(bytes.data(), bytes.size());
    for (const char *start = bytes.data(); reader.next(); start = reader.data().data()) {
      pbf_tag_type tag = reader.tag();
      reader.skip();
      fields[tag].emplace_back(start, reader.data().data());
    }
  }

  bool has(pbf_tag_type tag) const { return fields.contains(tag); }
  void setInteger(pbf_tag_type tag, int64_t value) {
    fields[tag] = {""};
    protozero::pbf_writer(fields[tag].front()).add_int64(tag, value);
  }
  void setMessages(pbf_tag_type tag, llvm::ArrayRef<std::string> messages) {
    fields[tag].clear();
    for (const std::string &message : messages)
      protozero::pbf_writer(fields[tag].emplace_back()).add_message(tag, message);
  }
  std::vector<std::string> messages(pbf_tag_type tag) {
    std::vector<std::string> all;
    for (const std::string &field : fields[tag]) {
      protozero::pbf_reader reader(field);
      if (!reader.next(tag, protozero::pbf_wire_type::length_delimited))
        throw protozero::unknown_pbf_wire_type_exception();
      all.push_back(reader.get_bytes());
    }
    return all;
  }

  /// In the order of the tags, as protobuf itself writes them.
  std::string serialise() const {
    std::string bytes;
    for (const auto &[tag, occurrences] : fields)
      for (const std::string &field : occurrences)
        bytes += field;
    return bytes;
  }

private:
  /// Each occurrence of a field as it is written, with its tag.
  std::map<pbf_tag_type, std::vector<std::string>> fields;
};

void setShardings(ProtoMessage &metadata, MetadataField list, pbf_tag_type shardingField,
                  llvm::ArrayRef<std::optional<std::string>> shardings) {
  std::vector<std::string> entries = metadata.messages(list);
  for (auto [position, bytes] : llvm::enumerate(entries)) {
    ProtoMessage entry(bytes);
    if (position >= shardings.size())
      continue;
    if (const std::optional<std::string> &sharding = shardings[position])
      entry.setMessages(shardingField, *sharding);
    bytes = entry.serialise();
  }
  metadata.setMessages(list, entries);
}

/// An `xla.DeviceAssignmentProto`, which lists for each core of a replica its device in each
/// replica.
std::string assignmentOf(Mesh mesh, int64_t numReplicas) {
  std::vector<std::string> cores;
  for (llvm::ArrayRef<int64_t> ids = mesh.parts().globalIds; !ids.empty();
       ids = ids.drop_front(numReplicas))
    protozero::pbf_writer(cores.emplace_back())
        .add_packed_int64(1, ids.begin(), ids.begin() + numReplicas);
  ProtoMessage assignment;
  assignment.setInteger(ReplicaCount, numReplicas);
  assignment.setInteger(CoreCount, std::ssize(cores));
  assignment.setMessages(DevicesOfCore, cores);
  return assignment.serialise();
}

} // namespace

std::optional<std::string> metadataForMesh(llvm::StringRef metadata, Mesh mesh,
                                           const ProgramShardings &shardings) {
  try {
    ProtoMessage message(metadata);
    int64_t numReplicas = mesh.usesXlaSpmd() ? 1 : mesh.numDevices();
    message.setInteger(NumReplicas, numReplicas);
    setShardings(message, Arguments, shardingOfArgument, shardings.arguments);
    setShardings(message, Results, shardingOfResult, shardings.results);
    if (mesh.usesXlaSpmd()) {
      message.setInteger(NumCoresPerReplica, mesh.numDevices());
      message.setInteger(UsesSpmd, 1);
    }
    // Without one, the run time assigns the devices. One that is there is for a single device.
    if (message.has(DeviceAssignment))
      message.setMessages(DeviceAssignment, assignmentOf(mesh, numReplicas));
    return message.serialise();
  } catch (const protozero::exception &) {
    return std::nullopt;
  }
}

} // namespace shardcheck::passes
