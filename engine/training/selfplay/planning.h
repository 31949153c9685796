// The search of fair/planning.py, which also keeps what it learnt about each board on the way.

#include <string.h>

enum { MOST_BOARDS = 2 * MOST_OPTIONS, MOST_LINKS = MOST_BOARDS * MOST_OPTIONS };

static const float WON = 30, STEP_COST = 0.01f, LEAD = 0.3f;

typedef struct {
  Node node;
  float score, merit;
  int parent, steps, first_link, last_link;
  bool is_finished, is_searched, is_backed_up;
} Visit;

typedef struct {
  int size, links[MOST_LINKS];
  Cards hashes[MOST_BOARDS];
  Visit at[MOST_BOARDS];
} Tree;

static float judge(const Knowledge *known, Node node) {
  if (is_decided(known, node)) return WON;
  Features found;
  features(known, node, &found);
  return score(&found, &(Units){0});
}

// Returns the place of a node in the tree. A new one is added below `parent`.
static int visit(Tree *tree, const Knowledge *known, Node node, int parent) {
  Cards hash = node.home + 3 * node.loose + 61 * node.undealt + 251 * node.menu;
  for (int n = 0; n < tree->size; n++)
    if (tree->hashes[n] == hash && !memcmp(&tree->at[n].node, &node, sizeof node)) return n;
  Visit new = {.node = node, .score = WON, .parent = parent};
  if (parent >= 0) {
    new.score = judge(known, node);
    new.steps = tree->at[parent].steps + 1;
  }
  new.merit = new.score - STEP_COST * new.steps;
  new.is_finished = is_decided(known, node) || waiting(known, node);
  tree->hashes[tree->size] = hash;
  tree->at[tree->size] = new;
  return tree->size++;
}

static int best_of(const Tree *tree, bool is_finished) {
  int best = -1;
  float most = -INFINITY;
  for (int n = 0; n < tree->size; n++) {
    const Visit *each = &tree->at[n];
    if (each->is_finished == is_finished && !each->is_searched && each->merit > most)
      best = n, most = each->merit;
  }
  return best;
}

// Returns the place where the best plan ends, or -1 if the game is lost.
static int plan(Tree *tree, const Knowledge *known, int boards, float margin) {
  int links = tree->size = 0;
  visit(tree, known, known->start, -1);
  for (;;) {
    int best = best_of(tree, true), next = best_of(tree, false);
    if (next < 0) return best;
    Visit *open = &tree->at[next];
    float lead = best < 0 ? INFINITY : open->merit - tree->at[best].merit;
    if (lead < -margin) return best;
    if (tree->size > boards) return lead > LEAD ? next : best;
    Nodes found;
    options(known, open->node, &found);
    open->is_searched = true;
    open->first_link = links;
    for (int n = 0; n < found.size; n++)
      tree->links[links++] = visit(tree, known, found.at[n], next);
    open->last_link = links;
  }
}

// Replaces the score of a searched board by the best that can be reached from it.
static float back_up(Tree *tree, int place) {
  Visit *here = &tree->at[place];
  if (here->is_searched && !here->is_backed_up) {
    here->is_backed_up = true;
    here->score = -WON;
    for (int n = here->first_link; n < here->last_link; n++)
      here->score = fmaxf(here->score, back_up(tree, tree->links[n]));
  }
  return here->score;
}
