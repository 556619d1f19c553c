#include "session/play/nb-puzzle-source.h"

#include <glib/gi18n.h>

#define MOST_TERMS 5
#define LARGEST_SIZE 22
#define MISERE_FROM_STREAK 8
/* A small game has few positions. After this many draws, a pack is less choosy about its
 * puzzles. */
#define CHOOSY_DRAWS 200

static gboolean
has_few_wins (const NbAnalysis *analysis, guint moves_for_each_win)
{
  g_autoptr (GArray) moves = nb_position_list_moves (analysis->position);

  return analysis->wins->len > 0 && analysis->wins->len * moves_for_each_win <= moves->len;
}

static NbAnalysis *
generate_at_random (NbSolver *solver, guint streak, GRand *rand, NbEffort *effort)
{
  guint size = MIN (4 + streak, LARGEST_SIZE);
  guint moves_for_each_win = MIN (2 + streak / 2, 8);

  while (!g_cancellable_is_cancelled (effort->cancellable))
    {
      guint n_terms = MIN ((streak + g_rand_int_range (rand, 5, 9)) / 4, MOST_TERMS);
      gboolean misere = streak >= MISERE_FROM_STREAK && g_rand_int_range (rand, 0, 4) == 0;
      /* A misère sum may have to be searched whole. */
      g_autoptr (NbPosition) position = nb_position_new_random (
          misere ? MIN (n_terms, 3) : n_terms, misere ? MIN (size, 10) : size, misere, rand);
      g_autoptr (NbAnalysis) analysis =
          nb_judge_by (solver, position, nb_judge_get_deadline (NB_SIDE_QUESTION_SECONDS), effort);

      if (has_few_wins (analysis, moves_for_each_win))
        return g_steal_pointer (&analysis);
    }
  return NULL;
}

/* Each differs from those before it. There is no deadline, so every machine finds the same. */
static NbAnalysis *
generate_from_seed (NbSolver *solver, NbPuzzleSource source, guint32 seed, NbEffort *effort)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GPtrArray) earlier = nb_position_array_new ();

  for (guint draw = 0;; draw++)
    {
      g_autoptr (NbPosition) position = nb_preset_draw_position (source.preset, source.grade, rand);
      g_autoptr (NbAnalysis) analysis = nb_judge (solver, position, effort);

      if (analysis == NULL)
        return NULL;
      if (!has_few_wins (analysis, draw < CHOOSY_DRAWS ? 3 + source.grade : 1)
          || (draw < 2 * CHOOSY_DRAWS
              && g_ptr_array_find_with_equal_func (earlier, position,
                                                   (GEqualFunc) nb_position_equal, NULL)))
        continue;
      if (earlier->len == source.number)
        return g_steal_pointer (&analysis);
      g_ptr_array_add (earlier, g_steal_pointer (&position));
    }
}

NbPreset *
nb_daily_find_game (guint day)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new ();

  for (guint i = 0; nb_preset_get_built_in (i) != NULL; i++)
    if (nb_element_get (nb_preset_get_built_in (i), "daily") != NULL)
      g_ptr_array_add (games, (gpointer) nb_preset_get_built_in (i));
  return games->pdata[day % games->len];
}

NbAnalysis *
nb_puzzle_source_generate (NbPuzzleSource self, NbSolver *solver, GRand *rand, NbEffort *effort)
{
  if (self.kind == NB_PUZZLES_ENDLESS)
    return generate_at_random (solver, self.number, rand, effort);
  if (self.kind == NB_PUZZLES_DAILY)
    return generate_from_seed (
        solver,
        (NbPuzzleSource){ NB_PUZZLES_PACK, 0, nb_daily_find_game (self.number), NB_SIZE_STANDARD },
        self.number, effort);
  return generate_from_seed (solver, self, g_str_hash (nb_preset_get_id (self.preset)) + self.grade,
                             effort);
}

NbPuzzleSource
nb_puzzle_source_for_today (void)
{
  GDate today;

  g_date_clear (&today, 1);
  g_date_set_time_t (&today, time (NULL));
  return (NbPuzzleSource){ NB_PUZZLES_DAILY, g_date_get_julian (&today) };
}

