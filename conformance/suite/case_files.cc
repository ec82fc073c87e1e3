#include "conformance/suite/case_files.h"

#include "conformance/target/script.h"
#include "frontends/front_end.h"
#include "support/error.h"
#include "support/literals.h"
#include "support/whole_file.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace shardcheck {
namespace {

constexpr const char *litConfiguration = R"(import lit.formats

config.name = "shardcheck"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".hlo"]
# lit reads a backslash and a percent sign in a substitution as its own.
config.substitutions.append(("%check", {0}.replace("\\", "\\\\").replace("%", "%%")))
)";

llvm::Error writeUnder(llvm::StringRef folder, const llvm::Twine &name, const llvm::Twine &text) {
  std::string path = (folder + "/" + name).str();
  if (std::error_code error = llvm::sys::fs::create_directories(llvm::sys::path::parent_path(path)))
    return makeError("cannot make the folder of {0}: {1}", path, error.message());
  return writeWholeFile(path, text.str());
}

} // namespace

llvm::Error writeLitSuite(llvm::ArrayRef<Case> cases, llvm::StringRef folder,
                          llvm::StringRef command, const Limits &limits) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  setLimits(context, limits);
  for (const Case &one : cases) {
    llvm::Expected<OwnedModule> module = one.build(context);
    if (!module)
      return module.takeError();
    if (llvm::Error error =
            writeUnder(folder, one.name + (one.name.starts_with("hlo-") ? ".hlo" : ".mlir"),
                       "// RUN: %check \"%s\"\n" + frontEndOf(**module).print(**module)))
      return error;
  }
  return writeUnder(folder, "lit.cfg.py",
                    llvm::formatv(litConfiguration, "b" + pythonString(command) + ".decode()"));
}

llvm::Expected<std::vector<std::string>> writeScripts(llvm::ArrayRef<Case> cases,
                                                      llvm::StringRef folder,
                                                      CompareOptions options,
                                                      const Limits &limits) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  setLimits(context, limits);
  std::vector<std::string> leftOut;
  for (const Case &one : cases) {
    llvm::Expected<OwnedModule> module = one.build(context);
    if (!module)
      return module.takeError();
    llvm::Expected<std::string> script = exportScript(**module, options);
    ++options.seed;
    if (!script) {
      leftOut.push_back(one.name + ": " + llvm::toString(script.takeError()));
      continue;
    }
    for (const auto &[suffix, text] :
         {std::pair(".mlir", frontEndOf(**module).print(**module)), {".py", *script}})
      if (llvm::Error error = writeUnder(folder, one.name + suffix, text))
        return error;
  }
  return leftOut;
}

} // namespace shardcheck
