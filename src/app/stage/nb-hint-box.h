#pragma once

#include "app/board/nb-board.h"
#include "session/play/nb-hint.h"
#include "session/play/nb-match.h"

/* A button that gives hints in steps, in words and on the board. It emits "given". */
#define NB_TYPE_HINT_BOX (nb_hint_box_get_type ())
G_DECLARE_FINAL_TYPE (NbHintBox, nb_hint_box, NB, HINT_BOX, GtkBox)

typedef enum
{
  NB_REASONS_NONE,
  NB_REASONS_PLAIN,
  NB_REASONS_THEORY, /* They may speak of nimbers and binary. */
} NbReasons;

void nb_hint_box_attach (NbHintBox *self, NbBoard *board, NbReasons reasons);

/* Hints are about @analysis, and start over when its position changes. NULL while none are to be
 * had. */
void nb_hint_box_set_analysis (NbHintBox *self, NbAnalysis *analysis);

/* The same for whoever is to move in @match, which may be NULL. */
void nb_hint_box_follow_match (NbHintBox *self, NbMatch *match);

NbHint nb_hint_box_get_given (NbHintBox *self);
