/* States whose options are the same games are the same game, and form a class. The terms of a sum
 * are dealt to two sides. The classes of one side's terms are the digits of a row's number in a
 * grid, and those of the other side the digits of a column's. */

#include "games/pyranim/tables/nb-sum-table.h"

#include "games/pyranim/nb-dyck.h"
#include "games/pyranim/tables/nb-bit-grid.h"
#include "solver/nb-memo.h"

#define NANOSECONDS_PER_STATE 500
#define BYTES_PER_STATE 40
#define NANOSECONDS_PER_LINK 10
#define NODES_PER_REPORT 1024
/* Each term at least doubles the table, so no budget holds more. */
#define MAX_TERMS 48
#define MAX_OPTIONS (2 * NB_MAX_TIERS)

enum
{
  ROWS,
  COLUMNS,
  N_SIDES
};

typedef struct
{
  guint n_terms;
  guint8 tiers[MAX_TERMS];
  guint8 sides[MAX_TERMS];
  double sizes[N_SIDES];
  double links_per_node[N_SIDES];
} Layout;

struct _NbSumTable
{
  NbBudget *budget;

  /* Frames are classified from the smallest up, so that each has the classes up to some number. */
  NbLinks classes;
  NbMemo *by_state;
  NbMemo *by_options; /* Under a hash of the options, or under the next free key after it. */
  guint classified_tiers;
  guint32 n_classes[NB_MAX_TIERS + 1];

  Layout layout;
  NbLinks sides[N_SIDES];
  NbBitGrid grid;
  gboolean whole;
};

typedef struct
{
  NbSumTable *table;
  NbEffort *effort;
  GError **error;
  guint32 classes[MAX_OPTIONS]; /* Sorted, and each only once. */
  guint n_classes;
} Options;

NbSumTable *
nb_sum_table_new (NbBudget *budget)
{
  NbSumTable *self = g_new0 (NbSumTable, 1);

  self->budget = budget;
  self->by_state = nb_memo_new (budget);
  self->by_options = nb_memo_new (budget);
  return self;
}

static void
clear_grid (NbSumTable *self)
{
  nb_bit_grid_clear (&self->grid, self->budget);
  for (guint side = 0; side < N_SIDES; side++)
    nb_links_clear (&self->sides[side], self->budget);
  self->whole = FALSE;
}

void
nb_sum_table_free (NbSumTable *self)
{
  clear_grid (self);
  nb_links_clear (&self->classes, self->budget);
  nb_memo_free (self->by_state);
  nb_memo_free (self->by_options);
  g_free (self);
}

static guint64
get_key (guint64 word)
{
  guint64 mirrored = nb_dyck_mirror (word);

  return MIN (word, mirrored);
}

/* Finds or makes the class that has these options. */
static gboolean
find_class (const Options *options, guint32 *class)
{
  const guint64 golden_ratio = 0x9E3779B97F4A7C15;
  NbSumTable *self = options->table;
  guint64 key = 0;

  for (guint i = 0; i < options->n_classes; i++)
    key = (key + options->classes[i] + 1) * golden_ratio;
  for (; nb_memo_lookup (self->by_options, key, class); key++)
    {
      NbLinkNode node = self->classes.nodes[*class];

      if (node.end - node.first == options->n_classes
          && memcmp (self->classes.links + node.first, options->classes,
                     options->n_classes * sizeof (guint32))
                 == 0)
        return TRUE;
    }

  *class = self->classes.n_nodes;
  return nb_links_add (&self->classes, options->classes, options->n_classes, self->budget,
                       options->effort, options->error)
         && nb_memo_store (self->by_options, key, *class, options->effort, options->error);
}

/* Adds the class of @word to the Options in @data, after classifying all that arises from it. */
static gboolean
add_option (guint64 word, gpointer data)
{
  Options *options = data;
  NbMemo *by_state = options->table->by_state;
  guint32 class;
  guint at = 0;

  if (!nb_memo_lookup (by_state, get_key (word), &class))
    {
      Options own = { options->table, options->effort, options->error };

      if (!nb_dyck_visit_options (word, add_option, &own) || !find_class (&own, &class)
          || !nb_memo_store (by_state, get_key (word), class, own.effort, own.error)
          || (nb_memo_get_size (by_state) % NODES_PER_REPORT == 0
              && !nb_effort_continue (own.effort, -1, own.error)))
        return FALSE;
    }

  while (at < options->n_classes && options->classes[at] < class)
    at++;
  if (at == options->n_classes || options->classes[at] != class)
    {
      memmove (options->classes + at + 1, options->classes + at,
               (options->n_classes++ - at) * sizeof class);
      options->classes[at] = class;
    }
  return TRUE;
}

static gboolean
classify (NbSumTable *self, guint tiers, NbEffort *effort, GError **error)
{
  while (self->classified_tiers < tiers)
    {
      if (!add_option (nb_dyck_pyramid (self->classified_tiers + 1),
                       &(Options){ self, effort, error }))
        return FALSE;
      self->n_classes[++self->classified_tiers] = self->classes.n_nodes;
    }
  return TRUE;
}

static guint
get_most_tiers (const NbPosition *sum)
{
  guint most = 0;

  for (guint i = 0; i < sum->n_terms; i++)
    most = MAX (most, nb_dyck_tiers (sum->terms[i].state));
  return most;
}

