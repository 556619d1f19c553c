#include "session/play/nb-presets.h"

#include "core/nb-words.h"
#include "games/nb-games.h"
#include "games/nb-notation.h"
#include "storage/nb-xml.h"

#define MOST_DRAWS 100
#define N_RANDOM_SUMS 1000
#define N_MIXES 20
/* In the smallest puzzles of a game of one's own. */
#define OWN_PIECES 10

static const char *const size_names[] = { "small", "standard", "large" };

NbPosition *
nb_position_new_random (guint n_terms, guint size, gboolean misere, GRand *rand)
{
  g_autofree NbTerm *terms = g_new0 (NbTerm, n_terms);
  int n_games = 0;

  while (nb_games[n_games] != NULL)
    n_games++;
  for (guint i = 0; i < n_terms; i++)
    {
      terms[i] = nb_term_from_string (nb_games[g_rand_int_range (rand, 0, n_games)]->examples[0]);
      nb_term_randomise (&terms[i], size, rand);
    }
  return nb_position_new (terms, n_terms, misere, NULL);
}

NbPosition *
nb_position_with_ending (const NbPosition *position, NbEnding ending)
{
  return nb_position_new (position->terms, position->n_terms,
                          ending == NB_ENDING_USUAL ? position->misere : ending == NB_ENDING_MISERE,
                          NULL);
}

/* Only the main thread reads this. A preset that is withdrawn stays in memory for those who hold
 * it. */
static GPtrArray *own_presets;

static GPtrArray *
get_own_presets (void)
{
  if (own_presets == NULL)
    own_presets = g_ptr_array_new ();
  return own_presets;
}

NbPreset *
nb_preset_get_built_in (guint index)
{
  const NbElement *root = nb_builtin_xml_load ("presets.xml");

  return index < root->children->len ? nb_element_get_child (root, index) : NULL;
}

NbPreset *
nb_preset_get (guint index)
{
  guint n_built_in = nb_builtin_xml_load ("presets.xml")->children->len;

  if (index < n_built_in)
    return nb_preset_get_built_in (index);
  return index - n_built_in < get_own_presets ()->len
             ? get_own_presets ()->pdata[index - n_built_in]
             : NULL;
}

void
nb_presets_withdraw_own (void)
{
  g_ptr_array_set_size (get_own_presets (), 0);
}

static NbElement *
make_own_preset (const char *id, const char *name, const NbPosition *start, const char *text)
{
  NbElement *self = nb_element_new ("preset");
  g_autofree char *rule = nb_words_for_rules (start);

  nb_element_set (self, "id", id);
  nb_element_set (self, "own", "yes");
  nb_element_set (self, "without", "greedy twofold");
  nb_element_set_lines (self, "title", name);
  nb_element_set_lines (self, "text", rule);
  for (NbSize size = NB_SIZE_SMALL; size < NB_N_SIZES; size++)
    {
      NbElement *sized = nb_element_new (size_names[size]);
      g_autofree char *pieces = g_strdup_printf ("%u", OWN_PIECES + OWN_PIECES / 2 * size);

      nb_element_set (sized, "position", text);
      nb_element_set (sized, "pieces", pieces);
      g_ptr_array_add (self->children, sized);
    }
  return self;
}

void
nb_presets_add_own (const char *id, const char *name, const NbPosition *start)
{
  static GHashTable *made;
  g_autofree char *text = nb_position_to_string (start);
  g_autofree char *whole = g_strjoin ("\n", id, name, text, NULL);
  const char *key = g_intern_string (whole);

  if (made == NULL)
    made = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (made, key))
    g_hash_table_insert (made, (gpointer) key, make_own_preset (id, name, start, text));
  g_ptr_array_add (get_own_presets (), g_hash_table_lookup (made, key));
}

NbPreset *
nb_preset_find (const char *id)
{
  guint index = 0;

  while (nb_preset_get (index) != NULL
         && !g_str_equal (nb_preset_get_id (nb_preset_get (index)), id))
    index++;
  return nb_preset_get (index);
}

