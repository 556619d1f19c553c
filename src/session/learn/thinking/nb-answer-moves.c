/* Reads the tries that are made of moves. */

#include "core/nb-words.h"
#include "draw/nb-position-words.h"
#include "session/learn/thinking/nb-answer-private.h"

/* More than fit in NB_LONGEST_MOVES. */
#define MOST_LINES 2000

/* A move takes a few bytes in a try, but a whole position in memory. */
#define MOST_TERMS_IN_ALL 100000

static NbScene *
get_last_scene (NbAnswer *self)
{
  return &g_array_index (self->scenes, NbScene, self->scenes->len - 1);
}

/* Plays @line in @position, and adds a scene whose caption is the move. Returns that, or NULL. */
static NbScene *
add_move (NbAnswer *self, NbPosition *position, const char *line)
{
  g_autoptr (NbPosition) after = NULL;
  NbMove move;

  if ((guint64) (self->scenes->len - 1) * position->n_terms > MOST_TERMS_IN_ALL
      || !nb_move_read (line, position, &move))
    return NULL;
  after = nb_position_play (position, move, NULL);
  nb_answer_add_scene (self, (NbScene){ NB_SCENE_AFTER_MOVE, nb_words_for_move (position, move),
                                        after, position, move });
  return get_last_scene (self);
}

guint
nb_answer_add_line (NbAnswer *self, const NbReading *reading)
{
  g_auto (GStrv) lines = g_strsplit (reading->try.moves, "\n", MOST_LINES);
  guint count = 0;

  nb_answer_add_scene (self, (NbScene){ NB_SCENE_POSITION,
                                        lines[0] != NULL ? g_strdup (_ ("The start")) : NULL,
                                        reading->position });
  while (lines[count] != NULL && add_move (self, get_last_scene (self)->position, lines[count]))
    count++;
  return count;
}

/* Moves that leave the same position are one answer. */
static char *
make_key (const NbScene *moved)
{
  g_autofree char *before = nb_position_to_string (moved->before);
  g_autofree char *after = nb_position_to_string (moved->position);

  return g_strjoin ("\t", before, after, NULL);
}

gboolean
nb_answer_read_move (NbAnswer *self, const NbReading *reading)
{
  NbScene *start, *end;

  if (nb_answer_add_line (self, reading) != 1)
    return FALSE;
  start = &g_array_index (self->scenes, NbScene, 0);
  end = get_last_scene (self);
  start->kind = reading->try.is_wrong ? NB_SCENE_WRONG_MOVE : NB_SCENE_RIGHT_MOVE;
  start->move = end->move;
  g_free (start->caption);
  start->caption = g_strdup (_ ("The move is marked."));
  self->title = g_steal_pointer (&end->caption);
  end->caption = g_strdup (_ ("This is what it leaves."));
  self->subject = nb_words_for_position (reading->position);
  self->key = make_key (end);
  return TRUE;
}

gboolean
nb_answer_read_line (NbAnswer *self, const NbReading *reading)
{
  guint64 length;

  if (!g_ascii_string_to_unsigned (reading->try.answer, 10, 0, G_MAXUINT64, &length, NULL))
    return FALSE;
  nb_answer_add_line (self, reading);
  self->title = g_strdup_printf (NB_NGETTEXT ("Played a game of %" PRIu64 " move",
                                              "Played a game of %" PRIu64 " moves", length),
                                 length);
  self->subject = nb_words_for_position (reading->position);
  self->key = g_strjoin ("\t", reading->try.position, reading->try.answer, NULL);
  return TRUE;
}

typedef struct
{
  NbAnswer *answer;
  GPtrArray *positions; /* Since the start, without what was taken back. The scenes own them. */
  guint pupil;          /* 0 if the pupil began. */
  guint n_taken_back;   /* Of the pupil's own moves. */
} Game;

static gboolean
has_pupil_moved (const Game *game)
{
  return game->positions->len % 2 == game->pupil;
}

static NbPosition *
get_current (const Game *game)
{
  return game->positions->pdata[game->positions->len - 1];
}

static gboolean
play (Game *game, const char *line)
{
  NbScene *scene = add_move (game->answer, get_current (game), line);
  g_autofree char *move = NULL;

  if (scene == NULL)
    return FALSE;
  g_ptr_array_add (game->positions, scene->position);
  move = scene->caption;
  scene->caption = g_strdup_printf (
      has_pupil_moved (game) ? _ ("The pupil plays “%s”.") : _ ("The computer plays “%s”."), move);
  return TRUE;
}

