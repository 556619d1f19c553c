#pragma once

#include "solver/nb-effort.h"

/* Gives each Pyranim state the number of its isomorphism class: states get the same number when
 * their options do. It uses only that definition, and not the shortcut by stacks in
 * nb-isomorphism.h. After a cancellation its numbers mean nothing. */
typedef struct _NbClassifier NbClassifier;

NbClassifier *nb_classifier_new (NbEffort *effort);
void nb_classifier_free (NbClassifier *self);
guint nb_classifier_find_class (NbClassifier *self, guint64 word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbClassifier, nb_classifier_free)
