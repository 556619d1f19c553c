#include "session/learn/nb-kept-sets.h"

#include "session/learn/nb-learn-file.h"
#include "session/learn/nb-set-file.h"
#include "storage/nb-whole-file.h"

#define SETS_FOLDER "sets"
#define COLLECTED_NAME SETS_FOLDER "/collected.json"

struct _NbKeptSets
{
  NbAutosave *autosave;
  GPtrArray *sets;
  GPtrArray *files; /* The name of each. */

  /* A set as it was before the latest removal. */
  NbChapter *earlier;
  char *earlier_file;
};

/* Lists @set in the order of the files' names. An empty one only takes the old one away. */
static NbChapter *
list_set (NbKeptSets *self, const char *file, NbChapter *set)
{
  g_autofree char *name = g_strdup (file);
  g_autoptr (NbChapter) held = nb_chapter_ref (set);
  guint index = 0;

  while (index < self->sets->len && strcmp (self->files->pdata[index], name) < 0)
    index++;
  if (index < self->sets->len && g_str_equal (self->files->pdata[index], name))
    {
      g_ptr_array_remove_index (self->sets, index);
      g_ptr_array_remove_index (self->files, index);
    }
  if (nb_chapter_get_length (set) == 0)
    return NULL;
  g_ptr_array_insert (self->sets, (int) index, g_steal_pointer (&held));
  g_ptr_array_insert (self->files, (int) index, g_steal_pointer (&name));
  return set;
}

static const NbFileFormat *
get_format (const char *file)
{
  return nb_path_has_extension (file, NB_SET_EXTENSION) ? &nb_chapter_file_format
                                                        : &nb_set_file_format;
}

static NbChapter *
keep_set (NbKeptSets *self, const char *file, NbChapter *set, const char *source)
{
  nb_autosave_move_out (self->autosave, get_format (file), file, nb_chapter_ref (set), source);
  return list_set (self, file, set);
}

static void
load_sets (NbKeptSets *self, const char *suffix)
{
  g_auto (GStrv) sets = nb_autosave_list (self->autosave, SETS_FOLDER, suffix);

  for (GStrv name = sets; *name != NULL; name++)
    {
      g_autoptr (NbChapter) set = nb_autosave_load (self->autosave, get_format (*name), *name);

      if (set != NULL)
        list_set (self, *name, set);
    }
}

NbKeptSets *
nb_kept_sets_load (NbAutosave *autosave)
{
  NbKeptSets *self = g_new (NbKeptSets, 1);

  *self =
      (NbKeptSets){ autosave, g_ptr_array_new_with_free_func ((GDestroyNotify) nb_chapter_unref),
                    g_ptr_array_new_with_free_func (g_free) };
  load_sets (self, ".json");
  load_sets (self, NB_SET_EXTENSION);

  return self;
}

void
nb_kept_sets_free (NbKeptSets *self)
{
  nb_kept_sets_forget_removal (self);
  g_ptr_array_unref (self->sets);
  g_ptr_array_unref (self->files);
  g_free (self);
}

const GPtrArray *
nb_kept_sets_list (const NbKeptSets *self)
{
  return self->sets;
}

static gpointer
ref_position (gconstpointer position, gpointer data)
{
  return nb_position_ref ((NbPosition *) position);
}

NbChapter *
nb_kept_sets_collect (NbKeptSets *self, const GPtrArray *added, const char *source)
{
  guint index = 0;
  gboolean exists =
      g_ptr_array_find_with_equal_func (self->files, COLLECTED_NAME, g_str_equal, &index);
  g_autoptr (GPtrArray) positions =
      exists ? g_ptr_array_copy (((NbChapter *) self->sets->pdata[index])->positions, ref_position,
                                 NULL)
             : nb_position_array_new ();
  g_autoptr (NbChapter) set = NULL;
  guint old_length = positions->len;

  for (guint i = 0; i < added->len; i++)
    if (!g_ptr_array_find_with_equal_func (positions, added->pdata[i],
                                           (GEqualFunc) nb_position_equal, NULL))
      g_ptr_array_add (positions, nb_position_ref (added->pdata[i]));
  if (exists && positions->len == old_length)
    return self->sets->pdata[index];
  set = nb_chapter_new_set ("", positions);
  return keep_set (self, COLLECTED_NAME, set, source);
}

