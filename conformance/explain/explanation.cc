#include "conformance/explain/explanation.h"

namespace shardcheck {

double Explanation::totalBytes() const {
  double total = 0;
  for (const ExplainedCollective &collective : collectives)
    total += collective.bytes;
  return total;
}

} // namespace shardcheck
