// Learns the chance of winning from each board by playing against random deals: TD(lambda), with
// the lessons drawn from a memory of recent games. klondike_network.py builds and calls this.

#include "knowledge.h"
#include "features.h"
#include "network.h"
#include "planning.h"
#include "random.h"

enum { MEMORY = 1 << 17, BATCH = 1024, BOARDS = 40, LONGEST_GAME = 128 };

static const float MARGIN = 0.1f, RATE = 0.001f, DECAY = 0.02f;
static const float REUSE = 1.5f;      // How often a lesson is learnt, on average.
static const float LAMBDA = 0.3f;     // How much a lesson rests on the turns after the next.
static const float CURIOSITY = 0.1f;  // The share of plans that are picked at random.
static const float CLEAR = 4.5f;      // Games stop early once the score is this far from 0.

typedef struct {
  Features features;
  float target;
} Lesson;

static Lesson memory[MEMORY];
static uint64_t remembered, learnt;
static Tree tree;

static int any_of(Cards cards) {
  for (int skipped = below(count(cards)); skipped; skipped--) cards &= cards - 1;
  return lowest(cards);
}

static Knowledge random_deal(int draw) {
  uint8_t cards[COLUMNS + STOCK];
  Cards left = EVERYTHING ^ BASES;
  for (int n = 0; n < COLUMNS + STOCK; n++) left ^= BIT(cards[n] = any_of(left));
  return dealt(cards, draw);
}

static Lesson *remember(const Knowledge *known, Node node, float target) {
  Lesson *lesson = &memory[remembered++ % MEMORY];
  features(known, node, &lesson->features);
  lesson->target = target;
  return lesson;
}

// Returns any board of the tree that is of the wanted kind, or the start if there is none.
static int any_board(bool is_searched) {
  int chosen = 0;
  for (int n = 1, met = 0; n < tree.size; n++)
    if (tree.at[n].is_searched == is_searched && !below(++met)) chosen = n;
  return chosen;
}

// Plays one game, and returns the chance that it was given at the deal.
static float play(int draw) {
  struct {
    Lesson *lesson;  // The board that was chosen.
    float best;      // The chance of the best plan.
    bool is_random;
  } turns[LONGEST_GAME];
  Knowledge known = random_deal(draw);
  int turn = 0;
  for (;; turn++) {
    int end = plan(&tree, &known, BOARDS, MARGIN);
    float best = end < 0 ? -WON : tree.at[end].score;
    turns[turn].best = chance(best);
    if (fabsf(best) < WON || tree.size > 1) {
      int searched = any_board(true);
      remember(&known, tree.at[searched].node, chance(back_up(&tree, searched)));
    }
    if (fabsf(best) == WON || (fabsf(best) > CLEAR && below(2)) || turn == LONGEST_GAME - 1) break;
    int chosen = uniform() < CURIOSITY ? any_board(false) : end;
    turns[turn].is_random = chosen != end;
    known.start = tree.at[chosen].node;
    turns[turn].lesson = remember(&known, known.start, 0);
    if (waiting(&known, known.start)) turn_up(&known, any_of(known.unseen));
  }
  float target = turns[turn].best;
  while (turn--) {
    turns[turn].lesson->target = target;
    float trust = turns[turn].is_random ? 0 : LAMBDA;
    target = trust * target + (1 - trust) * turns[turn].best;
  }
  return turns[0].best;
}

static void study(float rate) {
  // Early lessons go stale quickly.
  uint64_t recent = remembered / 32 < MEMORY ? remembered / 32 : MEMORY;
  for (; learnt + BATCH <= remembered * (double)REUSE; learnt += BATCH) {
    for (int n = 0; n < BATCH; n++) {
      const Lesson *lesson = &memory[(remembered - 1 - below(recent)) % MEMORY];
      add_gradient(&lesson->features, lesson->target);
    }
    descend(rate, DECAY);
  }
}

// The rest is what klondike_network.py calls.

// Starts from nothing. Most rows start at 0, so that those which never occur cost no space.
float *begin(uint64_t seed) {
  state = seed;
  for (int i = 0; i < FIRST; i++) {
    for (size_t row = 0; row < offsetof(Rows, kings); row++)
      UNIT(network.first[row], i) = 0.2f * uniform();
    for (int j = 0; j < SECOND; j++) network.second[i][j] = 0.6f * uniform() - 0.3f;
  }
  network.biases += 0.1f;
  for (int j = 0; j < SECOND; j++) network.output[j] = j % 2 ? 0.2f : -0.2f;
  return (float *)&network;
}

// Plays the games numbered from `first` to just before `last`, of `total` in all, while the rate
// of learning falls to 0. Returns the mean chance that they were given at the deal.
double train(int draw, int first, int last, int total) {
  double chances = 0;
  for (int game = first; game < last; game++) {
    chances += play(draw);
    study(RATE * fminf(game / 300.0f, 1 - (float)game / total));
  }
  return chances / (last - first);
}

int weight_count(void) { return WEIGHTS; }

void reseed(uint64_t seed) { state = seed; }

// Plays games from one start without learning, and returns how many it wins.
int play_out(const Knowledge *start, int games) {
  int wins = 0;
  while (games--) {
    Knowledge known = *start;
    known.start = settled(&known, known.start);
    for (int turn = 0, end; turn < LONGEST_GAME; turn++) {
      if (is_decided(&known, known.start)) break;
      if ((end = plan(&tree, &known, 2 * BOARDS, 3 * MARGIN)) < 0) break;
      known.start = tree.at[end].node;
      if (waiting(&known, known.start)) turn_up(&known, any_of(known.unseen));
    }
    wins += is_decided(&known, known.start);
  }
  return wins;
}

static Knowledge checked;
static Nodes checked_options;

void check_deal(const uint8_t *cards, int draw) { checked = dealt(cards, draw); }

int check_options(void) {
  options(&checked, checked.start, &checked_options);
  return checked_options.size;
}

// Writes an option's features, ended by ROWS, and returns its score.
float check_option(int option, uint16_t *rows) {
  Features found;
  features(&checked, checked_options.at[option], &found);
  memcpy(rows, found.at, found.size * sizeof *rows);
  rows[found.size] = ROWS;
  return judge(&checked, checked_options.at[option]);
}

void check_move(int option, int shown) {
  checked.start = checked_options.at[option];
  if (shown) turn_up(&checked, shown);
}
