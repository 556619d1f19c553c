#pragma once

/* The parts of the dialog. */

#include "session/invent/nb-invention.h"
#include "solver/nb-worker.h"

#include <adwaita.h>

/* A small picture of what @kind does, for decoration. */
GtkWidget *nb_clause_picture_new (NbClauseKind kind);

/* One phrase of a rule, with its number and its proviso. It emits "changed" and "remove". */
#define NB_TYPE_PHRASE_ROW (nb_phrase_row_get_type ())
G_DECLARE_FINAL_TYPE (NbPhraseRow, nb_phrase_row, NB, PHRASE_ROW, GtkListBoxRow)

GtkWidget *nb_phrase_row_new (const NbMovePhrase *phrase);
NbClauseSense nb_phrase_row_get_sense (NbPhraseRow *self);

/* It says so if its phrase does not fit that many. */
void nb_phrase_row_set_n_heaps (NbPhraseRow *self, guint n_heaps);

/* Translated. */
const char *nb_clause_kind_get_title (NbClauseKind kind);

/* The heaps and the phrases. It emits "changed" when a person changes them. */
#define NB_TYPE_INVENTION_FORM (nb_invention_form_get_type ())
G_DECLARE_FINAL_TYPE (NbInventionForm, nb_invention_form, NB, INVENTION_FORM, GtkBox)

const NbInvention *nb_invention_form_get (NbInventionForm *self);

/* Returns FALSE for a position that has no phrases. Then it offers only to start a new rule. */
gboolean nb_invention_form_show (NbInventionForm *self, const NbPosition *position);

/* A game in words, on a board that can be played, and as a map. */
#define NB_TYPE_INVENTION_PREVIEW (nb_invention_preview_get_type ())
G_DECLARE_FINAL_TYPE (NbInventionPreview, nb_invention_preview, NB, INVENTION_PREVIEW, AdwBin)

void nb_invention_preview_set_worker (NbInventionPreview *self, NbWorker *worker);
void nb_invention_preview_show (NbInventionPreview *self, NbPosition *start);

/* Stops all work, and shows why there is no game. */
void nb_invention_preview_show_problem (NbInventionPreview *self, const char *message);

/* Keeps the map to its share of a window of that height. */
void nb_invention_preview_fit (NbInventionPreview *self, int height);
