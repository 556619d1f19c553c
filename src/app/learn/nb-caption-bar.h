#pragma once

#include "app/stage/nb-stage.h"
#include "session/learn/nb-task.h"

/* What is being said under a lesson's table, with the buttons that lead on through an explanation.
 * It must stand in an NbStage. */
#define NB_TYPE_CAPTION_BAR (nb_caption_bar_get_type ())
G_DECLARE_FINAL_TYPE (NbCaptionBar, nb_caption_bar, NB, CAPTION_BAR, GtkBox)

void nb_caption_bar_attach (NbCaptionBar *self, NbStage *stage, NbWorker *worker);

/* Call it whenever @task has changed. It must not outlive its next call. */
void nb_caption_bar_follow (NbCaptionBar *self, NbTask *task, gboolean is_narrow);

/* For a presentation. The hint stays until the class moves or answers. */
void nb_caption_bar_give_hint (NbCaptionBar *self);
