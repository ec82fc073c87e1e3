#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace shardcheck {

/// Declares a command's flags. CLI11 takes long to compile, so only one file includes it.
/// A name without dashes is a positional argument.
class Flags {
public:
  /// One flag, to be refined.
  class Flag {
  public:
    explicit Flag(CLI::Option *option) : option(option) {}
    Flag required();
    /// What `--help` shows for the value: `PATH`.
    Flag valueName(const std::string &name);
    Flag excludes(Flag other);
    /// Its value also goes into this variable of the environment.
    Flag exportsTo(const char *variable);

  private:
    CLI::Option *option;
  };

  explicit Flags(CLI::App &app) : app(app) {}

  Flag add(const std::string &name, bool &value, const std::string &help);
  Flag add(const std::string &name, std::string &value, const std::string &help);
  /// A flag takes one value each time that it is given; a positional argument takes any number.
  Flag add(const std::string &name, std::vector<std::string> &values, const std::string &help);
  Flag add(const std::string &name, uint64_t &value, const std::string &help);
  /// These refuse a value below `least`.
  Flag add(const std::string &name, int &value, const std::string &help, int least = 1);
  Flag add(const std::string &name, int64_t &value, const std::string &help, int64_t least = 1);
  Flag add(const std::string &name, double &value, const std::string &help);

private:
  CLI::App &app;
};

/// What followed `--` on the command line.
std::vector<std::string> &wordsAfterDashes();

/// The flags that set limits on the command line, with their values.
const std::vector<std::string> &limitWords();

} // namespace shardcheck
