#include "ir/ops/families.h"

namespace shardcheck {

llvm::ArrayRef<OpRow> ioOps() {
  static constexpr OpRow rows[] = {
      {"Assert(condition, data...) {summarize: int = 3}", Effect::Other},
      {"FlushSummaryWriter(resource writer)", Effect::Other,
       "acts on a summary writer, which no generated program has"},
      {"IteratorGetNext(resource iterator) -> components...", Effect::Other,
       "reads from a dataset, which no generated program has"},
      {"IteratorGetNextAsOptional(resource iterator) -> optional", Effect::Other,
       "reads from a dataset, which no generated program has"},
      {"PrintV2(input) {output_stream: string = 'stderr', end: string = '\\0A'}", Effect::Other},
      {"SummaryWriter() {shared_name: string = '', container: string = ''} -> resource writer",
       Effect::Other, "acts on a summary writer, which no generated program has"},
      {"WriteSummary(resource writer, step, tensor, tag, summary_metadata)", Effect::Other,
       "acts on a summary writer, which no generated program has"},
  };
  return rows;
}

} // namespace shardcheck
