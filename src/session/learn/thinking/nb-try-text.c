#include "session/learn/thinking/nb-try-text.h"

#include "games/nb-notation.h"
#include "session/invent/nb-invention.h"

static const struct
{
  const char *kind, *prompt;
} numbers[NB_N_NUMBERS] = {
  [NB_NUMBER_NIMBER] = { "nimber", N_ ("The nimber") },
  [NB_NUMBER_COUNT] = { "count", N_ ("How many") },
  [NB_NUMBER_LENGTH] = { "length", N_ ("The most moves") },
  [NB_NUMBER_NIM_SUM] = { "nim-sum", N_ ("Nim-sum") },
  [NB_NUMBER_NIM_SUM_AFTER] = { "nim-sum-after", N_ ("Nim-sum after") },
  [NB_NUMBER_COLUMN] = { "column", N_ ("The number above the column") },
  [NB_NUMBER_HEAP_AFTER] = { "heap-after", N_ ("Heap after") },
  [NB_NUMBER_CALLS] = { "calls", N_ ("Direct answers in all") },
  [NB_NUMBER_FIRST_N] = { "first-n", N_ ("The first such n") },
};

const char *
nb_number_get_kind (NbNumber number)
{
  return numbers[number].kind;
}

const char *
nb_number_get_prompt (NbNumber number)
{
  return _ (numbers[number].prompt);
}

void
nb_moves_add_line (GString *moves, const char *line)
{
  if (moves->len < NB_LONGEST_MOVES)
    g_string_append_printf (moves, "%s%s", moves->len > 0 ? "\n" : "", line);
}

/* As in a saved game: the index of the term, and what it becomes. Where several moves leave that,
 * "0.1 K2" is the second of them. */
static void
add_move (GString *moves, const NbPosition *before, NbMove move, const NbPosition *after)
{
  g_autoptr (GArray) alike = nb_position_list_moves_to (before, after);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autofree char *becomes = NULL;
  NbOption option;

  nb_position_get_option (before, move, &option, NULL);
  becomes = nb_option_to_string (&option, &before->terms[move.term]);
  g_string_printf (line, "%u", move.term);
  for (guint which = 1; which < alike->len; which++)
    if (nb_move_equal (g_array_index (alike, NbMove, which), move))
      g_string_append_printf (line, ".%u", which);
  g_string_append_printf (line, " %s", becomes);
  nb_moves_add_line (moves, line->str);
}

void
nb_moves_add_step (GString *moves, const NbStep *step)
{
  g_autoptr (NbPosition) after = nb_position_play (step->parent->position, step->move, NULL);
  NbMove echo;

  add_move (moves, step->parent->position, step->move, after);
  /* Where twins follow each other, one step holds a move in each. */
  if (!nb_position_equal (after, step->position)
      && nb_position_find_move (after, step->position, &echo))
    add_move (moves, after, echo, step->position);
}

char *
nb_moves_write (const NbStep *step)
{
  g_autoptr (GSList) steps = NULL;
  GString *moves = g_string_new (NULL);

  for (; step->ply > 0; step = step->parent)
    steps = g_slist_prepend (steps, (gpointer) step);
  for (const GSList *link = steps; link != NULL; link = link->next)
    nb_moves_add_step (moves, link->data);
  return g_string_free (moves, FALSE);
}

gboolean
nb_move_read (const char *line, const NbPosition *position, NbMove *move)
{
  char *rest;
  guint64 term = g_ascii_strtoull (line, &rest, 10);
  guint64 which = *rest == '.' ? g_ascii_strtoull (rest + 1, &rest, 10) : 0;
  g_autoptr (NbPosition) becomes = NULL;
  g_autoptr (NbPosition) after = NULL;
  g_autoptr (GArray) alike = NULL;

  if (*rest != ' ' || term >= position->n_terms)
    return FALSE;
  becomes = nb_position_parse_saved (rest + 1, NULL);
  if (becomes != NULL)
    after = nb_position_splice (position, term, 1, becomes->terms, becomes->n_terms, NULL);
  if (after != NULL)
    alike = nb_position_list_moves_to (position, after);
  if (alike == NULL || which >= alike->len)
    return FALSE;
  *move = g_array_index (alike, NbMove, which);
  return TRUE;
}

char
nb_cell_write (NbOutcome outcome, gboolean is_missed)
{
  if (outcome == NB_OUTCOME_P)
    return is_missed ? NB_CELL_MISSED_P : NB_CELL_P;
  return is_missed ? NB_CELL_MISSED_N : NB_CELL_N;
}

char *
nb_why_shorten (const char *text)
{
  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), NB_LONGEST_WHY));
}

char *
nb_why_find_invention (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (GStrv line = lines; *line != NULL; line++)
    {
      g_autoptr (NbPosition) position = nb_position_parse_saved (*line, NULL);

      if (position != NULL && nb_position_is_invention (position))
        return g_strdup (*line);
    }
  return NULL;
}