/* The names of the files follow from what is in them. */
void
nb_kept_sets_migrate (NbKeptSets *self, const GPtrArray *sets, const char *source)
{
  for (guint i = 0; i < sets->len; i++)
    {
      NbChapter *set = sets->pdata[i];
      g_autofree char *text = nb_file_format_print (&nb_set_file_format, set);
      g_autofree char *name =
          g_strdup_printf (SETS_FOLDER "/0-%05u-%08x.json", i, g_str_hash (text));

      if (*set->name == '\0')
        nb_kept_sets_collect (self, set->positions, source);
      else
        keep_set (self, name, set, source);
    }
}

static gboolean
are_equal (const NbChapter *a, const NbChapter *b)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (a->is_own != b->is_own || !g_str_equal (nb_chapter_get_title (a), nb_chapter_get_title (b)))
    return FALSE;
  first = nb_file_format_print (a->is_own ? &nb_chapter_file_format : &nb_set_file_format, a);
  second = nb_file_format_print (a->is_own ? &nb_chapter_file_format : &nb_set_file_format, b);
  return g_str_equal (first, second);
}

NbChapter *
nb_kept_sets_add (NbKeptSets *self, NbChapter *set)
{
  g_autofree char *file =
      g_strdup_printf (SETS_FOLDER "/%" G_GINT64_FORMAT "-%08x%s", g_get_real_time (),
                       g_random_int (), set->is_own ? NB_SET_EXTENSION : ".json");

  for (guint i = 0; i < self->sets->len; i++)
    if (are_equal (self->sets->pdata[i], set))
      return self->sets->pdata[i];
  keep_set (self, file, set, NULL);
  return set;
}

/* What is left of @set without those steps. */
static NbChapter *
cut (NbChapter *set, guint first, guint count)
{
  g_autoptr (GPtrArray) positions =
      set->is_own ? NULL : g_ptr_array_copy (set->positions, ref_position, NULL);
  NbElement *data = set->is_own ? nb_element_copy (set->data) : NULL;

  if (!set->is_own)
    return nb_chapter_new_set (set->name, g_ptr_array_remove_range (positions, first, count));
  while (count-- > 0)
    g_ptr_array_remove (data->children, (gpointer) nb_element_find_nth (data, "step", first));
  return nb_chapter_new_own (data);
}

/* As a new file, so that two copies of the app that change one set keep both versions. */
NbChapter *
nb_kept_sets_replace (NbKeptSets *self, NbChapter *old, NbChapter *set)
{
  NbChapter *added = nb_kept_sets_add (self, set);
  g_autoptr (NbChapter) nothing = NULL;
  guint from = 0, to = 0;

  if (added == old || !g_ptr_array_find (self->sets, old, &from)
      || !g_ptr_array_find (self->sets, added, &to))
    return added;
  nothing = cut (old, 0, nb_chapter_get_length (old));
  keep_set (self, self->files->pdata[to], added, self->files->pdata[from]);
  keep_set (self, self->files->pdata[from], nothing, NULL);
  return added;
}

NbChapter *
nb_kept_sets_remove (NbKeptSets *self, NbChapter *set, guint first, guint count)
{
  g_autoptr (NbChapter) rest = cut (set, first, count);
  NbChapter *listed;
  guint index;
  char *file;

  if (!g_ptr_array_find (self->sets, set, &index))
    return NULL;
  nb_chapter_ref (set);
  file = g_strdup (self->files->pdata[index]);
  listed = keep_set (self, file, rest, NULL);
  nb_kept_sets_forget_removal (self);
  self->earlier = set;
  self->earlier_file = file;
  return listed;
}

void
nb_kept_sets_bring_back (NbKeptSets *self)
{
  if (self->earlier != NULL)
    keep_set (self, self->earlier_file, self->earlier, NULL);
}

void
nb_kept_sets_forget_removal (NbKeptSets *self)
{
  g_clear_pointer (&self->earlier, nb_chapter_unref);
  g_clear_pointer (&self->earlier_file, g_free);
}