static const NbElement *
find_size (NbPreset *self, NbSize size)
{
  return size < NB_N_SIZES ? nb_element_find (self, size_names[size]) : NULL;
}

const char *
nb_preset_get_title (NbPreset *self, NbSize size)
{
  const NbElement *sized = find_size (self, size);

  return nb_element_get_text (sized != NULL && sized->children->len > 0 ? sized : self, "title");
}

gboolean
nb_preset_is_fixed (NbPreset *self)
{
  return find_size (self, NB_SIZE_SMALL) != NULL;
}

const char *
nb_preset_get_group (NbPreset *self)
{
  g_autoptr (NbPosition) small =
      nb_preset_is_fixed (self) ? nb_preset_get_position (self, NB_SIZE_SMALL, NULL) : NULL;

  if (nb_preset_is_own (self))
    return N_ ("My Games");
  return small != NULL ? nb_term_game (small->terms)->group : NULL;
}

/* Every new graph stays in memory, so there are only so many sums to draw from. */
static NbPosition *
draw_sum (NbSize size, GRand *rand)
{
  g_autoptr (GRand) own = g_rand_new_with_seed (g_rand_int_range (rand, 0, N_RANDOM_SUMS));

  return nb_position_new_random (2 + size, size == NB_SIZE_SMALL ? 5 : 7, FALSE, own);
}

NbPosition *
nb_preset_get_position (NbPreset *self, NbSize size, GRand *rand)
{
  return nb_preset_is_fixed (self) ? nb_element_get_position (find_size (self, size), "position")
                                   : draw_sum (size, rand);
}

gboolean
nb_preset_suits (NbPreset *self, NbOpponent opponent)
{
  const char *left_out = nb_element_get (self, "without");

  return left_out == NULL || strstr (left_out, nb_opponent_ids[opponent]) == NULL;
}

char *
nb_preset_get_contest (NbPreset *self, NbSize size, GRand *rand)
{
  GString *mixes;

  if (nb_preset_is_fixed (self))
    {
      const char *pattern = nb_element_get (find_size (self, size), "contest");

      return g_strdup (pattern != NULL
                           ? pattern
                           : nb_element_get (find_size (self, NB_SIZE_STANDARD), "position"));
    }
  mixes = g_string_new (NULL);
  for (guint i = 0; i < N_MIXES; i++)
    {
      g_autoptr (NbPosition) mix = nb_preset_get_position (self, size, rand);
      g_autofree char *text = nb_position_to_string (mix);

      g_string_append_printf (mixes, "%s%s", i > 0 ? "|" : "", text);
    }
  return g_string_free (mixes, FALSE);
}

/* Draws a new size for each term. A take-away set or an octal code stays as it is. */
static NbPosition *
redraw (const NbPosition *usual, guint pieces, GRand *rand)
{
  g_autofree NbTerm *terms = g_memdup2 (usual->terms, usual->n_terms * sizeof (NbTerm));

  for (guint i = 0; i < usual->n_terms; i++)
    {
      nb_term_randomise (&terms[i], pieces, rand);
      if (nb_term_game (&terms[i])->parse_rules != NULL)
        terms[i].rules = usual->terms[i].rules;
    }
  return nb_position_new (terms, usual->n_terms, usual->misere, NULL);
}

static gboolean
leaves_a_move (NbMove move, gpointer position)
{
  g_autoptr (NbPosition) after = nb_position_play (position, move, NULL);

  return nb_position_can_move (after);
}

NbPosition *
nb_preset_draw_position (NbPreset *self, NbSize size, GRand *rand)
{
  g_autoptr (NbPosition) usual = nb_preset_get_position (self, size, rand);

  for (guint i = 0; i < MOST_DRAWS && nb_preset_is_fixed (self); i++)
    {
      g_autoptr (NbPosition) fresh =
          redraw (usual, nb_element_get_number (find_size (self, size), "pieces", 2), rand);

      if (nb_position_can_move (fresh)
          && nb_position_visit_moves (fresh, NB_ALL_TERMS, leaves_a_move, fresh))
        return g_steal_pointer (&fresh);
    }
  return g_steal_pointer (&usual);
}
