#include "frontends/hlo/catalogue/suites.h"

#include "frontends/hlo/front_end.h"
#include "frontends/hlo/listing/reader.h"
#include "frontends/hlo/recipes/generator.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace shardcheck::hlo {
namespace {

constexpr std::initializer_list<std::pair<const char *, const char *>> catalogueFiles = {
#include "frontends/hlo_findings.inc"
};

Case caseFor(const std::string &name, const SuiteOptions &options,
             std::function<listing::Module(Choices &)> generate) {
  uint64_t seed = llvm::xxh3_64bits(name + "#" + llvm::utostr(options.seed));
  return {name, [seed, generate = std::move(generate)](mlir::MLIRContext &context) {
            Choices choose(seed);
            return listing::moduleOf(generate(choose), context);
          }};
}

/// Each recipe by itself, on each class of shardings.
std::vector<Case> casesOfRecipes(const SuiteOptions &options, bool ofMotifs) {
  std::vector<Case> cases;
  for (const recipes::Recipe &recipe : recipes::allRecipes()) {
    if (recipe.isMotif() != ofMotifs)
      continue;
    int64_t instances = options.instances > 0 ? options.instances : (recipe.weight + 1) / 2;
    for (auto [kind, className] : llvm::enumerate(shardingClassNames))
      for (int64_t index = 0; index < instances; ++index) {
        Aim aim{&recipe, static_cast<ShardingClass>(kind)};
        Case &one = cases.emplace_back(
            caseFor(llvm::formatv("{0}/{1}/{2}", recipe.name, className, index), options,
                    [aim](Choices &choose) { return generateListing(choose, aim, 0); }));
        one.op = recipe.name;
        one.family = recipe.family;
      }
  }
  return cases;
}

std::vector<Case> mixedCases(const SuiteOptions &options) {
  std::vector<Case> cases(options.instances > 0 ? options.instances : 400);
  for (auto [index, one] : llvm::enumerate(cases))
    one = caseFor("mixed/" + llvm::utostr(index), options, [](Choices &choose) {
      Aim aim = choose.among(allAims());
      return generateListing(choose, aim, choose.between(1, 3));
    });
  return cases;
}

std::vector<Case> catalogueCases(const SuiteOptions &) {
  std::vector<Case> cases;
  for (auto [name, text] : catalogueFiles)
    cases.push_back({"xla/" + std::string(name), [text](mlir::MLIRContext &context) {
                       return frontEnd().parse(text, "program.hlo", context,
                                               {.isAllThereIs = true});
                     }});
  return cases;
}

} // namespace

llvm::ArrayRef<Suite> hloSuites() {
  constexpr ProgramDialect dialect = ProgramDialect::Hlo;
  static constexpr Suite all[] = {
      {"hlo-ops", "each opcode, over its attributes, on each class of shardings",
       [](const SuiteOptions &options) { return casesOfRecipes(options, false); }, dialect},
      {"hlo-motifs", "reshardings, and the chains of ops that XLA's passes match",
       [](const SuiteOptions &options) { return casesOfRecipes(options, true); }, dialect},
      {"hlo-programs", "mixes of a few ops", mixedCases, dialect},
      {"hlo-regressions", "small programs that XLA gets or once got wrong", catalogueCases,
       dialect}};
  return all;
}

} // namespace shardcheck::hlo
