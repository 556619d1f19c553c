#include "session/learn/nb-chapter.h"

#include "games/nb-notation.h"
#include "storage/nb-whole-file.h"
#include "storage/nb-xml.h"

const NbElement *
nb_get_usual_steps (void)
{
  return nb_builtin_xml_load ("lessons/set.xml");
}

void
nb_chapter_find_steps (NbChapter *self)
{
  g_ptr_array_set_size (self->steps, 0);
  for (guint i = 0; i < self->data->children->len; i++)
    if (g_str_equal (nb_element_get_child (self->data, i)->name, "step"))
      g_ptr_array_add (self->steps, self->data->children->pdata[i]);
}

static NbChapter *
chapter_new (const NbElement *data, NbStrand strand)
{
  NbChapter *self = g_atomic_rc_box_new (NbChapter);

  *self = (NbChapter){ data, strand == NB_STRAND_OWN, g_ptr_array_new (), strand };
  nb_chapter_find_steps (self);
  return self;
}

GPtrArray *
nb_chapters_load (void)
{
  static const char *const strands[] = {
    [NB_STRAND_FIRST_HOUR] = "nim jim nim-and-jim why-it-works",
    [NB_STRAND_COURSE] =
        "take-1-to-4 queen fibonacci copying chomp disguises nimbers misere pyranim own-game",
    [NB_STRAND_MORE_GAMES] = "graphs coins rules",
  };
  GPtrArray *chapters = g_ptr_array_new_with_free_func ((GDestroyNotify) nb_chapter_unref);

  for (NbStrand strand = 0; strand < G_N_ELEMENTS (strands); strand++)
    {
      g_auto (GStrv) names = g_strsplit (strands[strand], " ", -1);

      for (GStrv name = names; *name != NULL; name++)
        {
          g_autofree char *path = g_strconcat ("lessons/", *name, ".xml", NULL);

          g_ptr_array_add (chapters, chapter_new (nb_builtin_xml_load (path), strand));
        }
    }
  return chapters;
}

NbChapter *
nb_chapter_new_list (const char *title, const GPtrArray *positions)
{
  NbElement *data = nb_element_new ("list");
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (nb_prose_free);

  nb_element_set (data, "version", G_STRINGIFY (NB_SET_VERSION));
  g_ptr_array_add (words, nb_prose_new (title));
  nb_element_set_paragraphs (data, "title", words);
  for (guint i = 0; i < positions->len; i++)
    {
      NbElement *step = nb_element_new ("step");
      g_autofree char *text = nb_position_to_string (positions->pdata[i]);
      g_autofree char *id = g_strconcat ("=", text, NULL);

      nb_element_set (step, "kind", "who-wins");
      nb_element_set (step, "position", text);
      nb_element_set (step, "id", id);
      g_ptr_array_add (data->children, step);
    }
  return nb_chapter_new_own (data);
}

gboolean
nb_chapter_is_list (const NbChapter *self)
{
  return g_str_equal (self->data->name, "list");
}

NbChapter *
nb_chapter_new_own (NbElement *data)
{
  return chapter_new (data, NB_STRAND_OWN);
}

NbChapter *
nb_chapter_ref (NbChapter *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbChapter *self = data;

  if (self->is_own)
    nb_element_free ((NbElement *) self->data);
  g_ptr_array_unref (self->steps);
}

void
nb_chapter_unref (NbChapter *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const char *
nb_chapter_get_title (const NbChapter *self)
{
  const char *title = nb_element_get_text (self->data, "title");

  return title != NULL ? title : nb_element_get_text (nb_get_usual_steps (), "title");
}

char *
nb_chapter_get_id (const NbChapter *self)
{
  if (nb_chapter_is_list (self))
    return g_strconcat ("list:", nb_element_get_text (self->data, "title"), NULL);
  return g_strconcat (self->is_own ? "set:" : "", nb_element_get (self->data, "id"), NULL);
}

gboolean
nb_chapter_answers_to (const NbChapter *self, const char *id)
{
  g_autofree char *prefix = g_strconcat (id, "/", NULL);

  for (guint i = 0; !self->is_own && i < self->steps->len; i++)
    {
      g_autofree char *own = nb_exercise_get_id (nb_chapter_get_exercise ((NbChapter *) self, i));

      if (g_str_has_prefix (own, prefix))
        return TRUE;
    }
  return FALSE;
}

gboolean
nb_chapter_equal (const NbChapter *a, const NbChapter *b)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (a->data == b->data || !g_str_equal (nb_chapter_get_title (a), nb_chapter_get_title (b)))
    return a->data == b->data;
  first = nb_element_print (a->data);
  second = nb_element_print (b->data);
  return g_str_equal (first, second);
}

static gboolean
has_same_id (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (nb_element_get (((const NbChapter *) a)->data, "id"),
                    nb_element_get (((const NbChapter *) b)->data, "id"))
         == 0;
}

NbChapter *
nb_set_tell_apart (NbChapter *set, const GPtrArray *others, const char *difference)
{
  g_autofree char *id = NULL;
  NbElement *data;

  if (nb_chapter_is_list (set)
      || !g_ptr_array_find_with_equal_func ((GPtrArray *) others, set, has_same_id, NULL))
    return nb_chapter_ref (set);
  id = g_strdup_printf ("%s-%08x", nb_element_get (set->data, "id"), g_str_hash (difference));
  data = nb_element_copy (set->data);
  nb_element_set (data, "id", id);
  return nb_chapter_new_own (data);
}

const char *
nb_chapter_get_text (const NbChapter *self)
{
  return nb_element_get_text (nb_chapter_is_list (self) ? nb_get_usual_steps () : self->data,
                              "text");
}

