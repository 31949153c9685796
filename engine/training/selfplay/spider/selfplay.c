// Learns Spider's chances by playing against random deals: TD(lambda), with the lessons drawn from
// a memory of recent games. spider_network.py builds and calls this.

#include "columns.h"
#include "rows.h"
#include "../network.h"
#include "features.h"
#include "planning.h"
#include "../random.h"

enum { MEMORY = 1 << 17, BATCH = 512, BOARDS = 100, PACK = 104, LONGEST_GAME = 64, LOOKS = 2 };

static const float RATE = 0.0006f, DECAY = 0.02f;
static const float REUSE = 1.5f;    // How often a lesson is learnt, on average.
static const float LAMBDA = 0.6f;   // How much a lesson rests on the turns after the next.
static const float CLEAR = 4.5f;    // Games may stop early once the score is this far from 0.
static const float LARGEST = 0.99f;  // The largest weight of the embedding that fits in its byte.
static const float TIDINESS = 0.00015f, FIRST_TIDINESS = 0.002f;
static const float PLAYING_TIDINESS = 0.00025f;  // As in planning.py.
static const float SETTLED = 5;                  // As in player.py.

typedef struct {
  Features features;
  float target;
} Lesson;

typedef struct {
  Knowledge known;
  Board board;
  Run unseen[PACK];
  int left;
} Game;

static Lesson memory[MEMORY];
static uint64_t remembered, learnt;
static double tries[KINDS], hits[KINDS];
static Weights scale[DEALS + 1];
static Column pools[2][4 * MOST_BOARDS * MOST_CHANGES];
static Survey surveys[32 * MOST_BOARDS];

static Run any_card(Game *game) {
  Run *place = &game->unseen[below(game->left)], card = *place;
  *place = game->unseen[--game->left];
  game->known.unseen[card.high]--;
  return card;
}

// Deals a row if that is asked for, and turns up every blank that is on top.
static void reveal(Game *game, bool is_deal) {
  game->known.deals -= is_deal;
  for (const Column **column = game->board.at; column < game->board.at + COLUMNS; column++) {
    if (is_deal) *column = put(*column, any_card(game));
    if (is_blank(*column)) *column = laid((*column)->below, any_card(game));
  }
}

// Moves the board to the other pool, priced for its stage, and forgets every other column.
static void renew(Game *game) {
  static int pool;
  spare = pools[pool ^= 1], spare_survey = surveys, weights = &scale[game->known.deals];
  for (int place = 0; place < COLUMNS; place++)
    game->board.at[place] = copied(game->board.at[place]);
}

static Game random_deal(int suits) {
  Game game = {.known = {suits, DEALS}};
  for (int n = 0; n < PACK; n++) {
    game.unseen[game.left++] = (Run){n / KING % suits, n % KING + 1, n % KING + 1};
    game.known.unseen[n % KING + 1]++;
  }
  for (int place = 0; place < COLUMNS; place++) game.board.at[place] = EMPTY;
  renew(&game);
  for (int n = 0; n < PACK - DEALS * COLUMNS; n++)
    game.board.at[n % COLUMNS] = laid(game.board.at[n % COLUMNS], (Run){0});
  reveal(&game, false);
  return game;
}

static Lesson *remember(const Game *game, const Node *node, float target) {
  Lesson *lesson = &memory[remembered++ % MEMORY];
  features(&game->known, &node->board, node->is_deal, &lesson->features);
  lesson->target = target;
  return lesson;
}

// Teaches a board where a plan ends what the network makes of the cards that may come next.
static void glance(const Game *game, const Node *node) {
  if (!node->is_deal && !has_blank(&node->board)) return;
  float total = 0;
  for (int look = 0; look < LOOKS; look++) {
    Game next = *game;
    next.board = node->board;
    reveal(&next, node->is_deal);
    total += chance(judge(&next.known, &next.board, false));
  }
  remember(game, node, total / LOOKS);
}

