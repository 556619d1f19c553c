#include "study/pyranim/nb-pyramids.h"

#include "games/pyranim/nb-pyranim.h"
#include "solver/nb-judge.h"
#include "study/pyranim/nb-search-report.h"
#include "study/pyranim/nb-states.h"

static guint64
build_full_rows (guint base, guint rows)
{
  guint64 word = nb_dyck_reframe (1, base);

  for (guint chip = 0; rows > 0 && chip + rows <= base; chip++)
    word = nb_dyck_add_chip (word, rows - 1, chip);
  return word;
}

/* NB_UNKNOWN where nothing was conjectured. */
static guint64
conjecture_nimber (guint base, guint rows)
{
  if (rows % 2 == 1)
    return rows == base ? 1 : NB_UNKNOWN;
  return base % 2 == 0 ? rows : 0;
}

static void
add_pyramid (NbDataTable *table, guint tiers, const NbAnalysis *analysis)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  NbCell *cell;

  for (guint i = 0; i < analysis->wins->len; i++)
    {
      g_autofree char *move = nb_game_pyranim.describe_move (
          &analysis->position->terms[0], 0, nb_analysis_get_win (analysis, i).code);

      g_string_append_printf (moves, "%s%s", i > 0 ? "; " : "", move);
    }
  nb_data_table_add (table, "%u", tiers)->position = nb_position_ref (analysis->position);
  cell = nb_data_table_add (table, "%" PRIu64, analysis->nimber);
  cell->marked = analysis->nimber != conjecture_nimber (tiers, tiers);
  cell->position = nb_position_ref (analysis->position);
  nb_data_table_add (table, "%s", moves->str)->position = nb_position_ref (analysis->position);
}

static NbDataTable *
map_rows (NbSolver *solver, guint tiers, NbEffort *effort)
{
  NbDataTable *table = nb_data_table_new_numbered (_ ("Base \\ rows"), 1, tiers);

  for (guint base = 1; base <= tiers; base++)
    {
      nb_data_table_add (table, "%u", base);
      for (guint rows = 1; rows <= tiers; rows++)
        {
          NbTerm state = { &nb_pyranim_rules, build_full_rows (base, MIN (rows, base)) };
          guint64 nimber, conjectured = conjecture_nimber (base, rows);
          NbCell *cell;

          if (rows > base || !nb_solver_find_nimber (solver, &state, &nimber, effort, NULL))
            {
              nb_data_table_add (table, "%s", rows > base ? "" : "?");
              continue;
            }
          cell = nb_data_table_add (table, "%" PRIu64, nimber);
          cell->shade = MIN (1, (nimber + 1.0) / (tiers + 1));
          cell->marked = conjectured != NB_UNKNOWN && conjectured != nimber;
          cell->position = nb_position_new_pyranim (state.state);
        }
    }
  return table;
}

typedef struct
{
  NbStateVisitor visit;
  gpointer data;
} Raising;

static gboolean
visit_raised (guint64 word, gpointer data)
{
  const Raising *raising = data;

  return raising->visit (nb_dyck_raise (nb_dyck_raise (word)), raising->data);
}

/* The connected stacks of a base are the states of two tiers less, on two full rows. */
static gboolean
list_stacks (guint base, NbStateVisitor visit, gpointer data)
{
  return base == 1 ? visit (nb_dyck_raise (1), data)
                   : nb_dyck_visit_states (base - 2, visit_raised, &(Raising){ visit, data });
}

static guint64
count_stacks (guint base)
{
  return nb_count_states (MAX (base, 2) - 2);
}

static gboolean
tally_stack (NbProbe *stack, guint64 index, gpointer tally)
{
  ((NbTally *) tally)->matches++;
  nb_tally_add_nimber (tally, stack);
  return TRUE;
}

static NbDataTable *
count_spread (NbSolver *solver, guint tiers, NbEffort *effort)
{
  g_autofree NbTally *tallies = g_new0 (NbTally, tiers + 1);
  g_auto (NbValuer) valuer = { solver, effort };
  guint reached = 0;

  for (guint base = 1; base <= tiers; base++)
    valuer.n_planned += count_stacks (base);
  for (guint base = 1; base <= tiers && reached + 1 == base; base++)
    {
      g_autoptr (NbRange) stacks =
          nb_range_new_states (&nb_pyranim_rules, list_stacks, base, count_stacks (base));

      reached += nb_sweep_visit (stacks, &valuer, tally_stack, &tallies[base]);
    }

  return nb_tallies_tabulate_spread (tallies, reached, _ ("Base \\ nimber"));
}

NbPyramidSurvey *
nb_pyramid_survey_new (NbSolver *solver, guint tiers, NbEffort *effort)
{
  NbPyramidSurvey *self = g_new0 (NbPyramidSurvey, 1);
  NbEffort quiet = *effort;
  guint reached = 0;

  quiet.on_partial = NULL;
  nb_solver_use_theorems (solver, FALSE);
  self->pyramids = nb_data_table_new (3);
  nb_data_table_add (self->pyramids, "%s", _ ("Tiers"));
  nb_data_table_add (self->pyramids, "%s", _ ("Nimber"));
  nb_data_table_add (self->pyramids, "%s", _ ("Winning moves"));
  while (reached < tiers && self->unsolved == NULL)
    {
      g_autoptr (NbPosition) pyramid = nb_position_new_pyranim (nb_dyck_pyramid (reached + 1));
      g_autoptr (NbAnalysis) analysis = nb_judge (solver, pyramid, &quiet);

      if (analysis == NULL)
        break;
      self->unsolved = g_strdup (analysis->unsolved);
      if (self->unsolved == NULL)
        add_pyramid (self->pyramids, ++reached, analysis);
    }
  self->rows = map_rows (solver, reached, &quiet);
  self->spread = count_spread (solver, MIN (reached, NB_MAX_SPREAD_BASE), &quiet);
  if (g_cancellable_is_cancelled (effort->cancellable))
    g_clear_pointer (&self, nb_pyramid_survey_free);
  return self;
}

void
nb_pyramid_survey_free (NbPyramidSurvey *self)
{
  nb_data_table_unref (self->pyramids);
  nb_data_table_unref (self->rows);
  nb_data_table_unref (self->spread);
  g_free (self->unsolved);
  g_free (self);
}
