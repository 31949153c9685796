// The features of a board. This repeats fair/survey.py and fair/features.py, which explain them.

#include <stddef.h>

enum { HOME, LOOSE, BOTTOM, ROOT, HIDDEN, IN_REACH, NEAR, FAR };
enum { AT_ONCE, BY_CHAIN, BY_EMPTYING, NO_COLUMN, BY_LUCK };
enum { PAIRS = WIDTH / 2, NO_PAIR = 36, MOST_FEATURES = 320 };

// The dimensions, each as the number of values that it takes.
enum {
  DEPTHS = 7, HIDDEN_COUNTS = 22, UNDEALT_COUNTS = 25, EMPTY_COUNTS = 8, BOTTOM_COUNTS = 4,
  ROOT_KINGS = 3, HIDDEN_KINGS = 5, UNDEALT_KINGS = 3,
  RANKS = 13, PLACES = 7, FACE_UP_PLACES = 3, PAIR_PLACES = 36, PARENT_PLACES = 37,
  SIBLING_PLACES = 5, HAS_SEAT = 2, HAS_SEAT_SOON = 2, PROSPECTS = 8, CHILD_PROSPECTS = 3,
  EASES = 5, CAN_MOVE_SOON = 2, DELAYS = 5,
  DISTANCES = 4, ROOT_DISTANCES = 6, STOCK_DISTANCES = 3, HIDDEN_BEFORE = 4, FEW_HIDDEN_BEFORE = 3,
  BLOCKED_BEFORE = 3,
  IS_FREE = 2, CHILD_NEEDS = 5, SIBLING_HELP = 5, HIDDEN_FOLLOWERS = 4,
  STOCK_PLACES = 24, GROUPS = 3, SLOTS = 3, SHIFTS = 3, IS_ON_MENU = 2, REACHES = 3, WANTS = 3,
};

// A feature is the place of a byte in here, which is the number of its row in the embedding.
typedef struct {
  char hidden[DEPTHS][HIDDEN_COUNTS];
  char undealt[UNDEALT_COUNTS][EMPTY_COUNTS];
  char kings[EMPTY_COUNTS][ROOT_KINGS][HIDDEN_KINGS][UNDEALT_KINGS][BOTTOM_COUNTS];
  char pair_by_parents[PAIR_PLACES][PARENT_PLACES][HAS_SEAT];
  char pair_by_rank[PAIR_PLACES][RANKS][HAS_SEAT_SOON];
  char pair_by_suits[PAIR_PLACES][PROSPECTS][FEW_HIDDEN_BEFORE][FEW_HIDDEN_BEFORE];
  char card_by_rank[PLACES][RANKS][HAS_SEAT][HIDDEN_BEFORE];
  char card_in_suit[PLACES][DISTANCES][HIDDEN_BEFORE][BLOCKED_BEFORE][HAS_SEAT_SOON];
  char card_by_child[FACE_UP_PLACES][DELAYS][IS_FREE][CHILD_NEEDS][SIBLING_HELP];
  char root_by_rank[DEPTHS][RANKS][CAN_MOVE_SOON];
  char root_by_parents[DEPTHS][PARENT_PLACES][HAS_SEAT];
  char root_in_suit[DEPTHS][ROOT_DISTANCES][HIDDEN_BEFORE];
  char root_by_sibling[DEPTHS][EASES][SIBLING_PLACES][HIDDEN_FOLLOWERS];
  char root_by_prospect[DEPTHS][PROSPECTS][HIDDEN_BEFORE][CHILD_PROSPECTS];
  char stock_by_place[STOCK_PLACES][EASES][WANTS][IS_ON_MENU];
  char stock_by_next[SLOTS][SHIFTS][EASES][EASES][EASES];
  char stock_by_use[SLOTS][REACHES][EASES][WANTS][STOCK_DISTANCES][GROUPS];
} Rows;

enum { ROWS = sizeof(Rows) };

typedef struct {
  int size;
  uint16_t at[MOST_FEATURES];
} Features;

#define ADD(entry) (found->at[found->size++] = offsetof(Rows, entry))

typedef struct {
  Node node;
  Cards hidden, ready, lands, soon, later, hopeful, spare, blocking;
  int empty, stock_size;
  uint8_t stock[STOCK + 1], places[WIDTH], pairs[PAIRS + 2], prospects[PAIRS];
  uint8_t distance[WIDTH], unseen[WIDTH], blocked[WIDTH], delay[WIDTH];
} Survey;

static int least(int a, int b) { return a < b ? a : b; }
static int above(int pair) { return (pair ^ 1) + 2; }
static Cards parents(Cards cards) { return children(cards) << 2 * RANK; }

