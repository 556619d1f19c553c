#pragma once

/* The parts of the set editor. Each follows the draft, and changes it. */

#include "session/learn/nb-set-draft.h"

#include <adwaita.h>

typedef enum
{
  NB_FIELD_LINE,
  NB_FIELD_TEXT,
  NB_FIELD_LIST, /* Each paragraph is an element of its own. */
} NbFieldShape;

/* A labelled field for words. @child is a constant, and may be NULL as for the draft. */
#define NB_TYPE_WORDS_FIELD (nb_words_field_get_type ())
G_DECLARE_FINAL_TYPE (NbWordsField, nb_words_field, NB, WORDS_FIELD, GtkBox)

GtkWidget *nb_words_field_new (NbSetDraft *draft,
                               const char *label,
                               NbFieldShape shape,
                               NbWordsOwner owner,
                               const char *child);

/* A row of buttons that select the step's reasons, or else its other pictures. */
#define NB_TYPE_PICTURE_STRIP (nb_picture_strip_get_type ())
G_DECLARE_FINAL_TYPE (NbPictureStrip, nb_picture_strip, NB, PICTURE_STRIP, AdwBin)

GtkWidget *nb_picture_strip_new (NbSetDraft *draft, gboolean lists_reasons);

/* Switches for the marks of the selected reason, or else of the step. */
#define NB_TYPE_MARK_SWITCHES (nb_mark_switches_get_type ())
G_DECLARE_FINAL_TYPE (NbMarkSwitches, nb_mark_switches, NB, MARK_SWITCHES, AdwBin)

GtkWidget *nb_mark_switches_new (NbSetDraft *draft, gboolean is_for_reasons);

/* The attributes that the step's kind has a use for. */
#define NB_TYPE_STEP_OPTIONS (nb_step_options_get_type ())
G_DECLARE_FINAL_TYPE (NbStepOptions, nb_step_options, NB, STEP_OPTIONS, AdwBin)

GtkWidget *nb_step_options_new (NbSetDraft *draft);

/* The grid of a conjecture, its rules, and a builder for more. */
#define NB_TYPE_RULE_LIST (nb_rule_list_get_type ())
G_DECLARE_FINAL_TYPE (NbRuleList, nb_rule_list, NB, RULE_LIST, GtkBox)

GtkWidget *nb_rule_list_new (NbSetDraft *draft);

/* The tabs. That of the steps emits "added" and "removed". */
#define NB_TYPE_STEPS_TAB (nb_steps_tab_get_type ())
G_DECLARE_FINAL_TYPE (NbStepsTab, nb_steps_tab, NB, STEPS_TAB, GtkBox)
#define NB_TYPE_QUESTION_TAB (nb_question_tab_get_type ())
G_DECLARE_FINAL_TYPE (NbQuestionTab, nb_question_tab, NB, QUESTION_TAB, GtkBox)
#define NB_TYPE_REASONS_TAB (nb_reasons_tab_get_type ())
G_DECLARE_FINAL_TYPE (NbReasonsTab, nb_reasons_tab, NB, REASONS_TAB, GtkBox)

GtkWidget *nb_steps_tab_new (NbSetDraft *draft);
GtkWidget *nb_question_tab_new (NbSetDraft *draft);
GtkWidget *nb_words_tab_new (NbSetDraft *draft);
GtkWidget *nb_reasons_tab_new (NbSetDraft *draft);

/* Lets a game be chosen from pictures, and calls @chosen with a small position of it. */
void nb_game_picker_show (gpointer owner,
                          void (*chosen) (gpointer owner, const NbPosition *position));

static inline const NbElement *
nb_set_draft_get_step (NbSetDraft *draft)
{
  return nb_set_draft_get_exercise (draft).data;
}
