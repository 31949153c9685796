// Klondike as a player knows it. This repeats fair/knowledge.py, and the solver's cardsets.py and
// moves.py, which explain the terms. klondike_network.py checks that the two agree.

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Cards;

enum { RANK = 4, WIDTH = 56, COLUMNS = 7, STOCK = 24, MOST_OPTIONS = 256 };

#define BIT(card) ((Cards)1 << (card))
#define BASES ((Cards)15)
#define EVERYTHING (BIT(WIDTH) - 1)
#define KINGS (BASES << (WIDTH - RANK))
#define CLUBS (EVERYTHING / BASES)
#define BLACK (CLUBS * 3)
#define FIRST_SIBLINGS (CLUBS * 5)

#define count __builtin_popcountll
#define lowest __builtin_ctzll
#define has(cards, card) ((int)((cards) >> (card) & 1))
#define EACH(card, cards) \
  for (Cards left = (cards), card; left && (card = lowest(left), true); left &= left - 1)

typedef struct {
  Cards home, loose, roots, undealt, menu;
} Node;

typedef struct {
  Node start;
  Cards unseen;
  Cards covering;  // The roots that turn a card up when they leave.
  Cards reserve;   // The undealt cards, in draw one.
  int ordered;     // How many cards `stock` lists, in draw three.
  uint8_t stock[STOCK], depths[WIDTH];
} Knowledge;

typedef struct {
  int size;
  Node at[MOST_OPTIONS];
} Nodes;

// A long chain of siblings can be built in more ways than fit. That is too rare to matter here.
static void add(Nodes *nodes, Node node) {
  if (nodes->size < MOST_OPTIONS) nodes->at[nodes->size++] = node;
}

static int highest(Cards cards) { return 63 - __builtin_clzll(cards); }
static int child(int card) { return (card ^ 2) - RANK; }
static Cards with_siblings(Cards cards) { return ((cards | cards >> 1) & FIRST_SIBLINGS) * 3; }
static Cards recoloured(Cards cards) { return (cards & BLACK) << 2 | (cards >> 2 & BLACK); }
static Cards children(Cards cards) { return recoloured(with_siblings(cards)) >> RANK; }
static Cards due(Cards home) { return home << RANK & ~home & EVERYTHING; }

static Cards per_pair(Cards cards) {
  return (cards & FIRST_SIBLINGS) + (cards >> 1 & FIRST_SIBLINGS);
}

static Cards safe(Cards home) {
  Cards siblings = (home & FIRST_SIBLINGS) << 1 | (home >> 1 & FIRST_SIBLINGS);
  Cards other_colour_ready = recoloured(home & siblings) << 2 * RANK | (BIT(2 * RANK) - 1);
  return due(home) & other_colour_ready & (siblings << 3 * RANK | (BIT(3 * RANK) - 1));
}

static Cards waiting(const Knowledge *known, Node node) { return known->covering & ~node.roots; }

static int empty_columns(const Knowledge *known, Node node) {
  return COLUMNS - count(node.roots | known->covering) - count(node.loose & KINGS);
}

static Cards landing(const Knowledge *known, Node node) {
  Cards offered = per_pair(recoloured(node.loose | node.roots) >> RANK);
  Cards seated = with_siblings(offered - per_pair(node.loose & ~KINGS));
  return empty_columns(known, node) ? seated | KINGS : seated;
}

static Cards uncovered(const Knowledge *known, Node node) {
  return recoloured(landing(known, node)) << RANK;
}

static bool is_decided(const Knowledge *known, Node node) {
  if (known->ordered) return !known->unseen && count(node.undealt) <= 1;
  return count(known->unseen) <= (waiting(known, node) != 0);
}

static Node moved(Node node, int card, bool home) {
  Cards bit = BIT(card);
  node.home = home ? node.home | bit : node.home & ~bit;
  node.loose = home ? node.loose & ~bit : node.loose | bit;
  node.roots &= ~bit;
  node.undealt &= ~bit;
  return node;
}

static Node settled(const Knowledge *known, Node node) {
  for (;;) {
    Cards forced = safe(node.home) & known->reserve & node.undealt;
    if (!forced) forced = due(node.home) & node.loose & uncovered(known, node);
    if (!forced) return node;
    node = moved(node, highest(forced), true);
  }
}

// Returns what drawing can reach once the card `played` (0 for none) has left the waste.
static Cards menu_after(const Knowledge *known, Cards undealt, int played) {
  Cards menu = 0, stock[STOCK];
  int size = 0, turned = 0;
  for (int place = 0; place < known->ordered; place++) {
    int card = known->stock[place];
    if (card == played) turned = size;
    else if (has(undealt, card)) stock[size++] = BIT(card);
  }
  for (int n = turned; n && n <= size; n += 3) menu |= stock[n - 1];
  for (int n = 3; n <= size; n += 3) menu |= stock[n - 1];
  return size ? menu | stock[size - 1] : 0;
}

