#include "session/game/nb-saved-game.h"

#include "games/nb-notation.h"
#include "storage/nb-whole-file.h"

/* A move takes a few bytes in a file, but a whole position in memory. This keeps a game under 1
 * GiB. */
#define MOST_TERMS_IN_ALL (32 * 1024 * 1024)

static NbStep *
read_move (JsonObject *entry, NbStep *parent, guint number, GError **error)
{
  guint term = nb_json_get_number (entry, "term", parent->position->n_terms - 1, error);
  g_autoptr (NbPosition) result = nb_json_get_position (entry, "becomes", error);
  guint which = json_object_has_member (entry, "which")
                    ? nb_json_get_number (entry, "which", G_MAXINT, error)
                    : 0;
  g_autoptr (NbPosition) after = NULL;
  g_autoptr (GArray) moves = NULL;

  if (*error != NULL)
    return NULL;
  after = nb_position_splice (parent->position, term, 1, result->terms, result->n_terms, NULL);
  moves = after != NULL ? nb_position_list_moves_to (parent->position, after) : NULL;
  if (moves != NULL && which < moves->len)
    {
      NbMove move = g_array_index (moves, NbMove, which);
      g_autoptr (NbPosition) played = nb_position_play (parent->position, move, NULL);

      return nb_step_add_child (parent, played, &move);
    }
  nb_fail (error, NB_ERROR_DAMAGED, _ ("The file is damaged: step %u is not a legal move."),
           number);
  return NULL;
}

static NbStep *
read_step (JsonObject *entry, const GPtrArray *steps, GError **error)
{
  NbStep *parent = steps->pdata[nb_json_get_number (entry, "parent", steps->len - 1, error)];
  g_autoptr (NbPosition) position = NULL;

  if (!json_object_has_member (entry, "position"))
    return read_move (entry, parent, steps->len, error);
  position = nb_json_get_position (entry, "position", error);
  return position != NULL ? nb_step_add_child (parent, position, NULL) : NULL;
}

static void
read_marks (JsonObject *entry, NbStep *step, GError **error)
{
  if (json_object_has_member (entry, "note"))
    nb_step_set_note (step, nb_json_get_text (entry, "note", error));
  if (step->parent != NULL && json_object_has_member (entry, "redo")
      && nb_json_get_flag (entry, "redo", error))
    step->parent->last_visited = step;
}

static gpointer
read_tree (JsonObject *object, GError **error)
{
  JsonArray *entries = nb_json_get_list (object, "steps", error);
  g_autoptr (GPtrArray) steps = g_ptr_array_new ();
  g_autoptr (NbPosition) start = NULL;
  g_autoptr (NbMoveTree) tree = NULL;
  guint64 n_terms = 0;

  if (entries == NULL || json_array_get_length (entries) == 0)
    nb_json_reject ("steps", error);
  else
    start = nb_json_get_position (json_array_get_object_element (entries, 0), "position", error);
  if (start == NULL)
    return NULL;

  tree = nb_move_tree_new (start);
  for (guint i = 0; i < json_array_get_length (entries) && *error == NULL; i++)
    {
      JsonObject *entry = json_array_get_object_element (entries, i);
      NbStep *step = i > 0 ? read_step (entry, steps, error) : tree->root;

      if (step == NULL)
        return NULL;
      read_marks (entry, step, error);
      g_ptr_array_add (steps, step);
      n_terms += step->position->n_terms;
      if (n_terms > MOST_TERMS_IN_ALL && *error == NULL)
        nb_fail (error, NB_ERROR_LIMIT,
                 _ ("The positions of a saved game can have at most 33554432 terms in all."));
    }
  tree->current = steps->pdata[nb_json_get_number (object, "current", steps->len - 1, error)];
  return *error == NULL ? g_steal_pointer (&tree) : NULL;
}

/* A move is written as what it leaves. Where several moves leave that, "which" counts them. */
static void
write_move (const NbStep *step, JsonBuilder *json)
{
  const NbPosition *before = step->parent->position;
  g_autoptr (GArray) alike = nb_position_list_moves_to (before, step->position);
  NbOption option;

  nb_position_get_option (before, step->move, &option, NULL);
  nb_json_add_number (json, "term", step->move.term);
  nb_json_take_text (json, "becomes",
                     nb_option_to_string (&option, &before->terms[step->move.term]));
  for (guint which = 1; which < alike->len; which++)
    if (nb_move_equal (g_array_index (alike, NbMove, which), step->move))
      nb_json_add_number (json, "which", which);
}

static void
write_step (const NbStep *step, GHashTable *numbers, JsonBuilder *json)
{
  const NbStep *parent = step->parent;

  json_builder_begin_object (json);
  if (parent != NULL)
    nb_json_add_number (json, "parent", GPOINTER_TO_UINT (g_hash_table_lookup (numbers, parent)));
  if (parent != NULL && step->ply > 0)
    write_move (step, json);
  else
    nb_json_take_text (json, "position", nb_position_to_string (step->position));
  if (step->note != NULL)
    nb_json_add_text (json, "note", step->note);
  if (parent != NULL && parent->last_visited == step && parent->first_child != step)
    nb_json_add_flag (json, "redo", TRUE);
  json_builder_end_object (json);
}

static void
write_tree (gconstpointer value, JsonBuilder *json)
{
  const NbMoveTree *tree = value;
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);

  nb_json_begin_list (json, "steps");
  for (NbStep *step = tree->root; step != NULL; step = nb_step_walk (step, tree->root))
    {
      g_hash_table_insert (numbers, step, GUINT_TO_POINTER (g_hash_table_size (numbers)));
      write_step (step, numbers, json);
    }
  json_builder_end_array (json);
  nb_json_add_number (json, "current",
                      GPOINTER_TO_UINT (g_hash_table_lookup (numbers, tree->current)));
}

/* A match opens as a game too, so its fields are not unknown. */
static const char *const fields[] = { "format",    "version", "steps",   "current", "position",
                                      "parent",    "term",    "becomes", "which",   "note",
                                      "redo",      "game",    "seat",    "level",   "counted",
                                      "for_medal", "helped",  "swapped", "began",   "players",
                                      "name",      "score",   "stage",   "slipped", NULL };

const NbFileFormat nb_game_file_format = {
  "nimbers-game", 1, read_tree, write_tree, (GDestroyNotify) nb_move_tree_free, .fields = fields
};

gboolean
nb_saved_game_write (const NbMoveTree *tree, const char *path, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? nb_file_read (path, NULL, &cause) : NULL;
  G_GNUC_UNUSED g_autoptr (NbMoveTree) old =
      bytes != NULL && g_bytes_get_size (bytes) > 0
          ? nb_file_format_read (&nb_game_file_format, bytes, NULL, &cause)
          : NULL;

  if (nb_file_error_may_pass (cause))
    return nb_fail (error, NB_ERROR_WRITE, _ ("The file cannot be reached for now."));
  if (cause != NULL && cause->domain == NB_ERROR)
    return nb_fail (
        error, NB_ERROR_WRITE,
        _ ("The file that is there is damaged, newer or of another kind, so it was kept. Choose another name."));
  return nb_file_format_save (&nb_game_file_format, tree, path, error);
}
