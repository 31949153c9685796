// A copy of Crescent's careful player, which plays the million games that its chance learns from.
//
// It follows solver/{careful,sweeper,transfers,cost,deadlock}.py choice for choice, and
// crescent_copy.py checks that it does. That module also writes the weights and tables.

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "tables.h"

enum { PILES = 16, HOME = 16, RANKS = 13, CARDS = 96, BETWEEN = 255 };
enum { MAX_NODES = 1 << 16, MAX_OPTIONS = 1 << 16, MAX_WIDTH = 16, MAX_PHASES = 6 };
enum { MEMO_SLOTS = 1 << 12 };

typedef struct {
  uint64_t print;
  int cost, length, run, whim;
  uint8_t cards[CARDS];
} Pile;

typedef struct Node {
  const Pile *piles[PILES];
  const struct Node *parent;
  uint64_t print;
  int cost, splits, moves, cards_left;
  uint8_t stages[4], source, target, count;  // The last three are the transfer that led here.
} Node;

typedef struct {
  int rank, change, source, target, count, stage, is_split;
  const Node *node;
} Option;

static Pile piles[MAX_NODES * 4];
static Node nodes[MAX_NODES];
static Option options[MAX_OPTIONS];
static struct { int cost, cards_left; } stops[MAX_PHASES];
static int pile_count, node_count, option_count, stop_count, shifts;

static int are_neighbours(int a, int b) { return NEIGHBOUR_SETS[a] >> b & 1; }

static int top(const Pile *pile) { return pile->cards[pile->length - 1]; }

static int pile_cost(const uint8_t *cards, int length) {
  int phase = shifts < 3 ? shifts : 3, breaks = 0, last_break = 0;
  if (!length) return EMPTY[phase];
  int cost = CARD[phase] * length + LENGTH_SQUARED * length * length;
  for (int height = 1; height < length; height++) {
    int lower = cards[height - 1], upper = cards[height];
    if (are_neighbours(lower, upper)) {
      if (abs(upper - lower) > 1) cost += CORNER;
      if (height > 1 && cards[height - 2] == upper) cost += ZIGZAG[phase];
    } else {
      breaks++, last_break = height;
      if (height <= 2) cost += (height == 1 ? LOWEST_BREAK : SECOND_BREAK)[phase];
      if (upper / RANKS == lower / RANKS) cost += abs(upper - lower) == 2 ? NEAR_MISS : BREAK_IN_SUIT;
    }
  }
  cost += BREAK[phase] * breaks + BREAKS_SQUARED[phase] * breaks * breaks;
  if (!breaks) cost += ONE_RUN[phase];
  if (last_break == length - 1) cost += LONE_TOP[phase];
  if (length == 1) cost += LONE_CARD[phase];
  if (length > 2 && are_neighbours(cards[0], cards[length - 1])) cost += RING[phase];
  return cost;
}

static const Pile *new_pile(const uint8_t *cards, int length) {
  Pile *pile = &piles[pile_count++];
  uint64_t print = (shifts + 1) << 8;
  pile->whim = 0;
  for (int height = 0; height < length; height++) {
    pile->cards[height] = cards[height], pile->whim = (pile->whim * 256 + cards[height]) % WHIMS;
    print = (print + cards[height]) * 0x9E3779B97F4A7C15, print ^= print >> 29;
  }
  pile->print = print * 0xBF58476D1CE4E5B9;
  pile->length = length, pile->cost = pile_cost(cards, length), pile->run = 1;
  for (int height = length - 1; height > 0 && are_neighbours(cards[height], cards[height - 1]); height--) {
    pile->run++;
  }
  return pile;
}

// Writes the target with `count` cards of the source on it, and returns its length.
static int build(const Pile *source, const Pile *target, int count, uint8_t *cards) {
  memcpy(cards, target->cards, CARDS);
  for (int n = 0; n < count; n++) cards[target->length + n] = source->cards[source->length - 1 - n];
  return target->length + count;
}

static int build_change(const Pile *source, const Pile *target, int count) {
  static struct { uint64_t key; int change; } memo[MEMO_SLOTS];
  uint64_t key = source->print * (2 * count + 1) + target->print, slot = key >> 32 & (MEMO_SLOTS - 1);
  if (memo[slot].key != key) {
    uint8_t cards[CARDS];
    int after = pile_cost(cards, build(source, target, count, cards));
    after += pile_cost(source->cards, source->length - count);
    memo[slot].key = key, memo[slot].change = after - source->cost - target->cost + MOVE_COST * count;
  }
  return memo[slot].change;
}

