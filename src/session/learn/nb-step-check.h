#pragma once

/* What a step of a teacher's set must be, beyond what the schema can say. */

#include "session/learn/nb-chapter.h"
#include "storage/nb-omissions.h"

/* Whether it can be asked and marked. */
gboolean nb_step_data_check (const NbElement *step, GError **error);

/* The same for one setting of its dials. */
gboolean
nb_step_data_check_dials (const NbElement *step, const guint dials[NB_N_DIALS], GError **error);

/* Names the parts of a chapter and of its steps that other parts leave without effect. */
void nb_chapter_data_name_unused (const NbElement *chapter, NbOmissions *omissions);

/* Whether that attribute means anything in a step of its kind. */
gboolean nb_step_data_uses (const NbElement *step, const char *attribute);
