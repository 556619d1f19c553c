#include "session/invent/nb-invention.h"

#include "games/invented/nb-invented.h"

#define MAP_SIDE 30
#define LINE_LENGTH 50
#define USUAL_MOST_TAKEN 3

static void
clear_phrase (gpointer phrase)
{
  g_free (((NbMovePhrase *) phrase)->typed);
}

void
nb_invention_init (NbInvention *self)
{
  *self = (NbInvention){ 2,
                         { 7, 5, 3, 4, 2, 3, 1, 2 },
                         .phrases = g_array_new (FALSE, FALSE, sizeof (NbMovePhrase)) };
  g_array_set_clear_func (self->phrases, clear_phrase);
  nb_invention_add (self, NB_CLAUSE_TAKE_UP_TO);
}

void
nb_invention_clear (NbInvention *self)
{
  g_clear_pointer (&self->phrases, g_array_unref);
}

gboolean
nb_invention_read (NbInvention *self, const NbPosition *position)
{
  const NbTerm *term = &position->terms[0];
  const NbMoveRule *rule;
  NbNumbers numbers;

  if (position->n_terms != 1 || !nb_term_is_invented (term))
    return FALSE;
  rule = nb_term_get_move_rule (term);
  numbers = nb_term_get_numbers (term);
  self->n_heaps = rule->n_numbers;
  self->misere = position->misere;
  self->is_on_board = nb_term_game (term) == &nb_game_invented_board;
  for (guint i = 0; i < self->n_heaps; i++)
    self->sizes[i] = (guint) numbers.at[i];
  g_array_set_size (self->phrases, 0);
  for (guint i = 0; i < rule->n_clauses; i++)
    {
      NbMovePhrase phrase = { 0 };

      if (!nb_rule_get_sense (rule, i, &phrase.sense))
        continue;
      if (phrase.sense.kind == NB_CLAUSE_OTHER)
        phrase.typed = nb_rule_write_clause (rule, i);
      g_array_append_val (self->phrases, phrase);
    }
  return TRUE;
}

static gboolean
splits (NbClauseKind kind)
{
  return kind == NB_CLAUSE_SPLIT || kind == NB_CLAUSE_SPLIT_UNEQUALLY;
}

gboolean
nb_clause_kind_fits (NbClauseKind kind, guint n_heaps)
{
  return kind == NB_CLAUSE_OTHER
         || (splits (kind) ? n_heaps == 1 : n_heaps >= nb_clause_patterns[kind].n_heaps);
}

void
nb_invention_add (NbInvention *self, NbClauseKind kind)
{
  NbMovePhrase phrase = { { kind, kind == NB_CLAUSE_TAKE_UP_TO ? USUAL_MOST_TAKEN
                                                               : kind == NB_CLAUSE_TAKE_EXACTLY } };

  for (guint i = 0; kind == NB_CLAUSE_TAKE_EXACTLY && i < self->phrases->len; i++)
    {
      NbClauseSense other = g_array_index (self->phrases, NbMovePhrase, i).sense;

      if (other.kind == kind)
        phrase.sense.number =
            MIN (MAX (phrase.sense.number, other.number + 1), NB_LARGEST_CLAUSE_NUMBER);
    }
  g_array_append_val (self->phrases, phrase);
  if (!nb_clause_kind_fits (kind, self->n_heaps))
    self->n_heaps = nb_clause_patterns[kind].n_heaps;
}

static void
fill_in (GString *text, const char *pattern, char x, guint number)
{
  for (; *pattern != '\0'; pattern++)
    if (*pattern == '#')
      g_string_append_printf (text, "%u", number);
    else if (*pattern == 'X' || *pattern == 'Y')
      g_string_append_c (text, x + (*pattern - 'X'));
    else
      g_string_append_c (text, g_ascii_tolower (*pattern));
}

static void
write_tests (GString *text, NbClauseSense sense, char x)
{
  const char *own = nb_clause_patterns[sense.kind].test;

  g_string_append (text, *own != '\0' ? " if " : "");
  fill_in (text, own, x, sense.number);
  if (sense.proviso != NB_PROVISO_NONE)
    g_string_append (text, *own != '\0' ? " and " : " if ");
  fill_in (text, nb_proviso_get_pattern (sense.proviso), x, sense.number);
}

/* "any" knows no order, so each heap needs a clause. */
static void
write_moves_on (GString *text, NbClauseSense sense, guint n_heaps)
{
  for (guint i = 0; i < n_heaps; i++)
    g_string_append_printf (text, "%c%c", i > 0 ? ',' : '(', 'a' + i);
  g_string_append (text, ") -> ");
  for (guint from = 0; from + 1 < n_heaps; from++)
    {
      g_string_append (text, from > 0 ? "; " : "");
      for (guint i = 0; i < n_heaps; i++)
        g_string_append_printf (text, "%c%c%s", i > 0 ? ',' : '(', 'a' + i,
                                i == from ? "-k" : (i == from + 1 ? "+k" : ""));
      write_tests (g_string_append_c (text, ')'), sense, 'a' + from);
    }
}

static void
write_phrase (GString *text, const NbMovePhrase *phrase, guint n_heaps)
{
  NbClauseSense sense = phrase->sense;
  char x = n_heaps == 1 ? 'n' : 'a';

  if (sense.kind == NB_CLAUSE_OTHER)
    g_string_append (text, phrase->typed);
  else if (sense.kind == NB_CLAUSE_MOVE_ON)
    write_moves_on (text, sense, n_heaps);
  else
    {
      g_string_append (text, n_heaps > 1 ? "any " : "");
      fill_in (text, nb_clause_patterns[sense.kind].n_heaps == 1 ? "(X) -> " : "(X,Y) -> ", x, 0);
      fill_in (text, nb_clause_patterns[sense.kind].after, x, sense.number);
      write_tests (text, sense, x);
    }
}

char *
nb_invention_write (const NbInvention *self)
{
  g_autoptr (GString) text = g_string_new (self->misere ? "misere " : "");
  guint n_written = 0;

  g_string_append (text, self->is_on_board && self->n_heaps == 2 ? "GameBoard" : "Game");
  for (guint i = 0; i < self->n_heaps; i++)
    g_string_append_printf (text, "%c%u", i > 0 ? ',' : '(',
                            MIN (self->sizes[i], nb_get_number_limit (self->n_heaps)));
  for (guint i = 0; i < self->phrases->len; i++)
    {
      const NbMovePhrase *phrase = &g_array_index (self->phrases, NbMovePhrase, i);

      if (nb_clause_kind_fits (phrase->sense.kind, self->n_heaps))
        write_phrase (g_string_append (text, n_written++ > 0 ? "; " : ": "), phrase, self->n_heaps);
    }
  return n_written > 0 ? g_strconcat (text->str, ")", NULL) : NULL;
}

gboolean
nb_position_is_invention (const NbPosition *position)
{
  return position->n_terms == 1
         && g_strcmp0 (nb_term_game (&position->terms[0])->group, nb_game_invented.group) == 0;
}

NbRange *
nb_invention_chart (NbPosition *position)
{
  NbAxis axes[] = { { 0, nb_term_find_axis (&position->terms[0], 0) }, { 0 } };

  if (axes[0].parameter == NULL)
    return NULL;
  axes[1].parameter = nb_term_find_axis (&position->terms[0], 1);
  return axes[1].parameter != NULL ? nb_range_new_around (position, axes, 2, MAP_SIDE)
                                   : nb_range_new_around (position, axes, 1, LINE_LENGTH);
}