/* All that is taken back at once makes one scene. */
static gboolean
take_back (Game *game)
{
  if (game->positions->len == 1)
    return FALSE;
  game->n_taken_back += has_pupil_moved (game);
  g_ptr_array_remove_index (game->positions, game->positions->len - 1);
  if (get_last_scene (game->answer)->kind == NB_SCENE_POSITION)
    nb_position_set (&get_last_scene (game->answer)->position, get_current (game));
  else
    nb_answer_add_scene (game->answer,
                         (NbScene){ NB_SCENE_POSITION,
                                    g_strdup (_ ("The pupil takes the game back to here.")),
                                    get_current (game) });
  return TRUE;
}

/* The move gets a scene before its own, in which it is marked. */
static gboolean
mark_slip (Game *game)
{
  NbAnswer *self = game->answer;
  NbScene moved = *get_last_scene (self);
  g_autofree char *move = NULL;
  NbScene slip = { NB_SCENE_WRONG_MOVE, .move = moved.move };

  if (moved.kind != NB_SCENE_AFTER_MOVE || !has_pupil_moved (game))
    return FALSE;
  move = nb_words_for_move (moved.before, moved.move);
  slip.caption =
      g_strdup_printf (_ ("The pupil can win from here, but “%s” gives that away."), move);
  slip.position = nb_position_ref (moved.before);
  g_array_insert_val (self->scenes, self->scenes->len - 1, slip);
  if (self->title == NULL)
    {
      self->main_scene = self->scenes->len - 2;
      self->title = g_strdup_printf (_ ("“%s” gave the win away"), move);
      self->key = make_key (&moved);
    }
  return TRUE;
}

static gboolean
follow (Game *game, const char *line)
{
  if (g_str_equal (line, NB_LINE_TAKEN_BACK))
    return take_back (game);
  return g_str_equal (line, NB_LINE_SLIP) ? mark_slip (game) : play (game, line);
}

/* NULL if @answer is no ending. */
static const char *
describe_ending (const char *answer)
{
  static const char *const endings[][2] = {
    { "first", N_ ("Moved first, and did not finish") },
    { "first won", N_ ("Moved first, and won") },
    { "first lost", N_ ("Moved first, and lost") },
    { "second", N_ ("Moved second, and did not finish") },
    { "second won", N_ ("Moved second, and won") },
    { "second lost", N_ ("Moved second, and lost") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_equal (answer, endings[i][0]))
      return _ (endings[i][1]);
  return NULL;
}

gboolean
nb_answer_read_game (NbAnswer *self, const NbReading *reading)
{
  const char *ending = describe_ending (reading->try.answer);
  g_auto (GStrv) lines = g_strsplit (reading->try.moves, "\n", MOST_LINES);
  g_autoptr (GPtrArray) positions = g_ptr_array_new ();
  Game game = { self, positions, g_str_has_prefix (reading->try.answer, "second") };
  g_autoptr (GString) story = g_string_new (NULL);
  guint n_read = 0;

  if (ending == NULL)
    return FALSE;
  g_ptr_array_add (positions, reading->position);
  nb_answer_add_scene (self, (NbScene){ NB_SCENE_POSITION,
                                        g_strdup (game.pupil == 0 ? _ ("The pupil starts.")
                                                                  : _ ("The computer starts.")),
                                        reading->position });
  while (lines[n_read] != NULL && follow (&game, lines[n_read]))
    n_read++;
  if (lines[n_read] != NULL || strlen (reading->try.moves) >= NB_LONGEST_MOVES)
    nb_answer_add_scene (self, (NbScene){ NB_SCENE_POSITION,
                                          g_strdup (_ ("The rest of this game was not kept.")),
                                          get_current (&game) });

  if (self->title != NULL)
    g_string_append (story, ending);
  else
    {
      self->title = g_strdup (ending);
      self->key = g_strjoin ("\t", reading->try.position, reading->try.answer, NULL);
    }
  if (game.n_taken_back > 0)
    g_string_append_printf (
        g_string_append (story, story->len > 0 ? "\n" : ""),
        NB_NGETTEXT ("Took %u move back", "Took %u moves back", game.n_taken_back),
        game.n_taken_back);
  self->story = story->len > 0 ? g_strdup (story->str) : NULL;
  self->subject = nb_words_for_position (nb_answer_get_scene (self, self->main_scene)->position);
  if (!reading->try.is_wrong && strchr (reading->try.answer, ' ') == NULL)
    self->grade = NB_GRADE_UNFINISHED;
  return TRUE;
}
