#pragma once

#include <adwaita.h>

#include "session/nb-questions.h"
#include "solver/nb-worker.h"
#include "study/pyranim/nb-claims.h"

#define NB_TYPE_DYCK_PAGE (nb_dyck_page_get_type ())
G_DECLARE_FINAL_TYPE (NbDyckPage, nb_dyck_page, NB, DYCK_PAGE, GtkBox)
void nb_dyck_page_set_worker (NbDyckPage *self, NbWorker *worker);

#define NB_TYPE_ISOMORPHISM_PAGE (nb_isomorphism_page_get_type ())
G_DECLARE_FINAL_TYPE (NbIsomorphismPage, nb_isomorphism_page, NB, ISOMORPHISM_PAGE, GtkBox)

#define NB_TYPE_CENSUS_PAGE (nb_census_page_get_type ())
G_DECLARE_FINAL_TYPE (NbCensusPage, nb_census_page, NB, CENSUS_PAGE, GtkBox)

/* It passes on the signals of its cards. */
#define NB_TYPE_CONJECTURES_PAGE (nb_conjectures_page_get_type ())
G_DECLARE_FINAL_TYPE (NbConjecturesPage, nb_conjectures_page, NB, CONJECTURES_PAGE, GtkBox)
void
nb_conjectures_page_add_cards (NbConjecturesPage *self, NbWorker *worker, NbQuestions *questions);

#define NB_TYPE_SEARCH_PAGE (nb_search_page_get_type ())
G_DECLARE_FINAL_TYPE (NbSearchPage, nb_search_page, NB, SEARCH_PAGE, GtkBox)
void nb_search_page_set_questions (NbSearchPage *self, NbQuestions *questions);
void nb_search_page_ask (NbSearchPage *self, const NbQuestion *question);

/* The two formulas, with the names to click. It emits "changed" and "ask". */
#define NB_TYPE_QUESTION_FORM (nb_question_form_get_type ())
G_DECLARE_FINAL_TYPE (NbQuestionForm, nb_question_form, NB, QUESTION_FORM, GtkBox)

/* They stand between the formulas and the names. */
void nb_question_form_set_controls (NbQuestionForm *self, GtkWidget *controls);
void nb_question_form_fill (NbQuestionForm *self, const NbQuestion *question);

/* Returns NULL if a formula has an error, which it then shows. */
NbQuestion *nb_question_form_read (NbQuestionForm *self, const char *name, guint tiers);
void nb_question_form_show_error (NbQuestionForm *self, gboolean is_in_claim, const GError *error);

/* One claim, with a size to check it to. It emits "edit" and "delete", each with an NbQuestion. */
#define NB_TYPE_CLAIM_CARD (nb_claim_card_get_type ())
G_DECLARE_FINAL_TYPE (NbClaimCard, nb_claim_card, NB, CLAIM_CARD, GtkBox)

/* Hides @badge if @status is NULL. */
void nb_claim_badge_show (GtkLabel *badge, const NbClaimStatus *status);

GtkWidget *nb_claim_card_new (const NbClaim *claim, NbWorker *worker);
GtkWidget *nb_claim_card_new_saved (NbQuestion *question, NbWorker *worker);

#define NB_TYPE_PATTERNS_PAGE (nb_patterns_page_get_type ())
G_DECLARE_FINAL_TYPE (NbPatternsPage, nb_patterns_page, NB, PATTERNS_PAGE, AdwBin)
void nb_patterns_page_set_questions (NbPatternsPage *self, NbQuestions *questions);
void nb_patterns_page_ask (NbPatternsPage *self, const NbQuestion *question);

/* Rings the cell of the two @numbers. */
void
nb_patterns_page_show_around (NbPatternsPage *self, const char *template, const guint64 *numbers);

#define NB_TYPE_SEQUENCES_PAGE (nb_sequences_page_get_type ())
G_DECLARE_FINAL_TYPE (NbSequencesPage, nb_sequences_page, NB, SEQUENCES_PAGE, GtkBox)
