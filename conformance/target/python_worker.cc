#include "conformance/target/python_worker.h"

#include "conformance/export/python_text.h"
#include "ir/error.h"
#include "reference/tensor_bytes.h"

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace json = llvm::json;

namespace shardcheck {
namespace {

constexpr const char *workerSource =
#include "conformance/worker_source.inc"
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

PythonAnswer decodeAnswer(const json::Object &object) {
  PythonAnswer answer{object.getString("outcome").value_or("").str(),
                      object.getString("message").value_or("").str()};
  if (const json::Array *outputs = object.getArray("outputs"))
    for (const json::Value &output : *outputs) {
      ShardedValue &value = answer.outputs.emplace_back();
      llvm::append_range(value.shards, llvm::map_range(arrayAt(output, "shards"), decodeTensor));
      if (std::optional<llvm::StringRef> layout = output.getAsObject()->getString("layout"))
        if (llvm::Error error = Layout::parse(*layout).moveInto(value.layout))
          fault("{0}", llvm::toString(std::move(error)));
    }
  return answer;
}

} // namespace

llvm::Expected<std::unique_ptr<PythonWorker>> PythonWorker::start(const std::string &python,
                                                                  bool dumps) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return makeError("cannot start {0}: {1}", python, std::strerror(errno));
  std::unique_ptr<PythonWorker> worker(new PythonWorker);
  worker->owner = getpid();
  worker->channel = fdopen(ends[0], "r");

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  // A group of its own keeps Ctrl-C from it, and lets its child be ended with it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  std::array<const char *, 5> words = {python.c_str(), "-c", workerSource,
                                       dumps ? "--dumps" : nullptr, nullptr};
  int failure = posix_spawnp(&worker->process, words[0], &files, &attributes,
                             const_cast<char **>(words.data()), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);
  if (failure != 0)
    return makeError("cannot start {0}: {1}; name another with --python", python,
                     std::strerror(failure));

  llvm::Expected<json::Object> greeting = worker->readLine();
  if (!greeting)
    return makeError("{0}: {1}", python, llvm::toString(greeting.takeError()));
  if (std::optional<llvm::StringRef> error = greeting->getString("error"))
    return makeError("{0}: {1}, or name another Python with --python", python, *error);
  worker->scratch = greeting->getString("folder").value_or("");
  return worker;
}

PythonWorker::~PythonWorker() {
  std::ignore = std::fclose(channel);
  if (process > 0 && isOurs()) {
    kill(-process, SIGTERM);
    waitpid(process, nullptr, 0);
  }
}

bool PythonWorker::isOurs() const { return owner == getpid(); }

llvm::Expected<json::Object> PythonWorker::readLine() {
  std::string line;
  for (int c = 0; (c = std::getc(channel)) != EOF && c != '\n';)
    line += static_cast<char>(c);
  std::optional<json::Value> value = llvm::expectedToOptional(json::parse(line));
  if (!value || !value->getAsObject())
    return makeError("the TensorFlow worker ended without an answer");
  return std::move(*value->getAsObject());
}

llvm::Expected<PythonAnswer> PythonWorker::run(llvm::StringRef script, llvm::StringRef way,
                                               int seconds) {
  std::string request = llvm::formatv(
      "{0}\n", json::Value(json::Object{{"script", script}, {"way", way}, {"seconds", seconds}}));
  for (llvm::StringRef rest = request; !rest.empty();) {
    ssize_t sent = send(fileno(channel), rest.data(), rest.size(), MSG_NOSIGNAL);
    rest = rest.drop_front(sent > 0 ? sent : rest.size());
  }
  llvm::Expected<json::Object> line = readLine();
  if (!line)
    return line.takeError();
  try {
    return decodeAnswer(*line);
  } catch (const Fault &fault) {
    return makeError("{0}", fault.what());
  }
}

} // namespace shardcheck
