#pragma once

/* Gives a hint a step at a time, shows it on a board, and last of all tells its reason. It emits
 * "changed" when its words have, and "given" after each click that helped. */

#include "app/board/nb-board.h"
#include "session/play/nb-hint.h"
#include "session/play/nb-match.h"

#define NB_TYPE_HINT_BUTTON (nb_hint_button_get_type ())
G_DECLARE_FINAL_TYPE (NbHintButton, nb_hint_button, NB, HINT_BUTTON, GtkButton)

void
nb_hint_button_attach (NbHintButton *self, NbBoard *board, NbWorker *worker, NbReasons reasons);

/* What to give hints about, or NULL. Any change starts them afresh. */
void nb_hint_button_set_analysis (NbHintButton *self, NbAnalysis *analysis);

/* The same for the person's turns in @match, which may be NULL. Where the game is lost, it then
 * offers to go back to where it was won. */
void nb_hint_button_follow_match (NbHintButton *self, NbMatch *match);

NbHint nb_hint_button_get_given (NbHintButton *self);

/* Shows the latest hint in @label, or before the first one @otherwise, which may be NULL. */
void nb_hint_button_caption (NbHintButton *self, GtkLabel *label, const char *otherwise);