static int ease(const Survey *s, int card) {
  int level = 4 - has(s->hopeful, card);
  level = has(s->later, card) ? 2 : level;
  level = has(s->lands, card) ? 1 : level;
  return has(s->ready, card) ? 0 : level;
}

// Returns the undealt cards that are in reach or near.
static Cards survey_stock(Survey *s, const Knowledge *known) {
  for (int n = 0; n < known->ordered; n++) {
    s->stock[s->stock_size] = known->stock[n];
    s->stock_size += has(s->node.undealt, known->stock[n]);
  }
  Cards at_hand = s->spare & s->node.undealt, playable = (s->lands | s->ready) & s->node.menu;
  for (int n = 0, shifts = 0; n < s->stock_size; n++) {
    at_hand |= (Cards)(has(playable, s->stock[n + 1]) | (shifts > n % 3)) << s->stock[n];
    shifts += has(playable, s->stock[n]);
  }
  return at_hand;
}

static void survey_places(Survey *s, Cards deep, Cards at_hand) {
  // The three binary digits of each card's place.
  Cards waits = s->node.undealt & ~s->spare;
  Cards ones = s->node.loose | deep | (s->node.undealt & ~(waits & at_hand));
  Cards twos = s->node.roots | waits, fours = s->hidden | s->node.undealt;
  for (int card = 0; card < WIDTH; card++)
    s->places[card] = has(ones, card) + 2 * has(twos, card) + 4 * has(fours, card);
  for (int n = 0; n < PAIRS; n++) {
    int low = least(s->places[2 * n], s->places[2 * n + 1]);
    int high = s->places[2 * n] + s->places[2 * n + 1] - low;
    s->pairs[n] = high * (high + 1) / 2 + low;
  }
  s->pairs[PAIRS] = s->pairs[PAIRS + 1] = NO_PAIR;
}

static void survey_suits(Survey *s) {
  EACH(card, EVERYTHING ^ s->node.home) {
    Cards before = CLUBS << card % RANK & (BIT(card) - 1) & ~s->node.home;
    s->distance[card] = count(before);
    s->unseen[card] = least(count(before & s->hidden), 3);
    s->blocked[card] = least(count(before & s->blocking), 2);
    s->delay[card] = s->unseen[card] ? 1 + s->unseen[card] : s->blocked[card] > 0;
  }
}

static void survey_prospects(Survey *s, Cards bottoms) {
  s->prospects[PAIRS - 1] = s->prospects[PAIRS - 2] =
      s->empty ? AT_ONCE : bottoms ? BY_EMPTYING : NO_COLUMN;
  for (int n = PAIRS - 3; n >= 0; n--) {
    int hidden_parents = count(s->hidden >> 2 * above(n) & 3), theirs = s->prospects[above(n)];
    if (has(s->lands, 2 * n)) s->prospects[n] = AT_ONCE;
    else if (!(s->spare >> 2 * above(n) & 3)) s->prospects[n] = BY_LUCK + hidden_parents;
    else if (theirs <= BY_CHAIN) s->prospects[n] = BY_CHAIN;
    else if (theirs == BY_EMPTYING && !hidden_parents) s->prospects[n] = BY_EMPTYING;
    else s->prospects[n] = BY_LUCK + least(hidden_parents + theirs - least(theirs, BY_LUCK), 3);
  }
}

static Survey survey(const Knowledge *known, Node node) {
  Survey s = {.node = node, .hidden = known->unseen, .ready = due(node.home)};
  s.soon = s.lands = landing(known, node);
  s.empty = empty_columns(known, node);
  s.hopeful = children(s.hidden);
  s.spare = node.home | node.menu | (node.undealt & known->reserve);
  s.blocking = (node.roots & known->covering) | (node.undealt & ~s.spare);
  Cards at_hand = survey_stock(&s, known), soon_home = s.ready;
  for (int step = 0; step < 3; step++) {
    s.soon |= children(s.soon & at_hand);
    soon_home |= (soon_home & (at_hand | node.roots | node.loose)) << RANK;
  }
  s.later = s.soon | soon_home;
  survey_places(&s, node.roots & known->covering, at_hand);
  survey_suits(&s);
  survey_prospects(&s, node.roots & ~known->covering);
  return s;
}

static void add_totals(const Knowledge *known, const Survey *s, Features *found) {
  Node node = s->node;
  Cards gone = waiting(known, node);
  int roots = least(count(KINGS & node.roots), 2), undealt = least(count(KINGS & node.undealt), 2);
  int bottoms = least(count(node.roots & ~known->covering), 3);
  ADD(hidden[gone ? known->depths[lowest(gone)] : 0][count(s->hidden)]);
  ADD(undealt[count(node.undealt)][s->empty]);
  ADD(kings[s->empty][roots][count(KINGS & s->hidden)][undealt][bottoms]);
}

