#include "core/nb-words.h"
#include "draw/nb-position-words.h"
#include "games/nb-notation.h"
#include "session/learn/thinking/nb-answer-private.h"

static gboolean
read_number (const NbReading *reading, guint64 *number)
{
  return g_ascii_string_to_unsigned (reading->try.answer, 10, 0, G_MAXUINT64, number, NULL);
}

/* Takes over @title. The last scene is what it is said of. */
static gboolean
say (NbAnswer *self, const NbReading *reading, char *title)
{
  self->title = title;
  nb_answer_add_line (self, reading);
  self->main_scene = self->scenes->len - 1;
  self->subject = nb_words_for_position (nb_answer_get_scene (self, self->main_scene)->position);
  return TRUE;
}

static gboolean
read_winner (NbAnswer *self, const NbReading *reading)
{
  gboolean is_p = g_str_equal (reading->try.answer, "P");

  return (is_p || g_str_equal (reading->try.answer, "N"))
         && say (self, reading,
                 g_strdup (nb_outcome_describe (is_p ? NB_OUTCOME_P : NB_OUTCOME_N)));
}

static gboolean
read_no_move (NbAnswer *self, const NbReading *reading)
{
  return say (self, reading, g_strdup (_ ("There is no such move")));
}

static gboolean
read_impossible (NbAnswer *self, const NbReading *reading)
{
  return say (self, reading, g_strdup (_ ("It cannot be done")));
}

static gboolean
read_all_found (NbAnswer *self, const NbReading *reading)
{
  guint64 count;

  return read_number (reading, &count)
         && say (self, reading,
                 g_strdup_printf (NB_NGETTEXT ("There is %" PRIu64 " winning move in all",
                                               "There are %" PRIu64 " winning moves in all", count),
                                  count));
}

static gboolean
read_heap (NbAnswer *self, const NbReading *reading)
{
  guint64 term;

  return read_number (reading, &term) && term < reading->position->n_terms
         && say (self, reading, nb_words_for_term (reading->position, term));
}

static gboolean
read_built (NbAnswer *self, const NbReading *reading)
{
  g_autofree char *words = nb_words_for_position (reading->position);

  /* Translators: %s is a position, such as "3 chips + 5 chips". */
  self->title = g_strdup_printf (_ ("Built %s"), words);
  nb_answer_add_line (self, reading);
  return TRUE;
}

static gboolean
read_typed_number (NbAnswer *self, const NbReading *reading, NbNumber kind)
{
  g_autofree char *digits = NULL;
  guint64 number;

  if (!read_number (reading, &number))
    return FALSE;
  digits = g_strdup_printf ("%" PRIu64, number);
  return say (self, reading,
              g_strdup_printf (C_ ("value", "%s: %s"), nb_number_get_prompt (kind), digits));
}

static void
add_invention (NbAnswer *self, const char *notation)
{
  g_autoptr (NbPosition) game = nb_position_parse_saved (notation, NULL);

  nb_answer_add_scene (self, (NbScene){ NB_SCENE_POSITION, nb_words_for_rules (game), game });
}

static gboolean
read_why (NbAnswer *self, const NbReading *reading)
{
  g_autofree char *text = g_strstrip (nb_why_shorten (reading->try.answer));
  g_auto (GStrv) words = g_regex_split_simple ("[\\s\\p{Z}]+", text, 0, 0);
  g_autofree char *game =
      nb_exercise_has (reading->exercise, "invent") ? nb_why_find_invention (text) : NULL;

  self->grade = NB_GRADE_WHY;
  if (game != NULL)
    add_invention (self, game);
  self->title = g_strjoinv (" ", words);
  self->key = g_strdup (self->title);
  nb_answer_add_scene (self, (NbScene){ NB_SCENE_WORDS, g_strdup (self->title) });
  return *text != '\0';
}

static gboolean
read_kind (NbAnswer *self, const NbReading *reading)
{
  static const struct
  {
    const char *kind;
    gboolean (*read) (NbAnswer *self, const NbReading *reading);
    gboolean can_lack_position;
  } readers[] = {
    { NB_TRY_WINNER, read_winner },
    { NB_TRY_MOVE, nb_answer_read_move },
    { NB_TRY_NO_MOVE, read_no_move },
    { NB_TRY_ALL_FOUND, read_all_found },
    { NB_TRY_HEAP, read_heap },
    { NB_TRY_BUILT, read_built },
    { NB_TRY_IMPOSSIBLE, read_impossible },
    { NB_TRY_LINE, nb_answer_read_line },
    { NB_TRY_GAME, nb_answer_read_game },
    { NB_TRY_GRID, nb_answer_read_grid, TRUE },
    { NB_TRY_RULE, nb_answer_read_rule, TRUE },
    { NB_TRY_WHY, read_why, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (readers); i++)
    if (g_str_equal (reading->try.kind, readers[i].kind))
      return (reading->position != NULL || readers[i].can_lack_position)
             && readers[i].read (self, reading);
  for (NbNumber kind = 0; kind < NB_N_NUMBERS; kind++)
    if (g_str_equal (reading->try.kind, nb_number_get_kind (kind)))
      return reading->position != NULL && read_typed_number (self, reading, kind);
  return FALSE;
}

static void
clear_scene (gpointer data)
{
  NbScene *scene = data;

  g_free (scene->caption);
  g_clear_pointer (&scene->position, nb_position_unref);
  g_clear_pointer (&scene->before, nb_position_unref);
}

NbAnswer *
nb_answer_read (NbTry try, NbExercise exercise)
{
  g_autoptr (NbAnswer) self = g_rc_box_new0 (NbAnswer);
  g_autoptr (NbPosition) position =
      *try.position != '\0' ? nb_position_parse_saved (try.position, NULL) : NULL;
  g_autofree char *key = NULL;

  self->grade = try.is_wrong ? NB_GRADE_WRONG : NB_GRADE_RIGHT;
  self->scenes = g_array_new (FALSE, FALSE, sizeof (NbScene));
  g_array_set_clear_func (self->scenes, clear_scene);
  if ((position == NULL && *try.position != '\0')
      || !read_kind (self, &(NbReading){ try, position, exercise }))
    return NULL;
  key = self->key != NULL ? self->key : g_strjoin ("\t", try.position, try.moves, try.answer, NULL);
  self->key = g_strdup_printf ("%d %s %s", self->grade, try.kind, key);
  return g_steal_pointer (&self);
}

NbAnswer *
nb_answer_ref (NbAnswer *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbAnswer *self = data;

  g_free (self->key);
  g_free (self->title);
  g_free (self->subject);
  g_free (self->story);
  g_array_unref (self->scenes);
  g_clear_pointer (&self->grid, nb_sweep_unref);
}

void
nb_answer_unref (NbAnswer *self)
{
  g_rc_box_release_full (self, clear);
}