static int any_end(void) {
  int chosen = 0;
  for (int n = 0, met = 0; n < nodes; n++)
    if (tree[n].is_end && !below(++met)) chosen = n;
  return chosen;
}

// Returns the score of the best plan up to its first progress, and sets where that plan ends.
static float think(Game *game, int boards, int *end) {
  renew(game);
  *end = plan(&game->known, &game->board, game->known.deals ? boards : 2 * boards);
  return *end < 0 ? -WON : tree[*end].score == WON ? WON : tree[tree[*end].first].score;
}

static void follow(Game *game, const Node *node) {
  game->board = node->board;
  reveal(game, node->is_deal);
}

static void count_kinds(int end) {
  for (int n = 1; n < nodes; n++) tries[tree[n].kind] += !tree[n].is_deal;
  for (int n = end; n; n = tree[n].parent) hits[tree[n].kind] += !tree[n].is_deal;
}

// Plays one game, and returns its last chance. In its first `clumsy` turns it often slips.
static float play(int suits, int clumsy) {
  struct {
    Lesson *start, *chosen;
    float best;
    bool is_slip;
  } turns[LONGEST_GAME];
  Game game = random_deal(suits);
  int turn = 0;
  for (int end;; turn++) {
    float best = think(&game, BOARDS, &end);
    turns[turn].start = remember(&game, tree, turns[turn].best = chance(best));
    if (fabsf(best) == WON || (fabsf(best) > CLEAR && !below(6))) break;
    if (waiting) count_kinds(end);
    glance(&game, &tree[any_end()]);
    if (tree[end].first != end) glance(&game, &tree[end]);
    turns[turn].is_slip = turn < clumsy && !below(3);
    const Node *chosen = &tree[tree[turns[turn].is_slip ? any_end() : end].first];
    turns[turn].chosen = remember(&game, chosen, 0);
    follow(&game, chosen);
  }
  float last = turns[turn].best, target = last;
  while (turn--) {
    turns[turn].chosen->target = target;
    float trust = turns[turn].is_slip ? 0 : LAMBDA;
    turns[turn].start->target = target = trust * target + (1 - trust) * turns[turn].best;
  }
  return last;
}

static void study(float rate) {
  // Early lessons go stale quickly.
  uint64_t recent = MIN(remembered / 4, MEMORY);
  for (; learnt + BATCH <= remembered * (double)REUSE; learnt += BATCH) {
    for (int n = 0; n < BATCH; n++) {
      const Lesson *lesson = &memory[(remembered - 1 - below(recent)) % MEMORY];
      add_gradient(&lesson->features, lesson->target);
    }
    descend(rate, DECAY);
    for (float *w = (float *)network.first; w < (float *)network.second; w++)
      *w = *w > LARGEST ? LARGEST : *w < -LARGEST ? -LARGEST : *w;
  }
}

// The rest is what spider_network.py calls.

// Starts from nothing but the blind search's weights, for each number of deals that are left.
float *begin(uint64_t seed, const Weights *blind) {
  state = seed;
  memcpy(scale, blind, sizeof scale);
  for (int i = 0; i < FIRST; i++) {
    for (int row = 0; row < ROWS; row++) UNIT(network.first[row], i) = 0.02f * uniform() - 0.01f;
    for (int j = 0; j < SECOND; j++) network.second[i][j] = 0.4f * uniform() - 0.2f;
  }
  network.biases += 0.1f;
  for (int j = 0; j < SECOND; j++) network.output[j] = j % 2 ? 0.2f : -0.2f;
  return (float *)&network;
}

