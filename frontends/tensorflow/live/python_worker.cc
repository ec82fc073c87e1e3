#include "frontends/tensorflow/live/python_worker.h"

#include "frontends/tensorflow/export/python_text.h"
#include "frontends/tensorflow/placements.h"
#include "reference/tensor/tensor_bytes.h"
#include "support/error.h"

namespace json = llvm::json;

namespace shardcheck {
namespace {

constexpr const char *workerSource =
#include "frontends/worker_source.inc"
    ;

const json::Array &arrayAt(const json::Value &value, llvm::StringRef key) {
  const json::Array *array = value.getAsObject() ? value.getAsObject()->getArray(key) : nullptr;
  require(array != nullptr, "an answer lacks '{0}'", key);
  return *array;
}

DType dtypeNamed(llvm::StringRef name) {
  for (DType dtype : llvm::enum_seq_inclusive(DType::Bool, DType::String,
                                              llvm::force_iteration_on_noniterable_enum))
    if (python::dtype(dtype) == name)
      return dtype;
  fault("an answer has the type {0}", name);
}

Tensor decodeTensor(const json::Value &value) {
  auto shape = llvm::map_to_vector(arrayAt(value, "shape"), [](const json::Value &size) {
    return size.getAsInteger().value_or(-1);
  });
  std::vector<std::string> parts;
  for (const json::Value &hex : arrayAt(value, "data"))
    parts.push_back(llvm::fromHex(hex.getAsString().value_or("")));
  DType dtype = dtypeNamed(value.getAsObject()->getString("dtype").value_or(""));
  return dtype == DType::String ? Tensor(dtype, shape, std::move(parts))
                                : tensorFromBytes(dtype, shape, llvm::join(parts, ""));
}

/// The line of one of TensorFlow's errors that says what is wrong, without the stack around it.
std::string gistOfError(llvm::StringRef message) {
  if (size_t error = message.find("error: "); error != llvm::StringRef::npos)
    message = message.substr(error + strlen("error: "));
  for (llvm::StringRef line : llvm::split(message, '\n')) {
    line = line.rsplit("]: ").second.empty() ? line : line.rsplit("]: ").second;
    bool isFrame = line.starts_with(" ") || line.starts_with("Detected at") ||
                   line.ends_with(":") || line.starts_with("<stack");
    if (!line.empty() && !isFrame && !line.contains("root error(s)"))
      return line.split(" [[").first.str();
  }
  return message.trim().str();
}

LiveAnswer::End endNamed(llvm::StringRef name) {
  using enum LiveAnswer::End;
  for (LiveAnswer::End end : {Ran, Untraceable, Refused, Crashed, Hung})
    if (nameOf(end) == name)
      return end;
  fault("an answer has the outcome '{0}'", name);
}

LiveAnswer decodeAnswer(const json::Object &object, const Limits &limits) {
  llvm::StringRef message = object.getString("message").value_or("");
  LiveAnswer answer{endNamed(object.getString("outcome").value_or("")), message.str(),
                    gistOfError(message)};
  if (const json::Array *outputs = object.getArray("outputs"))
    for (const json::Value &output : *outputs) {
      ShardedValue &value = answer.outputs.emplace_back();
      llvm::append_range(value.shards, llvm::map_range(arrayAt(output, "shards"), decodeTensor));
      if (std::optional<llvm::StringRef> layout = output.getAsObject()->getString("layout")) {
        llvm::Expected<Layout> parsed = Layout::parse(*layout, limits.devices);
        if (!parsed)
          fault("{0}", llvm::toString(parsed.takeError()));
        value.placement = toPlacement(*parsed);
      }
    }
  return answer;
}

} // namespace

llvm::Expected<std::unique_ptr<PythonWorker>> PythonWorker::start(const std::string &python,
                                                                  bool dumps) {
  auto worker = std::make_unique<PythonWorker>();
  std::vector<std::string> arguments(dumps, "--dumps");
  if (llvm::Error error =
          PythonProcess::start(python, workerSource, arguments).moveInto(worker->process))
    return error;
  worker->scratch = worker->process->greeting().getString("folder").value_or("");
  return worker;
}

llvm::Expected<LiveAnswer> PythonWorker::run(llvm::StringRef script, LiveRun way, int seconds,
                                             const Limits &limits) {
  process->send(json::Object{{"script", script},
                             {"way", way == LiveRun::Sharded ? "sharded" : "unsharded"},
                             {"seconds", seconds}});
  llvm::Expected<json::Object> line = process->receive();
  if (!line)
    return line.takeError();
  try {
    return decodeAnswer(*line, limits);
  } catch (const Fault &fault) {
    return makeError("{0}", fault.what());
  }
}

} // namespace shardcheck