gboolean
nb_puzzle_source_is_solved (NbPlay *play, NbPuzzleSource source)
{
  g_autofree char *id = nb_puzzle_source_get_id (source);

  return nb_play_is_done (play, id);
}

NbPuzzleSource
nb_puzzle_source_for_pack (NbPlay *play, NbPreset *preset, NbSize grade)
{
  NbPuzzleSource source = { NB_PUZZLES_PACK, 0, preset, grade };

  while (source.number < NB_PACK_LENGTH && nb_puzzle_source_is_solved (play, source))
    source.number++;
  source.number %= NB_PACK_LENGTH;
  return source;
}

guint
nb_preset_count_solved (NbPlay *play, NbPreset *preset)
{
  guint count = 0;

  for (guint i = 0; i < NB_PUZZLES_OF_A_GAME; i++)
    count += nb_puzzle_source_is_solved (
        play, (NbPuzzleSource){ NB_PUZZLES_PACK, i % NB_PACK_LENGTH, preset, i / NB_PACK_LENGTH });
  return count;
}

const char *
nb_grade_get_name (NbSize grade)
{
  static const char *const names[] = { N_ ("Gentle"), N_ ("Tricky"), N_ ("Hard") };

  return _ (names[grade]);
}

gboolean
nb_puzzle_source_advance (NbPuzzleSource *self, NbPlay *play)
{
  if (self->kind == NB_PUZZLES_ENDLESS)
    self->number = nb_play_get_streak (play);
  else if (self->kind == NB_PUZZLES_PACK && self->number + 1 < NB_PACK_LENGTH)
    self->number++;
  else if (self->kind == NB_PUZZLES_PACK && self->grade < NB_SIZE_LARGE)
    *self = nb_puzzle_source_for_pack (play, self->preset, self->grade + 1);
  else
    return FALSE;
  return TRUE;
}

char *
nb_puzzle_source_get_id (NbPuzzleSource self)
{
  if (self.kind == NB_PUZZLES_PACK)
    return g_strdup_printf ("pack/%s/%u/%u", nb_preset_get_id (self.preset), self.grade + 1,
                            self.number + 1);
  return self.kind == NB_PUZZLES_DAILY ? g_strdup_printf ("daily/%u", self.number) : NULL;
}

char *
nb_daily_name_day (guint day)
{
  g_autoptr (GDate) date = g_date_new_julian (day);
  g_autoptr (GDateTime) noon = g_date_time_new_utc (g_date_get_year (date), g_date_get_month (date),
                                                    g_date_get_day (date), 12, 0, 0);

  /* Translators: a date, as for g_date_time_format (). */
  /* xgettext:no-c-format */
  return g_date_time_format (noon, _ ("%-d %B %Y"));
}

char *
nb_puzzle_source_get_title (NbPuzzleSource self)
{
  g_autofree char *date = self.kind == NB_PUZZLES_DAILY ? nb_daily_name_day (self.number) : NULL;

  if (self.kind != NB_PUZZLES_PACK)
    /* Translators: %s is a date. */
    return date != NULL ? g_strdup_printf (_ ("Daily Puzzle, %s"), date)
                        : g_strdup (_ ("Endless Run"));
  /* Translators: as in "Nim, Tricky: 2 of 5". */
  return g_strdup_printf (_ ("%s, %s: %u of %u"), nb_preset_get_title (self.preset, NB_N_SIZES),
                          nb_grade_get_name (self.grade), self.number + 1, NB_PACK_LENGTH);
}

gpointer
nb_puzzle_sources_generate (NbSolver *solver, gpointer input, NbEffort *effort)
{
  const GArray *sources = input;
  g_autoptr (GPtrArray) positions = nb_position_array_new ();

  for (guint i = 0; i < sources->len; i++)
    {
      g_autoptr (NbAnalysis) found =
          nb_puzzle_source_generate (g_array_index (sources, NbPuzzleSource, i), solver, NULL,
                                     &(NbEffort){ .cancellable = effort->cancellable });

      if (found == NULL)
        return NULL;
      g_ptr_array_add (positions, nb_position_ref (found->position));
    }
  return g_steal_pointer (&positions);
}