static void take_down(const Knowledge *known, Node node, int card, Nodes *found);

// Adds every least way to make a seat for a card.
static void make_seat(const Knowledge *known, Node node, int card, Nodes *found) {
  if (has(landing(known, node), card)) {
    add(found, node);
    return;
  }
  if (has(KINGS, card)) return;
  EACH(parent, with_siblings(BIT((card ^ 2) + RANK))) {
    if (has(node.home, parent)) {
      Cards below = node.home & ~(CLUBS << parent);
      if (!has(safe(below), parent)) take_down(known, node, parent, found);
    } else if (has(known->reserve & node.undealt, parent)) {
      int n = found->size;
      make_seat(known, node, parent, found);
      for (; n < found->size; n++) found->at[n] = moved(found->at[n], parent, false);
    }
  }
}

// Adds every least way to play a card to a column.
static void seat(const Knowledge *known, Node node, int card, Nodes *found) {
  int n = found->size;
  make_seat(known, node, card, found);
  for (; n < found->size; n++) found->at[n] = moved(found->at[n], card, false);
}

static void take_down(const Knowledge *known, Node node, int card, Nodes *found) {
  Nodes exposed;
  exposed.size = 0;
  if (has(node.home, card + RANK)) take_down(known, node, card + RANK, &exposed);
  else add(&exposed, node);
  for (int n = 0; n < exposed.size; n++) seat(known, exposed.at[n], card, found);
}

static Node drawn(const Knowledge *known, Node node, int card) {
  node.menu = menu_after(known, node.undealt, card);
  return node;
}

static void add_moves_home(const Knowledge *known, Node node, Nodes *found) {
  Cards face_up = node.roots | node.loose, reserve = node.undealt & known->reserve;
  EACH(card, due(node.home)) {
    Node after = node;
    for (; has(reserve, card); card += RANK) after = moved(after, card, true);
    int n = found->size;
    if (has(face_up, card)) make_seat(known, after, child(card), found);
    else if (has(node.menu, card)) add(found, drawn(known, after, card));
    for (; n < found->size; n++) found->at[n] = moved(found->at[n], card, true);
  }
}

static void add_moves_across(const Knowledge *known, Node node, Nodes *found) {
  Cards may_land = landing(known, node) | children(node.home | (node.undealt & known->reserve));
  Cards movers = node.roots;
  if (count(KINGS & (movers | node.undealt | node.home)) <= empty_columns(known, node))
    movers &= known->covering;
  EACH(card, movers & may_land) seat(known, node, card, found);
  EACH(card, node.menu & may_land) seat(known, drawn(known, node, card), card, found);
}

static void options(const Knowledge *known, Node node, Nodes *found) {
  Cards forced = safe(node.home) & node.roots & uncovered(known, node);
  found->size = 0;
  if (forced) {
    add(found, moved(node, highest(forced), true));
  } else {
    add_moves_home(known, node, found);
    add_moves_across(known, node, found);
  }
  for (int n = 0; n < found->size; n++) found->at[n] = settled(known, found->at[n]);
}

// Lays a card face up on `depth` hidden ones.
static void show(Knowledge *known, int card, int depth) {
  known->unseen &= ~BIT(card);
  known->depths[card] = depth;
  if (depth) known->covering |= BIT(card);
  if (!depth && has(KINGS, card)) known->start.loose |= BIT(card);
  else known->start.roots |= BIT(card);
}

static void turn_up(Knowledge *known, int card) {
  Cards gone = waiting(known, known->start);
  known->covering ^= gone;
  show(known, card, known->depths[lowest(gone)] - 1);
  known->start = settled(known, known->start);
}

// The cards are the seven face-up ones from the left, and then the stock in the order of drawing.
static Knowledge dealt(const uint8_t *cards, int draw) {
  Knowledge known = {.start.home = BASES, .unseen = EVERYTHING ^ BASES};
  for (int column = 0; column < COLUMNS; column++) show(&known, cards[column], column);
  for (int place = 0; place < STOCK; place++)
    known.start.undealt |= BIT(known.stock[place] = cards[COLUMNS + place]);
  known.unseen ^= known.start.undealt;
  if (draw == 1) known.reserve = known.start.undealt;
  else known.ordered = STOCK;
  known.start = settled(&known, drawn(&known, known.start, 0));
  return known;
}