/* Deals the terms from the largest down, each to the side that is smaller so far. */
static Layout
make_layout (const NbSumTable *self, const NbPosition *sum)
{
  Layout layout = { sum->n_terms, .sizes = { 1, 1 } };

  for (guint tiers = get_most_tiers (sum); tiers > 0; tiers--)
    for (guint i = 0; i < sum->n_terms; i++)
      if (nb_dyck_tiers (sum->terms[i].state) == tiers)
        {
          guint side = layout.sizes[ROWS] <= layout.sizes[COLUMNS] ? ROWS : COLUMNS;
          guint32 n_classes = self->n_classes[tiers];

          layout.tiers[i] = tiers;
          layout.sides[i] = side;
          layout.sizes[side] *= n_classes;
          layout.links_per_node[side] +=
              (double) self->classes.nodes[n_classes - 1].end / n_classes;
        }
  return layout;
}

static gboolean
has_frames_of (const Layout *layout, const NbPosition *sum)
{
  if (layout->n_terms != sum->n_terms)
    return FALSE;
  for (guint i = 0; i < sum->n_terms; i++)
    if (layout->tiers[i] != nb_dyck_tiers (sum->terms[i].state))
      return FALSE;
  return TRUE;
}

/* A Catalan number. */
static double
count_states (guint tiers)
{
  double count = 1;

  for (guint n = 1; n <= tiers; n++)
    count *= (4.0 * n + 2) / (n + 2);
  return count;
}

NbCost
nb_sum_table_estimate (const NbSumTable *self, const NbPosition *sum)
{
  guint tiers = get_most_tiers (sum);
  NbCost cost = { count_states (tiers) * NANOSECONDS_PER_STATE,
                  count_states (tiers) * BYTES_PER_STATE };
  const NbCost never = { G_MAXDOUBLE, G_MAXDOUBLE };
  Layout layout;

  if (sum->n_terms < N_SIDES || sum->n_terms > MAX_TERMS)
    return never;
  if (tiers > self->classified_tiers)
    return cost;

  layout = make_layout (self, sum);
  cost.work = layout.sizes[ROWS] * layout.sizes[COLUMNS] * NB_BIT_GRID_NANOSECONDS_PER_CELL;
  cost.bytes += nb_bit_grid_count_bytes (layout.sizes[ROWS], layout.sizes[COLUMNS]);
  for (guint side = 0; side < N_SIDES; side++)
    {
      if (layout.sizes[side] * layout.links_per_node[side] > G_MAXINT32)
        return never;
      cost.work += layout.sizes[side] * layout.links_per_node[side] * NANOSECONDS_PER_LINK;
      cost.bytes += nb_links_count_bytes (layout.sizes[side], layout.links_per_node[side]);
    }
  return cost;
}

/* Adds the next node of a side. A move lowers one digit of its number. */
static gboolean
add_node (NbSumTable *self, guint side, NbEffort *effort, GError **error)
{
  guint32 links[MAX_TERMS * MAX_OPTIONS];
  guint32 node = self->sides[side].n_nodes, weight = 1;
  guint n_links = 0;

  for (guint i = 0; i < self->layout.n_terms; i++)
    if (self->layout.sides[i] == side)
      {
        guint32 n_classes = self->n_classes[self->layout.tiers[i]];
        guint32 class = node / weight % n_classes;

        for (guint32 at = self->classes.nodes[class].first; at < self->classes.nodes[class].end;
             at++)
          links[n_links++] = node - (class - self->classes.links[at]) * weight;
        weight *= n_classes;
      }
  return nb_links_add (&self->sides[side], links, n_links, self->budget, effort, error)
         && (node % NODES_PER_REPORT != 0 || nb_effort_continue (effort, 0, error));
}

gboolean
nb_sum_table_solve (NbSumTable *self, const NbPosition *sum, NbEffort *effort, GError **error)
{
  if (get_most_tiers (sum) > self->classified_tiers)
    return classify (self, get_most_tiers (sum), effort, error);

  if (!has_frames_of (&self->layout, sum))
    {
      clear_grid (self);
      self->layout = make_layout (self, sum);
      self->grid = (NbBitGrid){ &self->sides[ROWS], &self->sides[COLUMNS] };
    }
  for (guint side = 0; side < N_SIDES; side++)
    while (self->sides[side].n_nodes < self->layout.sizes[side])
      if (!add_node (self, side, effort, error))
        return FALSE;
  self->whole = nb_bit_grid_fill (&self->grid, 0, 1, self->budget, effort, error);
  return self->whole;
}

gboolean
nb_sum_table_lookup (const NbSumTable *self, const NbPosition *sum, gboolean *next_player_wins)
{
  guint32 nodes[N_SIDES] = { 0 };

  if (!self->whole || !has_frames_of (&self->layout, sum))
    return FALSE;
  for (guint i = sum->n_terms; i-- > 0;)
    {
      guint32 *node = &nodes[self->layout.sides[i]];
      guint32 class;

      nb_memo_lookup (self->by_state, get_key (sum->terms[i].state), &class);
      *node = *node * self->n_classes[self->layout.tiers[i]] + class;
    }
  *next_player_wins = nb_bit_grid_next_player_wins (&self->grid, nodes[ROWS], nodes[COLUMNS]);
  return TRUE;
}
