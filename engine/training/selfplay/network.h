// The network of search/network.py in floating point, and how it learns (AdamW on cross-entropy).

#include <math.h>

enum { FIRST = 32, SECOND = 16, LANES = FIRST / SECOND };

// Sixteen units, which the compiler adds in one instruction.
typedef float Lane __attribute__((vector_size(SECOND * sizeof(float))));

typedef struct {
  Lane first[ROWS][LANES], second[FIRST], biases, output;
  float bias;
} Network;

typedef struct {
  Lane first[LANES], second;
} Units;

enum { WEIGHTS = offsetof(Network, bias) / sizeof(float) + 1 };

#define UNIT(lanes, i) (lanes)[(i) / SECOND][(i) % SECOND]
#define WHERE_POSITIVE(units, values) ((Lane)((units > 0) & (typeof(units > 0))(values)))

static Network network, gradient, mean, variance;

static float chance(float score) { return 1 / (1 + expf(-score)); }

static float dot(const Lane *a, const Lane *b) {
  Lane each = *a * *b;
  float total = 0;
  for (int j = 0; j < SECOND; j += 4)
    total += (each[j] + each[j + 1]) + (each[j + 2] + each[j + 3]);
  return total;
}

// Returns the logarithm of the odds of winning.
static float score(const Features *features, Units *units) {
  Lane first[LANES] = {0}, second = network.biases;
  for (int n = 0; n < features->size; n++)
    for (int k = 0; k < LANES; k++) first[k] += network.first[features->at[n]][k];
  for (int k = 0; k < LANES; k++) units->first[k] = WHERE_POSITIVE(first[k], first[k]);
  for (int i = 0; i < FIRST; i++) second += UNIT(units->first, i) * network.second[i];
  units->second = WHERE_POSITIVE(second, second);
  return network.bias + dot(&units->second, &network.output);
}

static void add_gradient(const Features *features, float target) {
  Units units, blame;
  float error = chance(score(features, &units)) - target;
  gradient.bias += error;
  gradient.output += error * units.second;
  blame.second = WHERE_POSITIVE(units.second, error * network.output);
  gradient.biases += blame.second;
  for (int i = 0; i < FIRST; i++) {
    gradient.second[i] += UNIT(units.first, i) * blame.second;
    UNIT(blame.first, i) = dot(&blame.second, &network.second[i]);
  }
  for (int k = 0; k < LANES; k++) blame.first[k] = WHERE_POSITIVE(units.first[k], blame.first[k]);
  for (int n = 0; n < features->size; n++)
    for (int k = 0; k < LANES; k++) gradient.first[features->at[n]][k] += blame.first[k];
}

static void descend(float rate, float decay) {
  // TINY keeps idle weights away from subnormal numbers, which are slow.
  const float TINY = 1e-15f, DAMPING = 0.02f;
  float *w = (float *)&network, *g = (float *)&gradient;
  float *m = (float *)&mean, *v = (float *)&variance;
  for (int n = 0; n < WEIGHTS; n++) {
    m[n] += 0.1f * (g[n] + TINY - m[n]);
    v[n] += 0.005f * (g[n] * g[n] + TINY - v[n]);
    w[n] -= rate * (m[n] / (sqrtf(v[n]) + DAMPING) + decay * w[n]);
    g[n] = 0;
  }
}
