/* Writes down what a pupil tries at a task. */

#include "session/learn/nb-task-private.h"
#include "session/learn/thinking/nb-work-summary.h"
#include "study/nb-condition.h"

gboolean
nb_task_is_recorded (NbTask *self)
{
  return !self->is_unrecorded && !self->state.is_scratch;
}

static void
add_try (NbTask *self, NbTry try)
{
  if (nb_task_is_recorded (self))
    nb_logbook_add_try (self->logbook, self->state.exercise, try);
}

/* Another computer may be writing tries of the same pupil, so a count would not do. */
void
nb_slot_renew (NbSlot *slot)
{
  g_snprintf (slot->name, sizeof slot->name, "%08x", g_random_int ());
}

void
nb_task_note (NbTask *self, const NbPosition *position, NbTry try)
{
  g_autofree char *text = position != NULL ? nb_position_to_string (position) : NULL;

  try.position = text;
  add_try (self, try);
}

void
nb_task_note_line (NbTask *self, NbTry try)
{
  const NbStep *step = self->state.line->current;
  g_autofree char *moves = nb_moves_write (step);

  try.moves = moves;
  nb_task_note (self, step->set_up->position, try);
}

void
nb_task_note_winner (NbTask *self, const NbPosition *position, NbOutcome said, gboolean is_right)
{
  nb_task_note (self, position,
                (NbTry){ .kind = NB_TRY_WINNER,
                         .is_wrong = !is_right,
                         .answer = nb_outcome_to_string (said) });
}

void
nb_task_note_number (NbTask *self, guint64 number, gboolean is_right)
{
  g_autofree char *digits = g_strdup_printf ("%" PRIu64, number);
  NbTry try = { .kind = nb_number_get_kind (self->wanted),
                .is_wrong = !is_right,
                .answer = digits };

  /* These ask about the start, wherever the table has got to. */
  if (self->wanted == NB_NUMBER_LENGTH || self->wanted == NB_NUMBER_CALLS)
    nb_task_note (self, self->state.solution->analysis->position, try);
  else
    nb_task_note_line (self, try);
}

static gboolean
shows_nimbers (NbTask *self)
{
  return nb_step_data_shows_nimbers (self->state.exercise.data,
                                     self->state.solution->analysis->position);
}

/* The latest try of that kind, if the step is still to be finished. */
static gboolean
recall (NbTask *self, const char *kind, NbTry *try)
{
  const NbWork *work =
      nb_pupil_find_work (nb_logbook_get_pupil (self->logbook), self->state.exercise);

  if (work == NULL || !nb_task_is_recorded (self)
      || nb_logbook_has_passed (self->logbook, self->state.exercise))
    return FALSE;
  for (guint i = nb_tries_count (work->tries); i-- > 0;)
    {
      *try = nb_tries_get (work->tries, i);
      if (g_str_equal (try->kind, kind))
        return TRUE;
    }
  return FALSE;
}

static char *
write_grid (NbTask *self, const guint8 *known, const guint8 *missed)
{
  const NbSweep *grid = self->state.solution->grid;
  g_autoptr (NbPosition) corner = nb_element_get_position (self->state.exercise.data, "grid");
  g_autofree char *first = nb_position_to_string (self->state.solution->analysis->position);
  g_autofree char *last = nb_position_to_string (corner);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\n", first, last);
  for (guint i = 0; i < grid->range->length; i++)
    g_string_append_c (text, known[i] || missed[i]
                                 ? nb_cell_write (grid->values[i].outcome, missed[i])
                                 : NB_CELL_EMPTY);
  for (guint i = 0; shows_nimbers (self) && i < grid->range->length; i++)
    g_string_append_printf (text, "%c%" PRIu64, i > 0 ? ' ' : '\n', grid->values[i].nimber);
  return g_string_free (text, FALSE);
}

void
nb_task_note_grid (NbTask *self, const NbSlot *slot, const guint8 missed[NB_MOST_CELLS])
{
  g_autofree char *grid = write_grid (self, self->state.exhibit.filling.known, missed);

  add_try (self, (NbTry){ .slot = slot->name,
                          .kind = NB_TRY_GRID,
                          .is_wrong = memchr (missed, TRUE, NB_MOST_CELLS) != NULL,
                          .moves = grid });
}

guint
nb_task_recall_grid (NbTask *self, NbSlot *slot, guint8 missed[NB_MOST_CELLS])
{
  NbFilling *filling = &self->state.exhibit.filling;
  g_autofree char *blank = write_grid (self, missed, missed);
  gsize start = strchr (strchr (blank, '\n') + 1, '\n') + 1 - blank;
  guint count = 0;
  NbTry try;

  if (!recall (self, NB_TRY_GRID, &try) || strlen (try.moves) != strlen (blank)
      || strncmp (try.moves, blank, start) != 0)
    return 0;
  g_strlcpy (slot->name, try.slot, sizeof slot->name);
  for (guint i = 0; i < filling->n_cells; i++)
    {
      char cell = try.moves[start + i];

      missed[i] = cell == NB_CELL_MISSED_P || cell == NB_CELL_MISSED_N;
      count += cell != NB_CELL_EMPTY && !filling->known[i];
      filling->known[i] |= cell != NB_CELL_EMPTY;
    }
  return count;
}

guint
nb_task_refill (NbTask *self)
{
  NbFilling *filling = &self->state.exhibit.filling;
  guint count = 0;

  for (guint i = 0; self->resumes && i < filling->n_cells; i++)
    {
      count += self->filled[i] && !filling->known[i];
      filling->known[i] |= self->filled[i];
    }
  return count;
}

void
nb_task_recall_guess (NbTask *self)
{
  NbTry try;

  self->state.guess = nb_guess_start (self->state.solution->phrases);
  if (recall (self, NB_TRY_DRAFT, &try))
    nb_guess_read (&self->state.guess, self->state.solution->phrases, try.answer);
}