NbPosition *
nb_chapter_get_picture (const NbChapter *self)
{
  NbPosition *picture = self->is_own ? NULL : nb_element_get_position (self->data, "picture");

  for (guint i = 0; picture == NULL && i < self->steps->len; i++)
    picture = nb_exercise_get_picture (nb_chapter_get_exercise ((NbChapter *) self, i));
  return picture;
}

guint
nb_chapter_get_length (const NbChapter *self)
{
  return self->steps->len;
}

NbExercise
nb_chapter_get_exercise (NbChapter *self, guint index)
{
  return (NbExercise){ self, index, index < self->steps->len ? self->steps->pdata[index] : NULL };
}

gboolean
nb_chapter_allows_theory (const NbChapter *self)
{
  return nb_element_get (self->data, "theory") != NULL;
}

/* A copy of a chapter has progress of its own. But an id that starts with "=" is the same in
 * every set: a step from a list is known by its position. And a step that has moved to
 * another lesson has the whole of the id that it had. */
char *
nb_exercise_get_id (NbExercise self)
{
  const char *id = nb_element_get (self.data, "id");

  if (*id == '=')
    return g_strdup (id + 1);
  if (!self.chapter->is_own && strchr (id, '/') != NULL)
    return g_strdup (id);
  return g_strconcat (self.chapter->is_own ? "set:" : "", nb_element_get (self.chapter->data, "id"),
                      "/", id, NULL);
}

NbExercise
nb_chapter_find_exercise (NbChapter *self, const char *id)
{
  for (guint i = 0; i < nb_chapter_get_length (self); i++)
    {
      g_autofree char *own = nb_exercise_get_id (nb_chapter_get_exercise (self, i));

      if (g_strcmp0 (own, id) == 0)
        return nb_chapter_get_exercise (self, i);
    }
  return (NbExercise){ 0 };
}

gboolean
nb_chapters_find (const GPtrArray *chapters, const NbChapter *chapter, guint *index)
{
  return g_ptr_array_find_with_equal_func ((GPtrArray *) chapters, chapter, has_same_id, index);
}

gboolean
nb_element_shows (const NbElement *self, const char *mark)
{
  g_auto (GStrv) names = g_strsplit (
      nb_element_get (self, "show") != NULL ? nb_element_get (self, "show") : "", " ", -1);

  return g_strv_contains ((const char *const *) names, mark);
}

NbReveal
nb_element_get_reveal (const NbElement *self)
{
  static const GDebugKey overlays[] = { { "nimbers", NB_REVEAL_NIMBERS },
                                        { "groups", NB_REVEAL_GROUPS },
                                        { "columns", NB_REVEAL_COLUMNS },
                                        { "pairs", NB_REVEAL_STRATEGY },
                                        { "mirror", NB_REVEAL_MIRROR } };
  NbReveal reveal = NB_REVEAL_NOTHING;

  for (guint i = 0; i < G_N_ELEMENTS (overlays); i++)
    reveal |= nb_element_shows (self, overlays[i].key) ? overlays[i].value : 0;
  return reveal;
}

guint
nb_exercise_count_cases (NbExercise self)
{
  return MAX (1, nb_element_count (self.data, "case"));
}

static const char *
get_pattern (NbExercise self, guint case_index)
{
  const NbElement *holder = nb_element_find_nth (self.data, "case", case_index);

  return nb_element_get (holder != NULL ? holder : self.data, "position");
}

void
nb_exercise_get_dials (NbExercise self, guint dials[NB_N_DIALS])
{
  for (guint i = 0; i < NB_N_DIALS; i++)
    dials[i] = nb_element_get_number (self.data, (char[]){ NB_DIAL_NAMES[i], '\0' }, 0);
}

gboolean
nb_exercise_has_dial (NbExercise self, guint case_index, guint dial)
{
  const char *pattern = get_pattern (self, case_index);

  return pattern != NULL
         && strstr (pattern, (char[]){ '{', NB_DIAL_NAMES[dial], '}', '\0' }) != NULL;
}

NbPosition *
nb_pattern_fill (const char *pattern, const guint dials[NB_N_DIALS], GError **error)
{
  g_autoptr (GString) text = g_string_new (pattern);
  g_autofree char *balance = g_strdup_printf ("%u", dials[0] ^ dials[1]);

  g_string_replace (text, "{n^m}", balance, 0);
  for (guint i = 0; i < NB_N_DIALS; i++)
    {
      g_autofree char *size = g_strdup_printf ("%u", dials[i]);

      g_string_replace (text, (char[]){ '{', NB_DIAL_NAMES[i], '}', '\0' }, size, 0);
    }
  return nb_position_parse_saved (text->str, error);
}

NbPosition *
nb_exercise_get_position (NbExercise self, guint case_index, const guint dials[NB_N_DIALS])
{
  return nb_pattern_fill (get_pattern (self, case_index), dials, NULL);
}

gboolean
nb_exercise_is_bare (NbExercise self)
{
  return nb_exercise_has (self, "bare")
         && g_str_equal (nb_element_get (self.data, "kind"), "slide");
}

NbPosition *
nb_exercise_get_picture (NbExercise self)
{
  guint dials[NB_N_DIALS];

  if (nb_exercise_is_bare (self))
    return NULL;
  if (nb_exercise_has (self, "grid"))
    return nb_element_get_position (self.data, "grid");
  nb_exercise_get_dials (self, dials);
  return nb_exercise_get_position (self, 0, dials);
}

char *
nb_set_name_from_path (const char *path)
{
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot > name)
    *dot = '\0';
  return name;
}
