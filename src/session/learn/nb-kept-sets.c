#include "session/learn/nb-kept-sets.h"

#include "session/learn/nb-learn-file.h"
#include "session/learn/nb-set-file.h"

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

static NbChapter *
keep_set (NbKeptSets *self, const char *file, NbChapter *set, const char *source)
{
  nb_autosave_move_out (self->autosave, &nb_kept_set_format, file, nb_chapter_ref (set), source);
  return list_set (self, file, set);
}

NbKeptSets *
nb_kept_sets_load (NbAutosave *autosave)
{
  NbKeptSets *self = g_new (NbKeptSets, 1);
  g_auto (GStrv) names = nb_autosave_list (autosave, NB_SETS_FOLDER, NB_SET_EXTENSION);

  *self =
      (NbKeptSets){ autosave, g_ptr_array_new_with_free_func ((GDestroyNotify) nb_chapter_unref),
                    g_ptr_array_new_with_free_func (g_free) };
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (NbChapter) set = nb_autosave_load (autosave, &nb_kept_set_format, *name);

      if (set != NULL)
        list_set (self, *name, set);
    }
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

NbChapter *
nb_kept_sets_collect (NbKeptSets *self, NbPosition *position)
{
  g_autoptr (NbChapter) added = nb_chapter_new_list ("", &(GPtrArray){ (gpointer *) &position, 1 });
  g_autoptr (NbChapter) set = NULL;
  NbChapter *old;
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->files, NB_COLLECTED_SET, g_str_equal, &index))
    return keep_set (self, NB_COLLECTED_SET, added, NULL);
  old = self->sets->pdata[index];
  set = nb_chapter_new_own (nb_element_copy (old->data));
  nb_kept_set_format.merge (set, NULL, added);
  return nb_chapter_get_length (set) > nb_chapter_get_length (old)
             ? keep_set (self, NB_COLLECTED_SET, set, NULL)
             : old;
}

NbChapter *
nb_kept_sets_add (NbKeptSets *self, NbChapter *set)
{
  g_autofree char *file =
      g_strdup_printf (NB_SETS_FOLDER "/%" G_GINT64_FORMAT "-%08x" NB_SET_EXTENSION,
                       g_get_real_time (), g_random_int ());

  for (guint i = 0; i < self->sets->len; i++)
    if (nb_chapter_equal (self->sets->pdata[i], set))
      return self->sets->pdata[i];
  keep_set (self, file, set, NULL);
  return set;
}

/* What is left of @set without those steps. */
static NbChapter *
cut (NbChapter *set, guint first, guint count)
{
  NbElement *data = nb_element_copy (set->data);
  guint step = nb_chapter_get_length (set);

  for (guint i = data->children->len; i-- > 0;)
    {
      if (!g_str_equal (nb_element_get_child (data, i)->name, "step"))
        continue;
      step--;
      if (step >= first && step < first + count)
        g_ptr_array_remove_index (data->children, i);
    }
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