// Plays the games numbered from `first` to just before `last`, of `total` in all, while the rate
// of learning falls to 0 and the network takes over from the costs. Some games have fewer suits
// than `most_suits`. Returns the share that it won of the others, where it did not slip.
double train(int most_suits, int first, int last, int total) {
  double won = 0, played = 0;
  for (int game = first; game < last; game++) {
    float done = (float)game / total, raw = 1 - fminf(game / 4000.0f, 1);
    tidiness = TIDINESS * (2 - done) + FIRST_TIDINESS * raw;
    int suits = game % 32 == 0 ? 1 : game % 4 == 0 ? 2 : most_suits;
    int clumsy = below(suits == most_suits ? 8 : 2) ? 0 : below(40);
    float result = play(suits, clumsy);
    if (suits == most_suits && !clumsy) won += result, played++;
    study(RATE * fminf(game / 200.0f, 1 - done));
  }
  for (int kind = 0; kind < KINDS; kind++) {
    promise[kind] = logf((hits[kind] + 1) / (tries[kind] + 10));
    hits[kind] *= 0.95, tries[kind] *= 0.95;
  }
  return won / fmax(played, 1);
}

int weight_count(void) { return WEIGHTS; }

void reseed(uint64_t seed) { state = seed; }

float *promises(void) { return promise; }

// Plays a game without learning, in whose first `clumsy` turns it often slips. For each later turn
// it writes the deals that are left, the score of a plan from `glimpse` boards (or NAN if there is
// none) and the board's own score. Returns how many it wrote, as a negative number if it lost.
int rehearse(int suits, int clumsy, int boards, int glimpse, float (*turns)[3]) {
  Game game = random_deal(suits);
  tidiness = PLAYING_TIDINESS;
  for (int turn = 0, count = 0, end;; turn++) {
    float best = think(&game, glimpse, &end);
    if (turn >= clumsy && (end >= 0 || waiting)) {
      turns[count][0] = game.known.deals, turns[count][1] = end < 0 ? NAN : best;
      turns[count++][2] = tree[0].score;
    }
    int effort = fabsf(tree[0].score) > SETTLED ? boards / 3 : boards;
    if (turn >= clumsy || end < 0) best = think(&game, effort, &end);
    if (fabsf(best) == WON) return best > 0 ? count : -count;
    follow(&game, &tree[tree[turn < clumsy && !below(3) ? any_end() : end].first]);
  }
}

// The cards are given by suit and rank: each column's, and then the unseen ones. Each of these
// lists ends with 255.
static Game given(int suits, int deals, const uint8_t *cards) {
  Game game = {.known = {suits, deals}};
  for (int place = 0; place < COLUMNS; place++) game.board.at[place] = EMPTY;
  renew(&game);
  for (const Column **column = game.board.at; column < game.board.at + COLUMNS; column++, cards++)
    for (; *cards != 255; cards++)
      *column = put(*column, (Run){*cards >> 4, *cards & 15, *cards & 15});
  for (; *cards != 255; cards++) {
    game.unseen[game.left++] = (Run){*cards >> 4, *cards & 15, *cards & 15};
    game.known.unseen[*cards & 15]++;
  }
  return game;
}

// Plays games from one start without learning, and returns how many it wins.
int play_out(int suits, int deals, const uint8_t *cards, int boards, int games) {
  int wins = 0;
  tidiness = PLAYING_TIDINESS;
  while (games--) {
    Game game = given(suits, deals, cards);
    float best;
    for (int end, effort = boards; fabsf(best = think(&game, effort, &end)) != WON;) {
      effort = fabsf(best) > SETTLED ? boards / 3 : boards;
      follow(&game, &tree[tree[end].first]);
    }
    wins += best > 0;
  }
  return wins;
}

// Writes a board's features, ended by ROWS, and returns its score. `moves` gets the source, target
// and gain of each move, ended by -1.
float check(int suits, int deals, const uint8_t *cards, uint16_t *rows, int *moves) {
  Game game = given(suits, deals, cards);
  Features found;
  features(&game.known, &game.board, false, &found);
  memcpy(rows, found.at, found.size * sizeof *rows);
  rows[found.size] = ROWS;
  Change each[MOST_CHANGES];
  for (int n = 0, count = changes(&game.board, each); n < count; n++)
    *moves++ = each[n].source, *moves++ = each[n].target, *moves++ = gain(&game.board, each[n]);
  *moves = -1;
  return judge(&game.known, &game.board, false);
}