static void add_pairs(const Survey *s, Features *found) {
  EACH(card, with_siblings(EVERYTHING ^ s->node.home) & FIRST_SIBLINGS) {
    int n = card / 2, pair = s->pairs[n], order = s->places[card] - s->places[card + 1];
    int one = least(s->unseen[card], 2), other = least(s->unseen[card + 1], 2);
    bool swap = order ? order < 0 : one < other;
    ADD(pair_by_parents[pair][s->pairs[above(n)]][has(s->lands, card)]);
    ADD(pair_by_rank[pair][card / RANK - 1][has(s->soon, card)]);
    ADD(pair_by_suits[pair][s->prospects[n]][swap ? other : one][swap ? one : other]);
  }
}

static void add_cards(const Survey *s, Features *found) {
  EACH(card, EVERYTHING ^ s->node.home) {
    int place = s->places[card] - 1, unseen = s->unseen[card];
    int distance = least(s->distance[card], 3);
    ADD(card_by_rank[place][card / RANK - 1][has(s->lands, card)][unseen]);
    ADD(card_in_suit[place][distance][unseen][s->blocked[card]][has(s->soon, card)]);
  }
  Cards face_up = s->node.roots | s->node.loose;
  EACH(card, face_up) {
    int first = child(card) & ~1, is_free = has(s->lands, first), need = 4, sibling = card ^ 1;
    if (is_free) need = count((s->hidden | s->node.roots) >> first & 3);
    else EACH(on_it, s->node.loose & (Cards)3 << first) need = least(need, s->delay[on_it]);
    int sibling_help = has(s->spare, sibling) ? 2 + (s->prospects[card / 2] > BY_CHAIN)
                                              : has(face_up, sibling) + 4 * has(s->hidden, sibling);
    ADD(card_by_child[s->places[card] - 1][s->delay[card]][is_free][need][sibling_help]);
  }
}

static void add_roots(const Knowledge *known, const Survey *s, Features *found) {
  static const int SIBLING_PLACE[] = {0, 0, 1, 1, 2, 3, 4, 4};
  EACH(card, s->node.roots) {
    int depth = known->depths[card], easy = ease(s, card);
    int followers = count(s->hidden & (children(BIT(card)) | BIT(card + RANK)));
    int child_prospect = least(s->prospects[child(card) / 2], 2);
    ADD(root_by_rank[depth][card / RANK - 1][easy < 3]);
    ADD(root_by_parents[depth][s->pairs[above(card / 2)]][has(s->lands, card)]);
    ADD(root_in_suit[depth][least(s->distance[card], 5)][s->unseen[card]]);
    ADD(root_by_sibling[depth][easy][SIBLING_PLACE[s->places[card ^ 1]]][followers]);
    ADD(root_by_prospect[depth][s->prospects[card / 2]][s->unseen[card]][child_prospect]);
  }
}

static void add_stock(const Knowledge *known, const Survey *s, Features *found) {
  Cards deep = s->node.roots & known->covering, stranded = ~s->lands & ~KINGS;
  Cards wanted = parents(deep & stranded);
  Cards useful = parents(wanted & s->node.undealt & stranded) | deep >> RANK | deep >> 2 * RANK;
  int eases[STOCK + 2] = {0};
  for (int n = 0; n < s->stock_size; n++) eases[n] = ease(s, s->stock[n]);
  for (int n = 0, shifts = 0; n < s->stock_size; n++) {
    int card = s->stock[n], want = has(wanted, card) ? 2 : has(useful, card);
    int reach = s->places[card] - IN_REACH, distance = least(s->distance[card] / 2, 2);
    ADD(stock_by_place[n][eases[n]][want][has(s->node.menu, card)]);
    ADD(stock_by_next[n % 3][least(shifts, 2)][eases[n]][eases[n + 1]][eases[n + 2]]);
    ADD(stock_by_use[n % 3][reach][eases[n + 1]][want][distance][least(n / 3, 2)]);
    shifts += n % 3 == 2 && eases[n] < 3;
  }
}

static void features(const Knowledge *known, Node node, Features *found) {
  const Survey s = survey(known, node);
  found->size = 0;
  add_totals(known, &s, found);
  add_pairs(&s, found);
  add_cards(&s, found);
  add_roots(known, &s, found);
  add_stock(known, &s, found);
}
