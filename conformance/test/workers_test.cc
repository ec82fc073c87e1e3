#include "support/process/workers.h"

#include <gmock/gmock.h>

#include <thread>

namespace shardcheck {
namespace {

using End = JobResult::End;

std::vector<JobResult> resultsOf(int64_t jobs, const WorkerOptions &options,
                                 llvm::function_ref<std::string(int64_t)> work) {
  std::vector<JobResult> results;
  llvm::cantFail(runJobs(
      options, [&](int64_t job) { return job < jobs; }, work,
      [&](int64_t job, const JobResult &result) {
        EXPECT_EQ(job, std::ssize(results));
        results.push_back(result);
      }));
  return results;
}

TEST(Workers, DeliverEveryResultInOrder) {
  std::vector<JobResult> results =
      resultsOf(2500, {.count = 2}, [](int64_t job) { return std::string(job * 100, 'x'); });
  ASSERT_EQ(results.size(), 2500U);
  for (auto [job, result] : llvm::enumerate(results))
    EXPECT_EQ(result.text.size(), job * 100);
}

TEST(Workers, GoOnAfterACrashAndAHang) {
  std::vector<JobResult> results =
      resultsOf(4, {.timeout = std::chrono::seconds(2)}, [](int64_t job) {
        if (job == 1) {
          llvm::errs() << "first words\nlast words\n";
          std::abort();
        }
        if (job == 2)
          std::this_thread::sleep_for(std::chrono::hours(1));
        return "fine";
      });
  EXPECT_THAT(llvm::map_to_vector(results, [](const JobResult &result) { return result.end; }),
              testing::ElementsAre(End::Finished, End::Crashed, End::Hung, End::Finished));
  EXPECT_EQ(results[1].text, "Aborted: last words");
}

} // namespace
} // namespace shardcheck