static void add_builds(const Node *node, int source, int target) {
  const Pile *pile = node->piles[source];
  for (int count = node->splits < MAX_SPLITS ? 1 : pile->run; count <= pile->run; count++) {
    int change = build_change(pile, node->piles[target], count), is_split = count < pile->run;
    int rank = node->cost + change + SPLIT_COST * is_split;
    options[option_count++] = (Option){rank, change, source, target, count, 0, is_split, node};
  }
}

static void add_homes(const Node *node, int source) {
  const Pile *pile = node->piles[source];
  int before = node->stages[top(pile) / RANKS], stage = before;
  for (int count = 1; count <= pile->run; count++) {
    int length = pile->length - count;
    if ((stage = ADVANCES[stage][pile->cards[length] % RANKS]) < 0) break;
    int change = pile_cost(pile->cards, length) - pile->cost + STAGE_COSTS[stage] - STAGE_COSTS[before];
    option_count -= count > 2;  // Only the first and the last are tried.
    options[option_count++] = (Option){node->cost + change, change, source, HOME, count, stage, 0, node};
  }
}

static void add_options(const Node *node) {
  uint16_t showing[4 * RANKS] = {0};
  for (int n = 0; n < PILES; n++) {
    if (node->piles[n]->length) showing[top(node->piles[n])] |= 1 << n;
  }
  for (int n = 0; n < PILES; n++) {
    if (!node->piles[n]->length) continue;
    add_homes(node, n);
    for (unsigned others = showing[NEXT_UP[top(node->piles[n])]]; others; others &= others - 1) {
      add_builds(node, n, __builtin_ctz(others));
      add_builds(node, __builtin_ctz(others), n);
    }
  }
}

static Node *follow(const Option *option) {
  Node *node = &nodes[node_count++];
  *node = *option->node;
  node->parent = option->node, node->cost += option->change;
  node->source = option->source, node->target = option->target, node->count = option->count;
  node->splits = option->is_split ? node->splits + 1 : 0;
  const Pile *source = node->piles[option->source];
  node->piles[option->source] = new_pile(source->cards, source->length - option->count);
  node->print += node->piles[option->source]->print - source->print;
  if (option->target == HOME) {
    node->stages[top(source) / RANKS] = option->stage, node->cards_left -= option->count;
  } else {
    uint8_t cards[CARDS];
    const Pile *target = node->piles[option->target];
    node->piles[option->target] = new_pile(cards, build(source, target, option->count, cards));
    node->print += node->piles[option->target]->print - target->print, node->moves += option->count;
  }
  return node;
}

static void appraise(Node *node) {
  node->cost = MOVE_COST * node->moves, node->print = node->splits = node->cards_left = 0;
  for (int suit = 0; suit < 4; suit++) node->cost += STAGE_COSTS[node->stages[suit]];
  for (int n = 0; n < PILES; n++) {
    const Pile *pile = node->piles[n];
    node->cost += pile->cost, node->print += pile->print, node->cards_left += pile->length;
  }
}

// This is only for a board with no shift left.
static int is_deadlocked(const Node *node) {
  uint64_t loose = 0, shown = 0, before;
  int lengths[PILES], left = node->cards_left;
  for (int suit = 0; suit < 4; suit++) loose |= WANTED[node->stages[suit]] << RANKS * suit;
  for (int n = 0; n < PILES; n++) lengths[n] = node->piles[n]->length;
  do {
    before = loose;
    for (int n = 0; n < PILES; n++) {
      for (; lengths[n]; lengths[n]--, left--) {
        int card = node->piles[n]->cards[lengths[n] - 1];
        shown |= 1ULL << card, loose |= NEIGHBOUR_SETS[card];
        if (!(loose >> card & 1)) break;
      }
    }
    for (int suit = 0; suit < 4; suit++) {
      uint64_t gap = GAPS[node->stages[suit]] << RANKS * suit;
      if (gap && (shown & gap) == gap) loose |= 0x1FFFULL << RANKS * suit;
    }
  } while (loose != before);
  return left > 0;
}

