// The command line of `shardcheck`: everything that needs CLI11.

#include "tools/flags.h"

#include "shardcheck/support/limits.h"
#include "support/printable.h"
#include "tools/command.h"
#include "tools/command_line.h"

#include <CLI/CLI.hpp>

namespace shardcheck {
namespace {

template <typename T> CLI::Validator atLeast(T least) {
  auto check = [least](std::string &text) -> std::string {
    T value{};
    bool isValid = CLI::detail::lexical_cast(text, value) && value >= least &&
                   (least < 0 || !llvm::StringRef(text).ltrim().starts_with("-"));
    return isValid ? ""
                   : llvm::formatv("expected a number of at least {0}, but got '{1}'", least, text)
                         .str();
  };
  return {check, ""};
}

template <typename T>
Flags::Flag addNumber(CLI::App &app, const std::string &name, T &value, const std::string &help,
                      T least) {
  CLI::Option *option = app.add_option(name, value, help)->check(atLeast(least))->type_name("N");
  return Flags::Flag(value >= least ? option->capture_default_str() : option);
}

std::vector<std::string> givenLimits;

void addLimits(CLI::App &app, Limits &limits) {
  for (Limit *limit : limits.all()) {
    addNumber<int64_t>(app, limit->flag.str(), limit->value, "The most " + limit->unit.str(), 1);
    app.get_option(limit->flag.str())->group("Limits")->each([limit](const std::string &value) {
      givenLimits.insert(givenLimits.end(), {limit->flag.str(), value});
    });
  }
}

} // namespace

Flags::Flag Flags::Flag::exportsTo(const char *variable) {
  return Flag(
      option->each([variable](const std::string &value) { setenv(variable, value.c_str(), 1); }));
}
Flags::Flag Flags::Flag::required() { return Flag(option->required()); }
Flags::Flag Flags::Flag::valueName(const std::string &name) {
  return Flag(option->type_name(name));
}
Flags::Flag Flags::Flag::excludes(Flag other) { return Flag(option->excludes(other.option)); }

Flags::Flag Flags::add(const std::string &name, bool &value, const std::string &help) {
  return Flag(app.add_flag(name, value, help));
}
Flags::Flag Flags::add(const std::string &name, std::string &value, const std::string &help) {
  return Flag(app.add_option(name, value, help)->type_name(name.front() == '-' ? "TEXT" : ""));
}
Flags::Flag Flags::add(const std::string &name, std::vector<std::string> &values,
                       const std::string &help) {
  bool isFlag = name.front() == '-';
  return Flag(app.add_option(name, values, help)
                  ->allow_extra_args(!isFlag)
                  ->type_name(isFlag ? "TEXT" : ""));
}
Flags::Flag Flags::add(const std::string &name, uint64_t &value, const std::string &help) {
  return addNumber<uint64_t>(app, name, value, help, 0);
}
Flags::Flag Flags::add(const std::string &name, int &value, const std::string &help, int least) {
  return addNumber(app, name, value, help, least);
}
Flags::Flag Flags::add(const std::string &name, int64_t &value, const std::string &help,
                       int64_t least) {
  return addNumber(app, name, value, help, least);
}
Flags::Flag Flags::add(const std::string &name, double &value, const std::string &help) {
  return addNumber(app, name, value, help, 0.0);
}

std::vector<std::string> &wordsAfterDashes() {
  static std::vector<std::string> words;
  return words;
}

const std::vector<std::string> &limitWords() { return givenLimits; }

std::variant<std::unique_ptr<Command>, int>
parseCommandLine(llvm::ArrayRef<const char *> words, llvm::ArrayRef<const CommandInfo *> commands,
                 const Limits &defaults) {
  constexpr int badUsage = static_cast<int>(Verdict::Refused);
  CLI::App app("Does this sharded program compute what the unsharded one does?", "shardcheck");
  app.set_version_flag("--version", "shardcheck " SHARDCHECK_VERSION);
  app.footer("Exit status: 0 agree, 1 mismatch, 2 refused, 3 inconclusive.\n"
             "`shardcheck COMMAND --help` has each command's flags and an example.");
  app.require_subcommand(1);

  llvm::StringRef chosen = words.size() > 1 ? words[1] : "";
  std::unique_ptr<Command> command;
  for (const CommandInfo *info : commands) {
    CLI::App *sub = app.add_subcommand(info->name.str(), info->summary.str());
    if (info->name != chosen)
      continue;
    sub->footer("Example:\n  " + info->example.str());
    command = info->create();
    Flags flags(*sub);
    command->declare(flags);
    command->limits = defaults;
    addLimits(*sub, command->limits);
  }
  if (!command && !chosen.starts_with("-")) {
    auto names = llvm::map_to_vector(commands, [](const CommandInfo *info) { return info->name; });
    printableErrs() << (chosen.empty() ? app.help()
                                       : "shardcheck: there is no command '" + chosen.str() + "'" +
                                             didYouMean(chosen, names) + "\n");
    return badUsage;
  }

  // Only these two run a command; for the others, `--` ends the flags as usual.
  const auto *dashes = chosen == auditCommand.name || chosen == proveCommand.name
                           ? llvm::find(words, llvm::StringRef("--"))
                           : words.end();
  if (dashes != words.end())
    wordsAfterDashes().assign(dashes + 1, words.end());
  try {
    app.parse(static_cast<int>(dashes - words.begin()), words.data());
  } catch (const CLI::ParseError &error) {
    std::ostringstream complaint;
    int status = app.exit(error, std::cout, complaint);
    printableErrs() << complaint.str();
    return status == 0 ? 0 : badUsage;
  }
  if (!command)
    return badUsage;
  return command;
}

} // namespace shardcheck
