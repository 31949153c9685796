// The search of games/spider/fair/planning.py, in floating point.

enum { MOST_BOARDS = 4000, PERSISTENCE = 4, KINDS = 10 * 2 * 5 * 3 * 4, SLOTS = 1 << 15 };

static const float WON = 20, MARGIN = 1.2f, MOVE = 0.005f, PUTTING_OFF = 0.15f, BETTER = 0.02f;
static const float GAIN = 0.0004f, DEPTH = 0.03f, PROMISE = 0.3f;

typedef struct {
  Board board;
  int parent, depth, kind, source, target;
  int first;  // The first board on the way here that made progress, or -1.
  float score, peak;
  bool is_end, is_deal;
} Node;

typedef struct {
  Change change;
  uint64_t key;
  int parent, kind;
} Offer;

typedef struct {
  float priority;
  int offer;
} Entry;

static float promise[KINDS];  // The logarithm of how often a kind of move is in the best plan.
static float tidiness;        // What a unit of the blind search's cost takes off a score.
static Node tree[2 * MOST_BOARDS];
static Offer offers[MOST_BOARDS * MOST_CHANGES];
static Entry heap[MOST_BOARDS * MOST_CHANGES];
static int nodes, offered, waiting;
static uint32_t seen[SLOTS], searches;

static void push(Entry entry) {
  int n = waiting++;
  for (; n && heap[(n - 1) / 2].priority < entry.priority; n = (n - 1) / 2)
    heap[n] = heap[(n - 1) / 2];
  heap[n] = entry;
}

static const Offer *pop(void) {
  Entry top = heap[0], last = heap[--waiting];
  int n = 0;
  for (int child; (child = 2 * n + 1) < waiting; n = child) {
    child += child + 1 < waiting && heap[child + 1].priority > heap[child].priority;
    if (heap[child].priority <= last.priority) break;
    heap[n] = heap[child];
  }
  heap[n] = last;
  return &offers[top.offer];
}

// A board may push another out of its slot, which only costs a second look.
static bool is_new(uint64_t key) {
  uint32_t *slot = &seen[key >> 12 & (SLOTS - 1)], mark = (key >> 32) + searches;
  return *slot != mark && (*slot = mark, true);
}

static int cost_of(const Board *board) {
  int cost = 0;
  for (int place = 0; place < COLUMNS; place++) cost += board->at[place]->cost;
  return cost;
}

static bool has_blank(const Board *board) {
  for (int place = 0; place < COLUMNS; place++)
    if (is_blank(board->at[place])) return true;
  return false;
}

// Returns what `score` would for the board's features, from the sums that its columns carry.
static float judge(const Knowledge *known, const Board *board, bool is_deal) {
  Features found;
  table_features(known, board, is_deal, &found);
  Lane first[LANES] = {0}, second[4] = {network.biases};
  for (int place = 0; place < COLUMNS; place++)
    for (int k = 0; k < LANES; k++) first[k] += surveyed(board->at[place])->whole[k];
  add_rows(first, first, found.at, found.at + found.size);
  for (int k = 0; k < LANES; k++) first[k] = WHERE_POSITIVE(first[k], first[k]);
  for (int i = 0; i < FIRST; i += 4)
    for (int j = 0; j < 4; j++) second[j] += UNIT(first, i + j) * network.second[i + j];
  Lane units = second[0] + second[1] + second[2] + second[3];
  units = WHERE_POSITIVE(units, units);
  return network.bias + dot(&units, &network.output);
}

static void offer_moves(int at, uint64_t key, float worth, bool is_stale) {
  const Node *node = &tree[at];
  const Board *board = &node->board;
  int seats = 0, wants = 0;
  Cards mates = 0;
  for (int place = 0; place < COLUMNS; place++) {
    Run run = board->at[place]->run;
    seats |= 1 << run.low, wants |= 2 << run.high, mates |= (Cards)2 << (16 * run.suit + run.high);
  }
  Change found[MOST_CHANGES];
  for (int n = 0, count = changes(board, found); n < count; n++) {
    Change change = found[n];
    const Column *from = board->at[change.source], *to = board->at[change.target];
    uint64_t after = key - from->key - to->key + change.rest->key + change.grown->key;
    if (!is_new(after)) continue;
    Run rest = change.rest->run;
#define ROLE(place) ((place) == node->source ? 0 : (place) == node->target ? 1 : 2)
    int link = at ? 3 * ROLE(change.source) + ROLE(change.target) : 9;
    int leaves = change.rest != from->below       ? 4
                 : !rest.high                     ? change.rest != EMPTY
                 : rest.low == from->run.high + 1 ? 2
                                                  : 3;
    int lands = to == EMPTY ? 0 : to->run.suit == from->run.suit ? 1 : 2;
    Cards takers = leaves == 2 ? mates >> 16 * rest.suit : (Cards)wants;
    int opens = leaves < 2 ? 0 : (seats >> rest.high & 2) | (takers >> rest.low & 1);
    int kind = (((link * 2 + is_stale) * 5 + leaves) * 3 + lands) * 4 + opens;
    float lure = PROMISE * promise[kind] + GAIN * gain(board, change) + DEPTH * node->depth;
    offers[offered] = (Offer){change, after, at, kind};
    push((Entry){worth + lure, offered++});
  }
}

// Fills the tree, and returns where the best plan ends, or -1 if none was found.
static int plan(const Knowledge *known, const Board *start, int boards) {
  int best = -1, size = size_of(start), cost = cost_of(start);
  float most = -INFINITY;
  uint64_t key = 0;
  for (int place = 0; place < COLUMNS; place++) key += start->at[place]->key;
  nodes = offered = waiting = 0, searches++;
  is_new(key);
  tree[0] = (Node){*start, .first = -1, .peak = -INFINITY};
#define WORTH(n) ((n)->score - MOVE * (n)->depth - tidiness * (cost_of(&(n)->board) - cost))
  for (int count = 1;; count++) {
    int at = nodes++;
    Node *node = &tree[at];
    int left = size_of(&node->board);
    node->score = left || known->deals ? judge(known, &node->board, false) : WON;
    float worth = WORTH(node);
    bool is_stale = worth <= node->peak + BETTER;
    if (!is_stale) node->peak = worth;
    node->is_end = left < size || has_blank(&node->board);
    if (node->is_end && node->first < 0) node->first = at;
    if (node->is_end && worth > most) most = worth, best = at;
    if (node->score == WON) return at;
    if (known->deals && !node->is_end && worth > most) {
      Node *deal = &tree[nodes];
      *deal = (Node){node->board, at, .first = nodes, .is_end = true, .is_deal = true};
      deal->depth = node->depth + fill(&deal->board) + 1;
      if (!has_blank(&deal->board)) {
        deal->score = judge(known, &deal->board, true);
        if (WORTH(deal) - PUTTING_OFF > most) most = WORTH(deal) - PUTTING_OFF, best = nodes;
        nodes++;
      }
    }
    if (worth > most - MARGIN) offer_moves(at, key, worth, is_stale);
    if (!waiting || count >= (best < 0 ? PERSISTENCE * boards : boards)) return best;
    const Offer *offer = pop();
    const Node *parent = &tree[offer->parent];
    tree[nodes] = (Node){parent->board, offer->parent, parent->depth + 1, offer->kind,
                         offer->change.source, offer->change.target, parent->first,
                         .peak = parent->peak};
    make(&tree[nodes].board, offer->change);
    key = offer->key;
  }
}