// Returns the node after a shift, or none if the shift is illegal or is seen to lose.
static Node *shifted(const Node *before) {
  Node *node = &nodes[node_count++];
  *node = *before;
  node->parent = before, node->source = node->target = HOME, node->count = 1;
  int can_shift = 0;
  for (int n = 0; n < PILES; n++) {
    uint8_t cards[CARDS];
    const Pile *pile = before->piles[n];
    for (int height = 0; height < pile->length; height++) {
      cards[height] = pile->cards[height + 1 < pile->length ? height + 1 : 0];
    }
    node->piles[n] = new_pile(cards, pile->length), can_shift |= pile->length > 1;
  }
  appraise(node);
  return can_shift && (shifts || !is_deadlocked(node)) ? node : NULL;
}

// Adds a node to a list of the cheapest `most`, after its equals, and returns the list's length.
static int keep(const Node *node, const Node **list, int length, int most) {
  int place = length;
  for (; place && list[place - 1]->cost > node->cost; place--) list[place] = list[place - 1];
  list[place] = node;
  return length < most ? length + 1 : most;
}

// Fills `level` from the best options that lead to boards not yet seen, and returns its length.
static int choose(const Node **level, int width, uint64_t *seen, int *seen_count) {
  int length = 0;
  for (int left = option_count; left && length < width; left--) {
    Option *best = options;
    for (int n = 1; n < option_count; n++) best = options[n].rank < best->rank ? &options[n] : best;
    best->rank = INT32_MAX;
    const Node *node = follow(best);
    int n = *seen_count;
    while (n && seen[n - 1] != node->print) n--;
    if (!n) seen[(*seen_count)++] = node->print, level[length++] = node;
  }
  return length;
}

// A board is its shifts, its stages, and its piles with BETWEEN after each.
static const Node *unpack(const uint8_t *board) {
  pile_count = 0, node_count = 1, shifts = *board++;
  nodes[0] = (Node){0};
  memcpy(nodes[0].stages, board, 4), board += 4;
  for (int n = 0; n < PILES; n++) {
    int length = 0;
    while (board[length] != BETWEEN) length++;
    nodes[0].piles[n] = new_pile(board, length), board += length + 1;
  }
  appraise(nodes);
  return nodes;
}

// Fills `stops`, and returns the node of a win, or else the one with the fewest cards.
static const Node *sweep(const uint8_t *board, const uint8_t *whims, int width, int whim) {
  static uint64_t seen[MAX_NODES];
  const Node *level[MAX_WIDTH + 1], *best[SHIFTED_PER_WIDTH * MAX_WIDTH + 1];
  const Node *furthest = level[0] = unpack(board);
  int length = 1;
  stop_count = 0;
  while (length) {
    int best_count = 0, seen_count = 0;
    for (int n = 0; n < length; n++) seen[seen_count++] = level[n]->print;
    while (length) {
      option_count = 0;
      for (int n = 0; n < length; n++) {
        if (!level[n]->cards_left) {
          stops[stop_count].cost = stops[stop_count].cards_left = 0, stop_count++;
          return level[n];
        }
        add_options(level[n]);
        best_count = keep(level[n], best, best_count, SHIFTED_PER_WIDTH * width);
      }
      for (Option *option = options; option < options + option_count; option++) {
        option->rank += whim * whims[option->node->piles[option->source]->whim];
      }
      length = choose(level, width, seen, &seen_count);
    }
    for (int n = 0; n < best_count && n < width; n++) {
      if (best[n]->cards_left < furthest->cards_left) furthest = best[n];
    }
    stops[stop_count].cost = best[0]->cost - MOVE_COST * best[0]->moves;
    stops[stop_count++].cards_left = best[0]->cards_left;
    if (!shifts--) break;
    for (int n = 0; n < best_count; n++) {
      const Node *node = shifted(best[n]);
      if (node) length = keep(node, level, length, width);
    }
  }
  return furthest;
}

static int write_path(const Node *node, uint8_t *path) {
  int length = node->parent ? write_path(node->parent, path) : 0;
  for (int n = 0; n < node->count; n++) path[length++] = node->source, path[length++] = node->target;
  return length;
}

// Plays one game, writes its path, and returns the path's length in bytes.
int play(const uint8_t *board, const uint8_t *whims, int width, int whim, uint8_t *path) {
  return write_path(sweep(board, whims, width, whim), path);
}

// Plays one game of the careful player, writes its stops, and returns how many there are.
int outline(const uint8_t *board, const uint8_t *whims, int *written) {
  sweep(board, whims, WIDTH, 1);
  memcpy(written, stops, sizeof stops);
  return stop_count;
}
