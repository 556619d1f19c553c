/* Reads the tries that have a grid. In place of moves they have lines for its first position, its
 * last, its cells, and their nimbers if the step shows those. */

#include "draw/nb-position-words.h"
#include "games/nb-notation.h"
#include "session/learn/nb-guess.h"
#include "session/learn/thinking/nb-answer-private.h"

enum
{
  FIRST,
  LAST,
  CELLS,
  NIMBERS,
  N_LINES
};

static gboolean
read_nimbers (NbSweep *grid, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", NB_MOST_CELLS + 1);
  gboolean is_sound = g_strv_length (words) == grid->range->length;

  for (guint i = 0; is_sound && words[i] != NULL; i++)
    is_sound =
        g_ascii_string_to_unsigned (words[i], 10, 0, G_MAXUINT64, &grid->values[i].nimber, NULL);
  return is_sound;
}

static gboolean
read_cells (NbAnswer *self, const NbReading *reading)
{
  g_auto (GStrv) lines = g_strsplit (reading->try.moves, "\n", N_LINES + 1);
  g_autoptr (NbPosition) first = NULL;
  g_autoptr (NbPosition) last = NULL;
  g_autoptr (NbRange) range = NULL;

  if (g_strv_length (lines) <= CELLS)
    return FALSE;
  first = nb_position_parse (lines[FIRST], NULL);
  last = nb_position_parse (lines[LAST], NULL);
  range = first != NULL ? nb_grid_range_new (first, last, NB_MOST_CELLS) : NULL;
  if (range == NULL || range->length != strlen (lines[CELLS]))
    return FALSE;
  self->grid = nb_sweep_new (range);
  for (guint i = 0; i < range->length; i++)
    {
      char cell = lines[CELLS][i];

      self->missed[i] = cell == NB_CELL_MISSED_P || cell == NB_CELL_MISSED_N;
      if (cell == NB_CELL_P || cell == NB_CELL_MISSED_P)
        self->grid->values[i].outcome = NB_OUTCOME_P;
      else if (cell == NB_CELL_N || cell == NB_CELL_MISSED_N)
        self->grid->values[i].outcome = NB_OUTCOME_N;
    }
  self->has_nimbers = lines[NIMBERS] != NULL && read_nimbers (self->grid, lines[NIMBERS]);
  return TRUE;
}

static guint
count_missed (const NbAnswer *self)
{
  guint count = 0;

  for (guint i = 0; i < self->grid->range->length; i++)
    count += self->missed[i];
  return count;
}

gboolean
nb_answer_read_grid (NbAnswer *self, const NbReading *reading)
{
  g_autoptr (GString) key = g_string_new (NULL);
  guint n_cells, n_missed, n_filled = 0;

  if (!read_cells (self, reading))
    return FALSE;
  n_cells = self->grid->range->length;
  n_missed = count_missed (self);
  nb_answer_add_scene (
      self,
      (NbScene){ NB_SCENE_GRID, n_missed > 0 ? g_strdup (
                                    _ ("A crossed cell was got wrong. It shows the right answer."))
                                             : NULL });
  /* Grids are equal if their corners and their wrong cells are. */
  g_string_append_len (key, reading->try.moves,
                       strchr (strchr (reading->try.moves, '\n') + 1, '\n') - reading->try.moves);
  for (guint i = 0; i < n_cells; i++)
    {
      NbOutcome outcome = self->grid->values[i].outcome;
      g_autoptr (NbPosition) position =
          self->missed[i] ? nb_range_get_position (self->grid->range, i) : NULL;

      n_filled += outcome != NB_OUTCOME_UNKNOWN;
      if (position == NULL)
        continue;
      g_string_append_printf (key, "\t%u", i);
      nb_answer_add_scene (
          self,
          (NbScene){ NB_SCENE_POSITION,
                     g_strdup (outcome == NB_OUTCOME_P
                                   ? _ ("The pupil called this N, but the previous player wins.")
                                   : _ ("The pupil called this P, but the next player wins.")),
                     position });
    }
  self->key = g_strdup (key->str);
  self->title = n_missed == 0
                    ? g_strdup (_ ("A grid with no mistake"))
                    : g_strdup_printf (NB_NGETTEXT ("A grid with %u wrong cell",
                                                    "A grid with %u wrong cells", n_missed),
                                       n_missed);
  self->story =
      g_strdup_printf (NB_NGETTEXT ("%u of %u cell filled in", "%u of %u cells filled in", n_cells),
                       n_filled, n_cells);
  if (n_missed == 0 && n_filled < n_cells)
    self->grade = NB_GRADE_UNFINISHED;
  return TRUE;
}

/* In the builder's words or the step's, or else as the formula that it is. */
static char *
describe_claim (const NbAnswer *self, const char *claim, const char *built, NbExercise exercise)
{
  g_autoptr (NbPhrasebook) book = nb_phrasebook_new (self->grid->range->base, self->has_nimbers);
  const NbElement *rule;
  NbGuess guess;

  if (built != NULL && nb_guess_read (&guess, book, built))
    return nb_guess_describe (&guess, book);
  for (guint i = 0; (rule = nb_element_find_nth (exercise.data, "rule", i)) != NULL; i++)
    if (g_strcmp0 (nb_element_get (rule, "claim"), claim) == 0
        && nb_element_get_text (rule, NULL) != NULL)
      return g_strdup (nb_element_get_text (rule, NULL));
  return nb_why_shorten (claim);
}

/* @value is "P", "N" or a nimber. */
static char *
describe_counterexample (const char *value)
{
  guint64 nimber;

  if (g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT64, &nimber, NULL))
    return g_strdup_printf (_ ("The smallest counterexample: it is ∗%" PRIu64 "."), nimber);
  if (g_str_equal (value, "P"))
    return g_strdup (_ ("The smallest counterexample: the previous player wins."));
  return g_str_equal (value, "N")
             ? g_strdup (_ ("The smallest counterexample: the next player wins."))
             : NULL;
}

/* Its position is the counterexample. Its answer has lines for the value of that, the claim,
 * and the phrases that it was built from, if it was. */
gboolean
nb_answer_read_rule (NbAnswer *self, const NbReading *reading)
{
  g_auto (GStrv) lines = g_strsplit (reading->try.answer, "\n", 3);
  g_autofree char *against = NULL;

  if (g_strv_length (lines) < 2 || !read_cells (self, reading))
    return FALSE;
  self->title = describe_claim (self, lines[1], lines[2], reading->exercise);
  nb_answer_add_scene (
      self,
      (NbScene){ NB_SCENE_GRID, g_strdup (count_missed (self) > 0
                                              ? _ ("The rule is wrong about the crossed cells.")
                                              : _ ("No cell of the grid breaks the rule.")) });
  if (reading->position == NULL)
    {
      self->subject = g_strdup (_ ("No counterexample was found"));
      return TRUE;
    }
  against = nb_words_for_position (reading->position);
  self->subject = g_strdup_printf (_ ("Counterexample: %s"), against);
  nb_answer_add_scene (
      self, (NbScene){ NB_SCENE_POSITION, describe_counterexample (lines[0]), reading->position });
  return TRUE;
}
