#include "study/pyranim/nb-classifier.h"

#include "games/pyranim/nb-dyck.h"

/* Classifies the states of one frame, which must be small enough for a state to fit in a
 * pointer. */
struct _NbClassifier
{
  GHashTable *by_word;
  GHashTable *by_options;
  NbEffort *effort;
};

NbClassifier *
nb_classifier_new (NbEffort *effort)
{
  NbClassifier *self = g_new (NbClassifier, 1);
  *self = (NbClassifier){ g_hash_table_new (NULL, NULL),

                          g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                 (GDestroyNotify) g_bytes_unref, NULL),
                          effort };
  return self;
}

void
nb_classifier_free (NbClassifier *self)
{
  g_hash_table_unref (self->by_word);
  g_hash_table_unref (self->by_options);
  g_free (self);
}

guint
nb_classifier_find_class (NbClassifier *self, guint64 word)
{
  gpointer class = g_hash_table_lookup (self->by_word, GSIZE_TO_POINTER (word));
  g_autoptr (GArray) options = NULL;
  g_autoptr (GBytes) key = NULL;

  if (class != NULL || g_cancellable_is_cancelled (self->effort->cancellable))
    return GPOINTER_TO_UINT (class);
  options = nb_dyck_list_options (word);
  for (guint i = 0; i < options->len; i++)
    g_array_index (options, guint64, i) =
        nb_classifier_find_class (self, g_array_index (options, guint64, i));
  g_array_sort (options, nb_compare_states);
  key = g_bytes_new (options->data, options->len * sizeof (guint64));
  class = g_hash_table_lookup (self->by_options, key);
  if (class == NULL)
    {
      class = GUINT_TO_POINTER (g_hash_table_size (self->by_options) + 1);
      g_hash_table_insert (self->by_options, g_bytes_ref (key), class);
    }
  g_hash_table_insert (self->by_word, GSIZE_TO_POINTER (word), class);
  return GPOINTER_TO_UINT (class);
}
