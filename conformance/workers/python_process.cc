#include "conformance/workers/python_process.h"

#include "ir/error.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace fs = llvm::sys::fs;
namespace json = llvm::json;

namespace shardcheck {
namespace {

std::vector<char *> nullTerminated(std::vector<std::string> &strings) {
  std::vector<char *> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string &string : strings)
    pointers.push_back(string.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// Starts a command on these standard streams, where -1 is none, and gives an `errno`.
int spawn(pid_t &process, std::vector<std::string> words, std::array<int, 3> streams,
          llvm::StringRef temporaryFolder) {
  std::vector<std::string> variables = {("TMPDIR=" + temporaryFolder).str()};
  for (char **variable = environ; *variable; ++variable)
    if (!llvm::StringRef(*variable).starts_with("TMPDIR="))
      variables.emplace_back(*variable);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (auto [number, stream] : llvm::enumerate(streams))
    if (stream >= 0)
      posix_spawn_file_actions_adddup2(&files, stream, static_cast<int>(number));
    else
      posix_spawn_file_actions_addopen(&files, static_cast<int>(number), "/dev/null", O_RDWR, 0);
  // A group of its own keeps Ctrl-C from it, and lets its children be ended with it.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  int failure = posix_spawnp(&process, words[0].c_str(), &files, &attributes,
                             nullTerminated(words).data(), nullTerminated(variables).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return failure;
}

/// Makes a temporary folder, and gives the end of a pipe. A detached shell deletes the folder once
/// no process holds that end, which works even if all of them, and we too, are killed.
llvm::Expected<int> makeWatchedFolder(std::string &folder) {
  llvm::SmallString<64> path;
  std::array<int, 2> ends{};
  std::error_code error = fs::createUniqueDirectory("shardcheck-python", path);
  if (!error)
    error = fs::make_absolute(path);
  if (error)
    return makeError("cannot make a temporary folder for Python: {0}", error.message());
  folder = path.str();
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    return makeError("cannot make a pipe: {0}", std::strerror(errno));
  pid_t shell = -1;
  int failure = spawn(
      shell, {"/bin/sh", "-c", R"(exec 3<&0; (command -p cat <&3; command -p rm -rf "$TMPDIR") &)"},
      {ends[0], -1, -1}, folder);
  close(ends[0]);
  if (failure != 0) {
    close(ends[1]);
    return makeError("cannot start /bin/sh: {0}", std::strerror(failure));
  }
  llvm::sys::RetryAfterSignal(-1, ::waitpid, shell, nullptr, 0);
  return ends[1];
}

} // namespace

llvm::Expected<std::unique_ptr<PythonProcess>>
PythonProcess::start(const std::string &python, const char *source,
                     llvm::ArrayRef<std::string> arguments) {
  std::unique_ptr<PythonProcess> child(new PythonProcess);
  child->owner = getpid();
  // As standard error, the pipe is inherited by whatever Python starts.
  llvm::Expected<int> errors = makeWatchedFolder(child->temporaryFolder);
  if (!errors)
    return errors.takeError();
  llvm::scope_exit closeErrors([&] { close(*errors); });
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return makeError("cannot start {0}: {1}", python, std::strerror(errno));
  child->channel = ends[0];

  std::vector<std::string> words = {python, "-c", source};
  llvm::append_range(words, arguments);
  int failure =
      spawn(child->process, std::move(words), {ends[1], ends[1], *errors}, child->temporaryFolder);
  close(ends[1]);
  if (failure != 0)
    return makeError("cannot start {0}: {1}; name another with --python", python,
                     std::strerror(failure));

  if (llvm::Error error = child->receive().moveInto(child->theGreeting))
    return makeError("{0}: {1}", python, llvm::toString(std::move(error)));
  if (std::optional<llvm::StringRef> error = child->theGreeting.getString("error"))
    return makeError("{0}: {1}, or name another Python with --python", python, *error);
  return child;
}

PythonProcess::~PythonProcess() {
  close(channel);
  if (!isOurs())
    return;
  if (process > 0) {
    kill(-process, SIGTERM);
    waitpid(process, nullptr, 0);
  }
  // The watching shell may come too late for a caller that looks as soon as we have ended.
  if (!temporaryFolder.empty())
    std::ignore = fs::remove_directories(temporaryFolder);
}

bool PythonProcess::isOurs() const { return owner == getpid(); }

void PythonProcess::send(json::Object message) const {
  std::string line = llvm::formatv("{0}\n", json::Value(std::move(message)));
  for (llvm::StringRef rest = line; !rest.empty();) {
    ssize_t sent =
        llvm::sys::RetryAfterSignal(-1, ::send, channel, rest.data(), rest.size(), MSG_NOSIGNAL);
    rest = rest.drop_front(sent > 0 ? sent : rest.size());
  }
}

bool PythonProcess::awaitMessage(std::chrono::milliseconds longest) const {
  pollfd readable{.fd = channel, .events = POLLIN};
  return llvm::StringRef(unread).contains('\n') ||
         poll(&readable, 1, static_cast<int>(longest.count())) > 0;
}

bool PythonProcess::readMore() {
  std::array<char, 16384> buffer{};
  ssize_t count = llvm::sys::RetryAfterSignal(-1, ::read, channel, buffer.data(), buffer.size());
  unread.append(buffer.data(), std::max<ssize_t>(count, 0));
  return count > 0;
}

llvm::Expected<json::Object> PythonProcess::receive() {
  size_t end = unread.find('\n');
  for (size_t searched = unread.size(); end == std::string::npos && readMore();)
    end = unread.find('\n', std::exchange(searched, unread.size()));
  std::optional<json::Value> value =
      llvm::expectedToOptional(json::parse(llvm::StringRef(unread).take_front(end)));
  if (end == std::string::npos || !value || !value->getAsObject())
    return makeError("Python ended without an answer");
  unread.erase(0, end + 1);
  return std::move(*value->getAsObject());
}

void PythonProcess::finish(std::chrono::seconds longest) {
  shutdown(channel, SHUT_WR);
  do
    unread.clear();
  while (awaitMessage(longest) && readMore());
}

} // namespace shardcheck
