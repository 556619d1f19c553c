#pragma once

/* The parts of the pages in nb-thinking.h. */

#include "app/board/nb-board.h"
#include "session/learn/thinking/nb-class-answers.h"

/* Makes a GtkDrawingArea show the main scene of @answer. */
void nb_drawing_area_show_answer (GtkDrawingArea *area, NbAnswer *answer);

/* "✗ Wrong", translated, and the style class that goes with it. */
const char *nb_grade_describe (NbGrade grade);
const char *nb_grade_get_css_class (NbGrade grade);

/* The step's question or else its introduction, as Pango markup, or NULL. */
char *nb_exercise_get_prompt (NbExercise exercise);

/* One answer, large, with buttons that step through its scenes. It names nobody. */
#define NB_TYPE_ANSWER_PLAYER (nb_answer_player_get_type ())
G_DECLARE_FINAL_TYPE (NbAnswerPlayer, nb_answer_player, NB, ANSWER_PLAYER, GtkBox)

/* Past the last scene it shows the last. */
void nb_answer_player_show (NbAnswerPlayer *self, NbAnswer *answer, guint scene);
guint nb_answer_player_get_scene (NbAnswerPlayer *self);

/* NULL unless a table is showing. */
NbBoard *nb_answer_player_get_board (NbAnswerPlayer *self);

/* Lets Left, Right, Home and End step it wherever the focus is in @ancestor. */
void nb_answer_player_take_keys (NbAnswerPlayer *self, GtkWidget *ancestor);

/* A group of equal answers. It emits "project". */
#define NB_TYPE_ANSWER_CARD (nb_answer_card_get_type ())
G_DECLARE_FINAL_TYPE (NbAnswerCard, nb_answer_card, NB, ANSWER_CARD, GtkFlowBoxChild)

void nb_answer_card_show (NbAnswerCard *self, const NbAnswerGroup *group, gboolean with_names);
NbAnswer *nb_answer_card_get_answer (NbAnswerCard *self);

/* "3 pupils", translated. */
char *nb_answer_group_count_pupils (const NbAnswerGroup *group);
