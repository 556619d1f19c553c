#include "study/patterns/nb-chart.h"

#define TELLING_INTERVAL (80 * G_TIME_SPAN_MILLISECOND)
#define CELLS_PER_REPORT 16
#define SIEVE_SIZE 65521

NbChart *
nb_chart_new (NbInquiry *inquiry, guint64 slice, gboolean has_genus, GError **error)
{
  guint n_letters = inquiry->template->n_letters;
  NbChart chart = { inquiry, slice, has_genus, n_letters > 0 ? inquiry->side : 1 };

  if (inquiry->side > (n_letters > 1 ? NB_WIDEST_CHART : NB_LONGEST_CHART))
    {
      nb_fail (
          error, NB_ERROR_LIMIT,
          _ ("A picture can reach 1,000 beyond its first value each way, and a single row 1,000,000."));
      return NULL;
    }
  nb_inquiry_ref (inquiry);
  chart.length = n_letters > 1 ? chart.side * chart.side : chart.side;
  chart.flags = g_new0 (guint8, chart.length);
  chart.values = g_new (NbCellValues, chart.length);
  chart.genera = g_string_chunk_new (0);
  return g_atomic_rc_box_dup (sizeof chart, &chart);
}

NbChart *
nb_chart_ref (NbChart *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbChart *self = data;

  nb_inquiry_unref (self->inquiry);
  g_free (self->flags);
  g_free (self->values);
  g_string_chunk_free (self->genera);
}

void
nb_chart_unref (NbChart *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
nb_chart_get_numbers (const NbChart *self, guint cell, guint64 *numbers)
{
  numbers[0] = self->inquiry->question->first + cell % self->side;
  numbers[1] = self->inquiry->question->first + cell / self->side;
  numbers[2] = self->slice;
}

guint
nb_chart_find_cell (const NbChart *self, const guint64 *numbers)
{
  guint64 first = self->inquiry->question->first;

  return MIN (numbers[0] - first + (nb_chart_is_row (self) ? 0 : (numbers[1] - first) * self->side),
              self->length - 1);
}

NbPosition *
nb_chart_get_position (const NbChart *self, guint cell)
{
  guint64 numbers[NB_MOST_LETTERS];

  nb_chart_get_numbers (self, cell, numbers);
  return nb_template_fill (self->inquiry->template, numbers);
}

static NbCellFlags
note_genus (NbChart *self, guint cell, NbProbe *probe)
{
  NbGenus genus = nb_probe_get_genus (probe);
  g_autofree char *text = genus.length > 0 ? nb_genus_to_string (&genus) : NULL;

  self->values[cell].genus = text != NULL ? g_string_chunk_insert_const (self->genera, text) : NULL;
  return text != NULL && !nb_genus_is_tame (&genus) ? NB_CELL_WILD : 0;
}

static NbCellFlags
note_values (NbChart *self, guint cell, NbRow *row)
{
  NbValue value = nb_probe_get_value (&row->probe);

  self->values[cell] = (NbCellValues){ value.nimber, NULL, nb_position_hash (row->probe.position) };
  if (value.outcome == NB_OUTCOME_P)
    g_atomic_int_inc (&self->n_lost);
  if (value.nimber != NB_UNKNOWN && value.nimber > self->largest_nimber)
    g_atomic_int_set (&self->largest_nimber, MIN (value.nimber, G_MAXINT));
  return (value.outcome == NB_OUTCOME_P ? NB_CELL_LOST : 0)
         | (value.outcome == NB_OUTCOME_N ? NB_CELL_WON : 0)
         | (row->is_picked == NB_TRUTH_FALSE ? NB_CELL_LEFT_OUT : 0)
         | (row->is_picked == NB_TRUTH_TRUE && row->holds == NB_TRUTH_FALSE ? NB_CELL_FAILS : 0)
         | (self->has_genus ? note_genus (self, cell, &row->probe) : 0);
}

static void
fill_cell (NbChart *self, guint cell, NbValuer *valuer)
{
  g_auto (NbRow) row = { 0 };
  NbCellFlags flags;

  if (self->flags[cell] != 0)
    return;
  nb_chart_get_numbers (self, cell, row.numbers);
  flags = nb_inquiry_put (self->inquiry, valuer, &row) ? note_values (self, cell, &row)
                                                       : NB_CELL_ABSENT;
  if (valuer->error == NULL)
    __atomic_store_n (&self->flags[cell], flags | NB_CELL_DONE, __ATOMIC_RELEASE);
}

gboolean
nb_chart_fill (NbChart *self, NbValuer *valuer, void (*tell) (NbEffort *effort))
{
  gint64 due = g_get_monotonic_time () + TELLING_INTERVAL;

  for (guint count = 0, ring = 0; count < self->length && valuer->error == NULL; count++)
    {
      guint along;

      ring += !nb_chart_is_row (self) && count == (ring + 1) * (ring + 1);
      along = count - ring * ring;
      fill_cell (self,
                 nb_chart_is_row (self) ? count
                                        : (along < ring ? along * self->side + ring
                                                        : ring * self->side + along - ring),
                 valuer);
      if (count % CELLS_PER_REPORT != 0 || valuer->error != NULL
          || !nb_effort_continue (valuer->effort, (double) count / self->length, &valuer->error))
        continue;
      if (tell != NULL && g_get_monotonic_time () > due)
        {
          tell (valuer->effort);
          due = g_get_monotonic_time () + TELLING_INTERVAL;
        }
    }
  return valuer->error == NULL;
}

typedef struct
{
  NbPosition *position;
  GHashTable *options;
  GHashTable *hashes;
  guint8 sieve[SIEVE_SIZE]; /* Spares most cells a look into the table. */
} Options;

static gboolean
add_option (NbMove move, gpointer data)
{
  Options *self = data;
  NbPosition *option = nb_position_play (self->position, move, NULL);

  self->sieve[nb_position_hash (option) % SIEVE_SIZE] = TRUE;
  g_hash_table_add (self->hashes, GUINT_TO_POINTER (nb_position_hash (option)));
  g_hash_table_add (self->options, option);
  return g_hash_table_size (self->options) < NB_ENOUGH_MOVES;
}

GArray *
nb_chart_list_options (const NbChart *self, guint cell, NbEffort *effort)
{
  g_autoptr (NbPosition) position = nb_chart_get_position (self, cell);
  g_autoptr (GHashTable) options =
      g_hash_table_new_full ((GHashFunc) nb_position_hash, (GEqualFunc) nb_position_equal,
                             (GDestroyNotify) nb_position_unref, NULL);
  g_autoptr (GHashTable) hashes = g_hash_table_new (NULL, NULL);
  Options found = { position, options, hashes };
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (guint));

  if (position != NULL)
    nb_position_visit_moves (position, NB_ALL_TERMS, add_option, &found);
  for (guint other = 0; other < self->length; other++)
    if ((nb_chart_get_flags (self, other) & (NB_CELL_DONE | NB_CELL_ABSENT)) == NB_CELL_DONE
        && found.sieve[self->values[other].hash % SIEVE_SIZE]
        && g_hash_table_contains (hashes, GUINT_TO_POINTER (self->values[other].hash))
        && !g_cancellable_is_cancelled (effort->cancellable))
      {
        g_autoptr (NbPosition) candidate = nb_chart_get_position (self, other);

        if (g_hash_table_contains (options, candidate))
          g_array_append_val (cells, other);
      }
  return cells;
}