void
nb_task_set_guess (NbTask *self, const NbGuess *guess)
{
  g_autofree char *text = NULL;

  if (!self->state.wants_conjecture)
    return;
  self->state.guess = *guess;
  text = nb_guess_write (guess, self->state.solution->phrases);
  add_try (self, (NbTry){ .slot = NB_TRY_DRAFT, .kind = NB_TRY_DRAFT, .answer = text });
  /* It was about another rule. */
  g_clear_pointer (&self->state.message, g_free);
  nb_task_announce (self);
}

/* A cell that the claim cannot be tested on without the solver stays empty. */
static char *
write_tested_grid (NbTask *self, const char *claim)
{
  const NbSweep *grid = self->state.solution->grid;
  g_autoptr (GArray) quantities = nb_position_list_quantities (grid->range->base);
  g_autoptr (NbCondition) condition =
      nb_condition_parse (claim, (NbQuantity *) quantities->data, NULL);
  guint8 holds[NB_MOST_CELLS] = { 0 }, fails[NB_MOST_CELLS] = { 0 };

  for (guint i = 0; i < grid->range->length; i++)
    {
      g_autoptr (NbPosition) position = nb_range_get_position (grid->range, i);
      NbProbe probe = { position, NULL, grid->values[i], NB_UNKNOWN };
      NbTruth truth = nb_condition_test (condition, &probe, NULL);

      holds[i] = truth == NB_TRUTH_TRUE;
      fails[i] = truth == NB_TRUTH_FALSE;
    }
  return write_grid (self, holds, fails);
}

void
nb_task_note_rule (NbTask *self, const char *claim, guint survival, gboolean is_right)
{
  const NbSweep *searched = self->state.solution->searched;
  const NbPosition *against = nb_solution_get_searched (self->state.solution, survival);
  g_autofree char *guess = self->state.wants_conjecture
                               ? nb_guess_write (&self->state.guess, self->state.solution->phrases)
                               : NULL;
  g_autofree char *grid = write_tested_grid (self, claim);
  g_autoptr (GString) answer = g_string_new (NULL);

  if (against != NULL && shows_nimbers (self))
    g_string_printf (answer, "%" PRIu64, searched->values[survival].nimber);
  else if (against != NULL)
    g_string_assign (answer, nb_outcome_to_string (searched->values[survival].outcome));
  g_string_append_printf (answer, "\n%s", claim);
  if (guess != NULL)
    g_string_append_printf (answer, "\n%s", guess);
  nb_task_note (
      self, against,
      (NbTry){ .kind = NB_TRY_RULE, .is_wrong = !is_right, .moves = grid, .answer = answer->str });
}

void
nb_task_open_game (NbTask *self)
{
  NbGameLog *log = &self->game;

  *log = (NbGameLog){ g_string_truncate (log->moves, 0) };
  nb_slot_renew (&log->slot);
}

/* A quick move is made before its position is judged, but the computer judges each of its own. */
static gboolean
has_just_slipped (NbTask *self)
{
  NbMatch *match = self->state.match;
  const NbStep *step = nb_match_get_state (match)->tree->current;
  gboolean had_win;

  if (step->ply == 0 || nb_match_is_person (match, step->ply % 2))
    return FALSE;
  had_win = step->ply == 1 ? self->state.solution->analysis->outcome == NB_OUTCOME_N
                           : step->parent->parent->outcome == NB_OUTCOME_P;
  return had_win
         && (nb_match_is_over (match) ? step->position->misere : step->outcome == NB_OUTCOME_N);
}

static void
write_game (NbTask *self)
{
  NbMatch *match = self->state.match;
  gboolean is_over = nb_match_is_over (match);
  gboolean has_won = is_over && nb_match_is_person (match, nb_match_get_winner (match));
  g_autofree char *answer = g_strconcat (nb_match_is_person (match, 0) ? "first" : "second",
                                         is_over ? (has_won ? " won" : " lost") : NULL, NULL);

  nb_task_note (self, nb_match_get_state (match)->tree->root->position,
                (NbTry){ .slot = self->game.slot.name,
                         .kind = NB_TRY_GAME,
                         .is_wrong = self->game.has_slip || (is_over && !has_won),
                         .moves = self->game.moves->str,
                         .answer = answer });
}

void
nb_task_follow_game (NbTask *self)
{
  NbMatch *match = self->state.match;
  const NbStep *step = nb_match_get_state (match)->tree->current;
  NbGameLog *log = &self->game;
  gboolean has_news = step->ply != log->ply;

  for (; log->ply > step->ply; log->ply--)
    nb_moves_add_line (log->moves, NB_LINE_TAKEN_BACK);
  if (log->ply < step->ply)
    {
      nb_moves_add_step (log->moves, step);
      log->ply = step->ply;
      log->is_last_marked = FALSE;
      log->has_begun |= !nb_match_is_person (match, step->ply % 2) || nb_match_is_over (match);
    }
  if (!log->is_last_marked && has_just_slipped (self))
    {
      nb_moves_add_line (log->moves, NB_LINE_SLIP);
      has_news = log->is_last_marked = log->has_slip = TRUE;
    }
  if (has_news && log->has_begun)
    write_game (self);
}

char *
nb_task_dup_why (NbTask *self)
{
  return nb_pupil_dup_why (nb_logbook_get_pupil (self->logbook), self->state.exercise);
}

void
nb_task_set_why (NbTask *self, const char *text)
{
  g_autofree char *kept = nb_why_shorten (text);

  add_try (self, (NbTry){ .slot = NB_TRY_WHY, .kind = NB_TRY_WHY, .answer = kept });
}
