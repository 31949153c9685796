// Random numbers that depend only on the seed, which a trainer puts in `state`.

#include <stdint.h>

static uint64_t state;

static uint64_t below(uint64_t limit) {  // SplitMix64.
  uint64_t word = state += 0x9E3779B97F4A7C15;
  word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9;
  word = (word ^ word >> 27) * 0x94D049BB133111EB;
  return (word ^ word >> 31) % limit;
}

static float uniform(void) { return below(1 << 24) / (float)(1 << 24); }
