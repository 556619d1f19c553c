#pragma once

#include "solver/nb-effort.h"

/* Numbers classes straight from the definition, knowing nothing of stacks. After a cancellation its
 * numbers mean nothing. */
typedef struct _NbClassifier NbClassifier;

NbClassifier *nb_classifier_new (NbEffort *effort);
void nb_classifier_free (NbClassifier *self);
guint nb_classifier_find_class (NbClassifier *self, guint64 word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbClassifier, nb_classifier_free)
