#include "frontends/tensorflow/checkpoint/bundle.h"
#include "frontends/tensorflow/checkpoint/stored.h"
#include "frontends/tensorflow/test/programs.h"
#include "reference/tensor/tensor_text.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"

#include <csignal>
#include <filesystem>
#include <gmock/gmock.h>
#include <sys/resource.h>

namespace shardcheck::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

class Checkpoint : public testing::Test {
protected:
  Checkpoint() {
    llvm::SmallString<64> path;
    EXPECT_FALSE(llvm::sys::fs::createUniqueDirectory("checkpoint-test", path));
    folder = path.str().str();
  }
  ~Checkpoint() override { fs::remove_all(folder); }

  /// Saves a slice of `counting({4, 2})`.
  void saveSlice(const std::string &prefix, const std::string &slice) {
    std::optional<SliceSpec> spec = parseSliceSpec("4 2 " + slice);
    saveBundle(
        files, prefix,
        {{"w", spec, counting({4, 2}).slice(spec->slice.begin, spec->slice.shapeWithin({4, 2}))}});
  }

  static std::string restored(FileSpace &from, const std::string &prefix,
                              const std::string &spec = "", const std::string &name = "w") {
    try {
      return tensorText(restoreTensor(from, prefix, name, parseSliceSpec(spec)));
    } catch (const Fault &fault) {
      return fault.what();
    }
  }

  std::string restoredFromDisk() {
    FileSpace disk(folder);
    return restored(disk, folder + "/model");
  }

  std::string commit(const Tensor &value) {
    FileSpace disk(folder);
    saveBundle(disk, folder + "/model", {{"w", std::nullopt, value}});
    return llvm::toString(commitCheckpoints(disk));
  }

  std::string storedFault() { return llvm::toString(storedTensors(files).takeError()); }

  std::string folder;
  FileSpace files;
};

TEST_F(Checkpoint, RestoresAnySliceFromAnyOthers) {
  saveSlice("a", "0,1:-");
  saveSlice("b", "1,3:-");
  mergeBundles(files, {"a", "b"}, "model");
  EXPECT_EQ(restored(files, "model"), "[[0, 1], [2, 3], [4, 5], [6, 7]]");
  EXPECT_EQ(restored(files, "model", "4 2 0,2:1,1"), "[[1], [3]]");
  EXPECT_THAT(restored(files, "a"), HasSubstr("there is no checkpoint file a.index"));
  EXPECT_THAT(restored(files, "model", "8 2 0,2:-"),
              HasSubstr("it has shape [4, 2], but the program expects [8, 2]"));
  EXPECT_THAT(restored(files, "model", "", "v"),
              HasSubstr("tensor 'v' of model.index: the checkpoint has no such tensor"));
}

TEST_F(Checkpoint, ReadsOnlyTheSlicesThatItNeeds) {
  saveSlice("a", "0,2:-");
  saveSlice("b", "2,2:-");
  mergeBundles(files, {"a", "b"}, "model");
  files.remove(dataPath("model", 1, 2));
  EXPECT_EQ(restored(files, "model", "4 2 1,1:-"), "[[2, 3]]");
  EXPECT_THAT(restored(files, "model"), HasSubstr("model.data-00001-of-00002 is missing"));
}

TEST_F(Checkpoint, EachElementMustBeStoredOnce) {
  saveSlice("p_dev-0-of-2", "0,2:-");
  EXPECT_THAT(storedFault(), HasSubstr("only 4 of 8 elements are stored"));
  saveSlice("p_dev-1-of-2", "1,2:-");
  EXPECT_THAT(storedFault(), HasSubstr("2 elements are stored more than once"));
  saveSlice("p_dev-1-of-2", "0,2:-");
  EXPECT_THAT(storedFault(), HasSubstr("tensor 'w' is stored twice"));
  saveSlice("p_dev-1-of-2", "2,2:-");
  EXPECT_EQ(storedFault(), "");
}

TEST_F(Checkpoint, NoticesAMergeThatCameTooEarly) {
  saveSlice("p_dev-0-of-2", "0,2:-");
  mergeBundles(files, {"p_dev-0-of-2"}, "p");
  saveSlice("p_dev-1-of-2", "2,2:-");
  EXPECT_EQ(storedFault(), "p was merged before p_dev-1-of-2 was saved");
}

TEST_F(Checkpoint, NoDamageGoesUnnoticed) {
  Tensor strings(DType::String, {2}, std::vector<std::string>{"one", "three"});
  for (const Tensor &value : {counting({3}), strings}) {
    saveBundle(files, "model", {{"w", std::nullopt, value}});
    for (const std::string &path : {indexPath("model"), dataPath("model", 0, 1)}) {
      std::string whole = files.read(path)->getBuffer().str();
      for (size_t at = 0; at < whole.size(); ++at) {
        std::string flipped = whole;
        flipped[at] ^= 0x55;
        for (const std::string &damaged : {flipped, whole.substr(0, at)}) {
          FileSpace copy = files;
          copy.write(path, llvm::MemoryBuffer::getMemBufferCopy(damaged));
          // Padding and unused blocks of the index may change freely.
          EXPECT_THAT(
              restored(copy, "model"),
              testing::AnyOf(tensorText(value), AllOf(HasSubstr(path), HasSubstr("tensor 'w'"))));
        }
      }
    }
  }
}

TEST_F(Checkpoint, StaysInsideTheAllowedFolders) {
  fs::create_directory(folder + "/allowed");
  fs::create_directory_symlink(folder, folder + "/allowed/link");
  for (const char *prefix : {"/allowed/../model", "/allowed/link/model", "/allowed-too/model"}) {
    FileSpace disk(folder + "/allowed");
    EXPECT_THAT(restored(disk, folder + prefix), HasSubstr("--allow-path"));
    saveBundle(disk, folder + prefix, {{"w", std::nullopt, counting({1})}});
    EXPECT_THAT(llvm::toString(commitCheckpoints(disk)), HasSubstr("--allow-path"));
  }
  EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder)), 1);
}

TEST_F(Checkpoint, ReplacesAnEarlierOneWithoutLeavingFilesBehind) {
  EXPECT_EQ(commit(counting({2})), "");
  EXPECT_EQ(commit(counting({3})), "");
  EXPECT_EQ(restoredFromDisk(), "[0, 1, 2]");
  EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder)), 2);
}

TEST_F(Checkpoint, AFailedSaveLeavesTheEarlierOneWhole) {
  EXPECT_EQ(commit(counting({2})), "");
  // Files past 4 KiB cannot be written, as on a disk that fills up; the second handler ends the
  // process in the middle of the write.
  auto saveOnFullDisk = [&](void (*handler)(int)) {
    rlimit limit{4096, 4096};
    setrlimit(RLIMIT_FSIZE, &limit);
    // LLVM installs its own handler once, which is made to happen first.
    llvm::sys::RemoveFileOnSignal(folder + "/none");
    std::signal(SIGXFSZ, handler);
    std::exit(commit(counting({5000})).empty() ? 0 : 2);
  };
  EXPECT_EXIT(saveOnFullDisk(SIG_IGN), testing::ExitedWithCode(2), "");
  EXPECT_EQ(restoredFromDisk(), "[0, 1]");
  EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder)), 2);
  EXPECT_EXIT(saveOnFullDisk([](int) { std::_Exit(9); }), testing::ExitedWithCode(9), "");
  EXPECT_EQ(restoredFromDisk(), "[0, 1]");
}

} // namespace
} // namespace shardcheck::test
