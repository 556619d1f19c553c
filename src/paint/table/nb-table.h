#pragma once

/* A position as it is drawn, without a toolkit: a site for each starting term, and what may be
 * shown on them. The screen, thumbnails, export and paper all use it. */

#include "paint/table/nb-site.h"

/* A table has no sites for a position that is past these limits. */
#define NB_MOST_PIECES_DRAWN 120000
#define NB_MOST_SITES_DRAWN 300
gboolean nb_table_check_size (const NbPosition *start, guint most_pieces, GError **error);

NbTable *nb_table_new (NbTheme theme, NbReveal reveal);
void nb_table_free (NbTable *self);

/* Shows the position of @analysis. A site lasts as long as there is one of its number. Arrange the
 * table again after any of these. */
void nb_table_set_analysis (NbTable *self, NbAnalysis *analysis);
void nb_table_set_position (NbTable *self, const NbPosition *position);
void nb_table_set_mode (NbTable *self, NbMode mode);
void nb_table_set_theme (NbTable *self, NbTheme theme);
void nb_table_set_reveal (NbTable *self, NbReveal reveal);

/* Shows the cues of @sentence, which is part of @reason and about the table's position. Either may
 * be NULL. The sentence lasts until the position changes, and the room for all of the reason's
 * sentences until the next call. Returns whether the table must be arranged again. */
gboolean nb_table_tell (NbTable *self, NbReason *reason, const NbSentence *sentence);

/* The height of a line of words, and of the line for a nimber, in text sizes. */
#define NB_LINE_HEIGHT 1.35
#define NB_NIMBER_LINE_HEIGHT 2.1

/* Beside a row that lines up: the room for its letter and its nimber, in text sizes. */
#define NB_ROW_CAPTION_WIDTH 3.9
#define NB_ROW_NIMBER_WIDTH 3.3

gboolean nb_table_shows_letters (const NbTable *self);

/* The tally is the numbers under rows that line up, as in Jim. These tell whether the overlays call
 * for a tally, and whether it counts the solid disks of each column. */
gboolean nb_table_has_tally (const NbTable *self);
gboolean nb_table_counts_columns (const NbTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbTable, nb_table_free)
