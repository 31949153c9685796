// What the network is told about a board, as in games/spider/fair/features.py.

// Four bits for each of these counts, in a lane for each rank.
enum { SEATS = 0, WANTS = 4, SECOND_SEATS = 8, SECOND_WANTS = 12, ALL_SEATS = 16, ALL_WANTS = 20 };
typedef uint32_t Tally __attribute__((vector_size(16 * sizeof(uint32_t))));

// A column, from the floor up to some run. A stack is a row of runs that are in order of rank.
typedef struct Survey {
  Lane inner[LANES], whole[LANES];  // The sum of its runs' rows, and that with its top's.
  Tally tally;
  Cards top, second, heads, tails;
  uint16_t needs, rows[5];  // The rows of this run, and then those that count while it is on top.
  uint8_t hidden, stacks, runs, head, footing, second_head, second_tail, own, size;
} Survey;

static Survey *spare_survey;

#define ADD(row) (*next++ = offsetof(Rows, row))
#define COUNT __builtin_popcountll
#define FIELD(lane, field, most) MIN((lane) >> (field) & 15, most)

static void add_rows(Lane *sums, const Lane *start, const uint16_t *first, const uint16_t *end) {
  Lane total[LANES];
  for (int k = 0; k < LANES; k++) total[k] = start[k];
  for (; first < end; first++)
    for (int k = 0; k < LANES; k++) total[k] += network.first[*first][k];
  for (int k = 0; k < LANES; k++) sums[k] = total[k];
}

static const Survey *surveyed(const Column *column);

static void add_run(Survey *s, const Column *column) {
  const Column *below = column->below;
  uint16_t *next = s->rows;
  int high = column->run.high, low = column->run.low, suit = column->run.suit;
  int under = below->run.low;
  int footing = below == EMPTY      ? ON_FLOOR
                : !under            ? ON_HIDDEN
                : under == high + 1 ? ON_PARENT
                : under > high      ? ON_HIGHER
                                    : ON_LOWER;
  ADD(footing[footing][high - 1]);
  ADD(span[high * (high - 1) / 2 + low - 1]);
  if (footing > ON_PARENT) {
    Cards landings = below->cards >> (high + 1) & EVERY_SUIT;
    int cover = high == KING ? 3 : !!landings + (landings >> 16 * suit & 1);
    ADD(cover[cover][MIN(s->stacks - 1, 2)][s->hidden > 0]);
  }
  s->own = next - s->rows;
  if (footing != ON_PARENT) {
    s->second_head = s->head, s->second_tail = under, s->second = s->top;
    s->stacks++, s->runs = 0, s->head = high, s->footing = MIN(footing, 2);
    s->top = s->heads = s->tails = 0;
    if (high < KING || footing != ON_FLOOR) s->needs |= 2 << high;
  }
  const Tally RANKS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
#define AT(rank, field) ((Tally)(RANKS == (uint32_t)(rank)) & 1u << (field))
  s->tally = (s->tally & ~0xFFFFu) + AT(low, ALL_SEATS) + AT(low, SEATS) + AT(s->head + 1, WANTS) +
             AT(s->second_tail, SECOND_SEATS) + AT(s->second_head + 1, SECOND_WANTS);
  s->tally += footing == ON_PARENT ? -AT(under, ALL_SEATS) : AT(high + 1, ALL_WANTS);
  s->runs++;
  s->top |= cards_of(column->run);
  s->heads |= (Cards)2 << (16 * suit + high), s->tails |= (Cards)1 << (16 * suit + low);
  ADD(depth[s->hidden][MIN(s->stacks - 1, 5)][s->needs >> (KING + 1)]);
  ADD(top[low - 1][MIN(s->stacks - 1 + !!s->hidden, 2)]);
  s->size = next - s->rows;
}

static const Survey *surveyed(const Column *column) {
  static const Survey NOTHING;
  if (column == EMPTY) return &NOTHING;
  if (column->survey) return column->survey;
  const Survey *below = column->run.high ? surveyed(column->below) : &NOTHING;
  Survey *s = spare_survey++;
  *s = *below;
  if (column->run.high)
    add_run(s, column);
  else
    s->hidden = column->size, s->rows[s->size++] = offsetof(Rows, blank[s->hidden - 1]);
  add_rows(s->inner, s->inner, s->rows, s->rows + s->own);
  add_rows(s->whole, s->inner, s->rows + s->own, s->rows + s->size);
  return ((Column *)column)->survey = s;
}

// Lists the features that rest on more than one column.
static void table_features(const Knowledge *known, const Board *board, bool is_deal,
                           Features *found) {
  Tally tally = {0};
  uint16_t *next = found->at;
  int deals = known->deals, spaces = 0, hidden = 0, seats = 0;
  Cards sight = 0, top = 0, reach = 0, heads = 0, tails = 0;
  ADD(stage[known->suits / 2][deals][is_deal]);
  for (int place = 0; place < COLUMNS; place++) {
    const Column *column = board->at[place];
    const Survey *s = surveyed(column);
    spaces += column == EMPTY, hidden += s->hidden, tally += s->tally;
    seats |= 1 << column->run.low, sight |= column->cards;
    top |= s->top, reach |= s->top | s->second;
    heads |= s->heads, tails |= s->tails;
  }
  for (int place = 0; place < COLUMNS; place++) {
    const Survey *s = surveyed(board->at[place]);
    if (!s->stacks) continue;
    int missing = COUNT(s->needs & ~seats);
    int seat = s->head == KING ? 2 : seats >> (s->head + 1) & 1;
    ADD(dig[MIN(s->hidden, 2)][MIN(s->stacks - 1, 3)][MIN(missing, 3)]);
    ADD(lift[s->footing][MIN(s->runs - 1, 3)][seat][spaces > 0]);
  }
  for (int rank = ACE + 1; rank <= KING; rank++) {
    uint32_t t = tally[rank];
    int near_seats = FIELD(t, SEATS, 2), near_wants = FIELD(t, WANTS, 2);
    ADD(near[near_seats][near_wants][FIELD(t, SECOND_SEATS, 2)][FIELD(t, SECOND_WANTS, 2)]);
    ADD(supply[near_seats][MIN(known->unseen[rank - 1], 6)]);
    ADD(demand[near_wants][MIN(known->unseen[rank], 6)]);
    ADD(balance[FIELD(t, ALL_SEATS, 4)][FIELD(t, ALL_WANTS, 4)]);
  }
  for (int suit = 0; suit < known->suits; suit++) {
    ADD(in_sight[deals > 0][COUNT(sight >> 16 * suit & 0x3FFE)]);
    ADD(on_top[COUNT(top >> 16 * suit & 0x3FFE)]);
    ADD(in_reach[COUNT(reach >> 16 * suit & 0x3FFE)]);
  }
  ADD(joins[MIN(COUNT(heads & tails), 7)]);
  ADD(spaces[deals][MIN(spaces, 4)]);
  ADD(cleared[deals][8 - (size_of(board) + COLUMNS * deals) / KING]);
  ADD(hidden[deals][(hidden + 3) / 4]);
  found->size = next - found->at;
}

static void features(const Knowledge *known, const Board *board, bool is_deal, Features *found) {
  table_features(known, board, is_deal, found);
  for (int place = 0; place < COLUMNS; place++)
    for (const Column *top = board->at[place], *each = top; each != EMPTY; each = each->below) {
      const Survey *s = surveyed(each);
      for (int n = 0; n < (each == top ? s->size : s->own); n++)
        found->at[found->size++] = s->rows[n];
    }
}
