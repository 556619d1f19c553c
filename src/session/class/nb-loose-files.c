#include "session/class/nb-loose-files.h"

#include "session/class/nb-shared-files.h"
#include "session/learn/nb-set-file.h"
#include "storage/nb-whole-file.h"

#define RESULTS_FOLDER "results"
#define RESULT_SUFFIX ".json"

NbLooseFiles *
nb_loose_files_new (void)
{
  NbLooseFiles self = { g_ptr_array_new_with_free_func ((GDestroyNotify) nb_chapter_unref),
                        g_ptr_array_new_with_free_func (nb_pupil_free),
                        g_ptr_array_new_with_free_func (g_free), g_string_new (NULL) };

  return g_memdup2 (&self, sizeof self);
}

void
nb_loose_files_free (NbLooseFiles *self)
{
  g_ptr_array_unref (self->sets);
  g_ptr_array_unref (self->pupils);
  g_ptr_array_unref (self->paths);
  g_string_free (self->problems, TRUE);
  g_free (self);
}

static gpointer
load (NbLooseFiles *self, const NbFileFormat *format, const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *shown = g_filename_display_name (name);
  g_autoptr (NbOmissions) omissions = nb_omissions_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = nb_file_read (path, NULL, &error);
  gpointer value = bytes != NULL ? nb_file_format_read (format, bytes, omissions, &error) : NULL;
  g_autofree char *problem =
      value != NULL ? nb_omissions_describe (omissions, path)
                    : g_strdup_printf (_ ("“%s” could not be opened. %s"), shown, error->message);

  if (problem != NULL)
    g_string_append_printf (self->problems, "%s%s", self->problems->len > 0 ? "\n" : "", problem);
  if (value != NULL)
    g_ptr_array_add (self->paths, g_steal_pointer (&path));
  return value;
}

/* A copy of a file mostly has the longer name, or else the later one. */
static int
compare_originals_first (const void *one, const void *other)
{
  const char *a = *(char *const *) one, *b = *(char *const *) other;

  return strlen (a) != strlen (b) ? (strlen (a) < strlen (b) ? -1 : 1) : strcmp (a, b);
}

static int
compare_titles (gconstpointer a, gconstpointer b)
{
  return nb_pupil_compare_names (nb_chapter_get_title (*(NbChapter *const *) a),
                                 nb_chapter_get_title (*(NbChapter *const *) b));
}

void
nb_loose_files_read_sets (NbLooseFiles *self, const char *folder)
{
  g_auto (GStrv) names = nb_shared_list (folder, NB_SET_EXTENSION);

  qsort (names, g_strv_length (names), sizeof *names, compare_originals_first);
  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (NbChapter) set = load (self, &nb_chapter_file_format, folder, *name);

      if (set != NULL
          && !g_ptr_array_find_with_equal_func (self->sets, set, (GEqualFunc) nb_chapter_equal,
                                                NULL))
        g_ptr_array_add (self->sets, nb_set_tell_apart (set, self->sets, *name));
    }
  g_ptr_array_sort (self->sets, compare_titles);
}

static gboolean
has_same_name (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const NbPupil *) a)->name, ((const NbPupil *) b)->name);
}

void
nb_loose_files_read_results (NbLooseFiles *self, const char *folder)
{
  g_autofree char *results = g_build_filename (folder, RESULTS_FOLDER, NULL);
  g_auto (GStrv) names = nb_shared_list (results, RESULT_SUFFIX);

  for (GStrv name = names; *name != NULL; name++)
    {
      g_autoptr (NbPupil) pupil = load (self, &nb_pupil_file_format, results, *name);
      guint index;

      if (pupil != NULL
          && g_ptr_array_find_with_equal_func (self->pupils, pupil, has_same_name, &index))
        nb_pupil_merge (self->pupils->pdata[index], NULL, pupil);
      else if (pupil != NULL)
        g_ptr_array_add (self->pupils, g_steal_pointer (&pupil));
    }
}

guint
nb_loose_files_count (const char *folder)
{
  g_autofree char *results = g_build_filename (folder, RESULTS_FOLDER, NULL);
  g_auto (GStrv) sets = nb_shared_list (folder, NB_SET_EXTENSION);
  g_auto (GStrv) pupils = nb_shared_list (results, RESULT_SUFFIX);

  return g_strv_length (sets) + g_strv_length (pupils);
}
