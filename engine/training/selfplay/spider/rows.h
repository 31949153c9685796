// The tables of features. games/spider/fair/features.py explains each.

enum { ON_FLOOR, ON_HIDDEN, ON_PARENT, ON_HIGHER, ON_LOWER, FOOTINGS };

typedef struct {
  char stage[3][DEALS + 1][2], spaces[DEALS + 1][5], cleared[DEALS + 1][9], hidden[DEALS + 1][12];
  char joins[8], footing[FOOTINGS][KING], span[KING * (KING + 1) / 2], cover[4][3][2];
  char depth[6][6][2], top[KING][3], blank[6], dig[3][4][4], lift[3][4][3][2];
  char near[3][3][3][3], supply[3][7], demand[3][7], balance[5][5];
  char in_sight[2][KING + 1], on_top[KING + 1], in_reach[KING + 1];
} Rows;

enum { ROWS = sizeof(Rows) };

typedef struct {
  uint16_t size, at[319];
} Features;

// What stays the same until a card is seen.
typedef struct {
  int suits, deals;
  uint8_t unseen[KING + 1];  // How many cards of each rank.
} Knowledge;

