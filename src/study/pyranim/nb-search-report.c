#include "study/pyranim/nb-search-report.h"

#include "games/nb-notation.h"
#include "games/pyranim/nb-pyranim.h"
#include "solver/nb-analysis.h"
#include "study/pyranim/nb-states.h"

#include <glib/gi18n.h>
#include <math.h>

/* The first size that has a counterexample, or 0. */
static guint
find_failure (const NbSearch *self)
{
  for (guint size = 1; size <= self->last_size; size++)
    if (self->tallies[size].counterexamples > 0)
      return size;

  return 0;
}

static gboolean
has_matches (const NbSearch *self)
{
  for (guint size = 1; size <= self->last_size; size++)
    if (self->tallies[size].matches > 0)
      return TRUE;

  return FALSE;
}

NbClaimStatus
nb_search_get_status (const NbSearch *self)
{
  if (find_failure (self) > 0)
    return NB_CLAIM_FAILS;
  if (self->error != NULL)
    return NB_CLAIM_STOPPED;

  return self->has_claim && has_matches (self) ? NB_CLAIM_HOLDS : NB_CLAIM_OPEN;
}

static char *
describe_finding (const NbSearch *self)
{
  guint size = find_failure (self);
  guint64 matches = self->tallies[self->last_size].matches;

  if (size > 0)
    /* Translators: the first number is a size in tiers. */
    return g_strdup_printf (
        NB_NGETTEXT ("It first fails at size %u, where %" PRIu64 " state breaks it.",
                     "It first fails at size %u, where %" PRIu64 " states break it.",
                     self->tallies[size].counterexamples),
        size, self->tallies[size].counterexamples);
  if (!has_matches (self))
    return g_strdup_printf (_ ("No state matches, up to size %u."), self->last_size);
  if (self->has_claim)
    return g_strdup_printf (_ ("It holds up to size %u. That is checked, not proved."),
                            self->last_size);
  return g_strdup_printf (NB_NGETTEXT ("At size %u, %" PRIu64 " state matches.",
                                       "At size %u, %" PRIu64 " states match.", matches),
                          self->last_size, matches);
}

char *
nb_search_summarise (const NbSearch *self)
{
  g_autofree char *finding = self->last_size > 0 ? describe_finding (self) : NULL;

  if (self->error == NULL)
    return g_steal_pointer (&finding);
  return finding != NULL ? g_strjoin (" ", finding, self->error->message, NULL)
                         : g_strdup (self->error->message);
}

NbDataTable *
nb_search_tabulate_counts (const NbSearch *self)
{
  const char *headings[] = { _ ("Size"), _ ("States"), _ ("Matches"), _ ("Counterexamples") };
  NbDataTable *table = nb_data_table_new (self->has_claim ? 4 : 3);

  for (guint column = 0; column < table->n_columns; column++)
    nb_data_table_add (table, "%s", headings[column]);
  for (guint size = 1; size <= self->last_size; size++)
    {
      const NbTally *tally = &self->tallies[size];

      nb_data_table_add (table, "%u", size);
      nb_data_table_add (table, "%" PRIu64, tally->states);
      nb_data_table_add (table, "%" PRIu64, tally->matches);
      if (self->has_claim)
        nb_data_table_add (table, "%" PRIu64, tally->counterexamples)->marked =
            tally->counterexamples > 0;
    }
  return table;
}

NbDataTable *
nb_tallies_tabulate_spread (const NbTally *tallies, guint last_size, const char *corner)
{
  guint largest = 0;
  NbDataTable *table;

  for (guint size = 1; size <= last_size; size++)
    for (guint nimber = largest; nimber < NB_NIMBER_LIMIT; nimber++)
      largest = tallies[size].by_nimber[nimber] > 0 ? nimber : largest;

  table = nb_data_table_new_numbered (corner, 0, largest);
  for (guint size = 1; size <= last_size; size++)
    {
      const NbTally *tally = &tallies[size];

      if (tally->matches == 0)
        continue;
      nb_data_table_add (table, "%u", size);
      for (guint nimber = 0; nimber <= largest; nimber++)
        {
          NbCell *cell = nb_data_table_add (table, "%" PRIu64, tally->by_nimber[nimber]);

          cell->shade = sqrt ((double) tally->by_nimber[nimber] / (double) tally->matches);
          if (tally->by_nimber[nimber] > 0)
            cell->position = nb_position_new_pyranim (tally->examples[nimber]);
        }
    }

  return table;
}

NbDataTable *
nb_search_tabulate_spread (const NbSearch *self)
{
  return nb_tallies_tabulate_spread (self->tallies, self->last_size, _ ("Size \\ nimber"));
}

GArray *
nb_search_list_states (const NbSearch *self, guint most, NbSolver *solver, NbEffort *effort)
{
  GArray *cells = nb_cells_new ();

  for (guint i = 0; i < MIN (self->kept->len, most); i++)
    {
      NbTerm state = nb_pyranim_term (g_array_index (self->kept, guint64, i));
      guint chips = nb_dyck_count_chips (state.state);
      guint64 nimber;
      g_autofree char *value = nb_nimber_to_string (
          nb_solver_find_nimber (solver, &state, &nimber, effort, NULL) ? nimber : NB_UNKNOWN);

      /* Translators: %s is a nimber, such as ∗2. */
      nb_cells_add_state (
          cells, state.state,
          g_strdup_printf (NB_NGETTEXT ("%s, %u chip", "%s, %u chips", chips), value, chips));
    }
  return cells;
}

/* The headings are the names of the formulas, so they are the same in every language. */
NbDataTable *
nb_search_tabulate_states (const NbSearch *self, NbSolver *solver, NbEffort *effort)
{
  NbDataTable *table = nb_data_table_new (0);

  nb_data_table_add (table, "position");
  for (const NbQuantity *quantity = nb_state_quantities; quantity->get != NULL; quantity++)
    if (!quantity->spelling.takes_number)
      nb_data_table_add (table, "%s", quantity->spelling.name);
  table->n_columns = table->cells->len;
  for (guint i = 0; i < self->kept->len; i++)
    {
      g_auto (NbValuer) valuer = { solver, effort };
      NbPosition *position = nb_position_new_pyranim (g_array_index (self->kept, guint64, i));
      NbProbe probe = nb_probe_of (position, &valuer);
      g_autofree char *text = nb_position_to_string (position);

      nb_data_table_add (table, "%s", text)->position = position;
      for (const NbQuantity *quantity = nb_state_quantities; quantity->get != NULL; quantity++)
        {
          guint64 value = quantity->get (&probe, 0, quantity->data);

          if (value == NB_UNKNOWN)
            nb_data_table_add (table, "?");
          else if (!quantity->spelling.takes_number)
            nb_data_table_add (table, "%" PRIu64, value);
        }
    }
  return table;
}
