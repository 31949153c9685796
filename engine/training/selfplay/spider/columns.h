// The boards and moves of games/spider/solver, with the unseen cards left blank.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum { ACE = 1, KING = 13, COLUMNS = 10, DEALS = 5, SUITS = 4, MOST_CHANGES = 160 };

#define EVERY_SUIT 0x0001000100010001
#define MIN(a, b) ((a) < (b) ? (a) : (b))

typedef uint64_t Cards;  // A bit for each card, and sixteen bits to a suit.

typedef struct {
  int floor, king_on_floor, off_suit, on_higher, on_lower, on_hidden;
  int stranded_king, over_landing, over_join, card, length, move;
} Weights;

typedef struct {
  uint8_t suit, high, low;  // A blank has ranks of 0.
} Run;

typedef struct Column {
  const struct Column *below;
  Cards cards;
  uint64_t key;
  int cost;
  Run run;
  uint8_t size;
  const struct Survey *survey;  // Made when it is first needed.
} Column;

typedef struct {
  const Column *at[COLUMNS];
} Board;

typedef struct {
  const Column *rest, *grown;
  int source, target;
} Change;

static const Column EMPTY[1];
static const Weights *weights;
static Column *spare;  // Where the next column is made.

static Cards cards_of(Run run) {
  return (Cards)((2 << run.high) - (1 << run.low)) << 16 * run.suit;
}

static bool is_blank(const Column *column) { return column != EMPTY && !column->run.high; }

static int price(const Column *below, Run run) {
  int joins = run.high - run.low;
  int cost = weights->card * (joins + 1) - weights->length * joins * joins;
  if (below == EMPTY) return cost + (run.high == KING ? weights->king_on_floor : weights->floor);
  if (below->run.low == run.high + 1) return cost + weights->off_suit;
  cost += below->run.low > run.high ? weights->on_higher : weights->on_lower;
  Cards landings = below->cards >> (run.high + 1) & EVERY_SUIT;
  if (run.high == KING)
    cost += weights->stranded_king;
  else if (run.high && landings)
    cost += weights->over_landing + weights->over_join * (landings >> 16 * run.suit & 1);
  return cost + (is_blank(below) ? weights->on_hidden : 0);
}

static const Column *laid(const Column *below, Run run) {
  int code = run.suit << 8 | run.high << 4 | run.low;
  uint64_t mixed = (below->key + code + 1) * 0x1E3779B97F4A7C15;
  *spare = (Column){below, below->cards | cards_of(run), mixed ^ mixed >> 29,
                    below->cost + price(below, run), run, below->size + run.high - run.low + 1};
  return spare++;
}

// Returns the column with a run on top. It joins the top run if it can, and a full run leaves.
static const Column *put(const Column *column, Run run) {
  if (column->run.low != run.high + 1 || column->run.suit != run.suit) return laid(column, run);
  if (column->run.high == KING && run.low == ACE) return column->below;
  return laid(column->below, (Run){run.suit, column->run.high, run.low});
}

static const Column *copied(const Column *column) {
  return column == EMPTY ? EMPTY : laid(copied(column->below), column->run);
}

// Returns the move of a column's cards from this rank down.
static Change moving(const Board *board, int source, int rank, int target) {
  const Column *from = board->at[source];
  Run run = from->run;
  const Column *rest =
      rank == run.high ? from->below : laid(from->below, (Run){run.suit, run.high, rank + 1});
  return (Change){rest, put(board->at[target], (Run){run.suit, rank, run.low}), source, target};
}

static int first_space(const Board *board) {
  for (int place = 0; place < COLUMNS; place++)
    if (board->at[place] == EMPTY) return place;
  return -1;
}

static int size_of(const Board *board) {
  int size = 0;
  for (int place = 0; place < COLUMNS; place++) size += board->at[place]->size;
  return size;
}

static int gain(const Board *board, Change change) {
  return board->at[change.source]->cost + board->at[change.target]->cost - change.rest->cost -
         change.grown->cost;
}

static void make(Board *board, Change change) {
  board->at[change.source] = change.rest;
  board->at[change.target] = change.grown;
}

// Lists the moves to try. Whole runs go anywhere, but one is split only to make a longer.
static int changes(const Board *board, Change *found) {
  int takers[KING + 2] = {0}, space = first_space(board), count = 0;
  for (int place = 0; place < COLUMNS; place++) takers[board->at[place]->run.low] |= 1 << place;
  for (int source = 0; source < COLUMNS; source++) {
    Run run = board->at[source]->run;
    if (!run.high) continue;
    for (int rank = run.low; rank <= run.high; rank++)
      for (int left = takers[rank + 1]; left; left &= left - 1) {
        int target = __builtin_ctz(left);
        Run top = board->at[target]->run;
        if (rank == run.high || (top.high > run.high && top.suit == run.suit))
          found[count++] = moving(board, source, rank, target);
      }
    if (space >= 0 && board->at[source]->below != EMPTY)
      found[count++] = moving(board, source, run.high, space);
  }
  return count;
}

// Makes the cheapest move into each empty column, and returns how many moves that took.
static int fill(Board *board) {
  int moves = 0;
  for (int space; (space = first_space(board)) >= 0 && size_of(board) >= COLUMNS; moves++) {
    Change best = {0};
    for (int source = 0; source < COLUMNS; source++) {
      const Column *from = board->at[source];
      bool is_whole = from->below != EMPTY;
      if (!from->run.high || (!is_whole && from->size == 1)) continue;
      Change change = moving(board, source, is_whole ? from->run.high : from->run.low, space);
      if (!best.rest || gain(board, change) > gain(board, best)) best = change;
    }
    if (!best.rest) break;
    make(board, best);
  }
  return moves;
}
