// LLVM draws the names of temporary files from this function, which glibc has only since 2.36.

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/random.h>

uint32_t arc4random(void) {
  uint32_t bits = 0;
  while (getrandom(&bits, sizeof bits, 0) != (ssize_t)sizeof bits)
    if (errno != EINTR)
      abort();
  return bits;
}
