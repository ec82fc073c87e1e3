#include "frontends/hlo/live/worker.h"

#include "frontends/hlo/signature.h"
#include "reference/tensor/tensor_bytes.h"
#include "support/error.h"
#include "support/process/workers.h"

#include "llvm/ADT/StringExtras.h"

namespace json = llvm::json;

namespace shardcheck::hlo {
namespace {

/// Makes a package of the modules among its arguments, whatever package is installed.
constexpr const char *loaderSource = R"(import sys, types
sys.modules["shardcheck"] = types.ModuleType("shardcheck")
for name, source in zip(sys.argv[1::2], sys.argv[2::2]):
    module = sys.modules["shardcheck." + name] = types.ModuleType("shardcheck." + name)
    exec(compile(source, name + ".py", "exec"), module.__dict__)
module.main()
)";

std::vector<std::string> workerModules() {
  return {
      "_xla_tool",
#include "frontends/_xla_tool_source.inc"
      ,
      "_shardy",
#include "frontends/_shardy_source.inc"
      ,
      "_lax_calls",
#include "frontends/_lax_calls_source.inc"
      ,
      "_jax_script",
#include "frontends/_jax_script_source.inc"
      ,
      "_xla_worker",
#include "frontends/_xla_worker_source.inc"
  };
}

constexpr std::array<llvm::StringRef, 5> failureNames{"not-taken", "unsupported", "refused",
                                                      "crashed", "hung"};

json::Value encodeArray(const Tensor &array) {
  return json::Object{{"element", llvm::StringRef(spellType(array.dtype(), {})).drop_back(2).str()},
                      {"shape", json::Array(array.shape())},
                      {"bytes", llvm::toHex(tensorToBytes(array))}};
}

Tensor decodeArray(const json::Value &array, DType dtype) {
  json::Path::Root root;
  json::ObjectMapper fields(array, root);
  std::vector<int64_t> shape;
  std::string bytes;
  require(fields && fields.map("shape", shape) && fields.map("bytes", bytes), "it is no array");
  return tensorFromBytes(dtype, shape, llvm::fromHex(bytes));
}

} // namespace

llvm::Error XlaWorker::start() {
  if (process && process->isOurs())
    return llvm::Error::success();
  if (llvm::Error error =
          PythonProcess::start(options.python, loaderSource, workerModules()).moveInto(process))
    return error;
  theRelease = process->greeting().getString("release").value_or("");
  return llvm::Error::success();
}

llvm::Expected<json::Object> XlaWorker::ask(json::Object request) {
  if (llvm::Error error = start())
    return error;
  request["seconds"] = options.seconds;
  process->send(std::move(request));
  while (!process->awaitMessage(std::chrono::milliseconds(200)))
    if (StopRequest::made()) {
      process.reset();
      return makeError("stopped before XLA had answered");
    }
  llvm::Expected<json::Object> answer = process->receive();
  if (!answer)
    process.reset();
  else if (std::optional<llvm::StringRef> error = answer->getString("error"))
    return makeError("{0}", *error);
  return answer;
}

json::Value encodeArrays(llvm::ArrayRef<Tensor> arrays) {
  return json::Array(llvm::map_range(arrays, encodeArray));
}

json::Value encodeBuffers(const DeviceBuffers &buffers) {
  return json::Array(llvm::map_range(buffers, encodeArrays));
}

DeviceBuffers decodeBuffers(const json::Value &buffers, llvm::ArrayRef<DType> dtypes) {
  const json::Array *values = buffers.getAsArray();
  require(values && values->size() == dtypes.size(), "the number of results is wrong");
  DeviceBuffers decoded;
  for (auto [value, dtype] : llvm::zip(*values, dtypes)) {
    require(value.getAsArray() != nullptr, "a result is no list of buffers");
    std::vector<Tensor> &arrays = decoded.emplace_back();
    for (const json::Value &array : *value.getAsArray())
      arrays.push_back(decodeArray(array, dtype));
  }
  return decoded;
}

llvm::StringRef nameOf(LiveFailure::Kind kind) { return failureNames[static_cast<size_t>(kind)]; }

std::optional<LiveFailure> decodeFailure(const json::Object &answer) {
  const auto *kind = llvm::find(failureNames, answer.getString("failure").value_or(""));
  if (kind == failureNames.end())
    return std::nullopt;
  return LiveFailure{static_cast<LiveFailure::Kind>(kind - failureNames.begin()),
                     answer.getString("message").value_or("").str(),
                     answer.getString("pass").value_or("").str(),
                     answer.getBoolean("silent").value_or(false)};
}

} // namespace shardcheck::hlo
