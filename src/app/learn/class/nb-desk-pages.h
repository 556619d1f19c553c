#pragma once

/* The parts of an NbClassView. Each borrows a desk, which may be NULL, and shows it as it is when
 * it is told to. They activate the view's actions "class.…". */

#include "app/stage/nb-view.h"
#include "paint/figures/nb-results-grid.h"
#include "session/learn/nb-classroom.h"

/* Asks for what stands between the teacher and a class: its folder, setting up, or the password. */
#define NB_TYPE_CLASS_GATE (nb_class_gate_get_type ())
G_DECLARE_FINAL_TYPE (NbClassGate, nb_class_gate, NB, CLASS_GATE, NbView)

/* @known are the desks to offer while there is none. */
void nb_class_gate_show (NbClassGate *self, NbClassDesk *desk, const GPtrArray *known);
void nb_class_gate_complain (NbClassGate *self, const char *message);

/* Until the new password is set, or that is cancelled. Cancelling emits "cancelled". */
void nb_class_gate_ask_for_new_password (NbClassGate *self);
gboolean nb_class_gate_wants_new_password (NbClassGate *self);

/* An open class, with a tab for each of the next three pages. */
#define NB_TYPE_CLASS_OVERVIEW (nb_class_overview_get_type ())
G_DECLARE_FINAL_TYPE (NbClassOverview, nb_class_overview, NB, CLASS_OVERVIEW, NbView)

void nb_class_overview_attach (NbClassOverview *self, NbClassroom *classroom, GSettings *settings);
void nb_class_overview_show (NbClassOverview *self, NbClassDesk *desk);

/* The chapter whose results show. */
NbChapter *nb_class_overview_get_chapter (NbClassOverview *self);

#define NB_TYPE_RESULTS_PAGE (nb_results_page_get_type ())
G_DECLARE_FINAL_TYPE (NbResultsPage, nb_results_page, NB, RESULTS_PAGE, AdwBin)

/* @rows may be NULL. */
void nb_results_page_show (NbResultsPage *self, GPtrArray *rows, GPtrArray *chapters);
NbChapter *nb_results_page_get_chapter (NbResultsPage *self);

/* Codes, and renaming, merging and removing. */
#define NB_TYPE_PUPILS_PAGE (nb_pupils_page_get_type ())
G_DECLARE_FINAL_TYPE (NbPupilsPage, nb_pupils_page, NB, PUPILS_PAGE, NbView)

void nb_pupils_page_attach (NbPupilsPage *self, GSettings *settings);
void nb_pupils_page_show (NbPupilsPage *self, NbClassDesk *desk);

/* Which of @chapters pupils see, in what order, and whether with answers. */
#define NB_TYPE_ASSIGN_PAGE (nb_assign_page_get_type ())
G_DECLARE_FINAL_TYPE (NbAssignPage, nb_assign_page, NB, ASSIGN_PAGE, AdwBin)

void nb_assign_page_show (NbAssignPage *self, NbClassDesk *desk, GPtrArray *chapters);

/* An NbResultsGrid for a scrolled window. A cell activates "class.replay" with its pupil's id and
 * its column, and a heading "class.compare" with its column. */
#define NB_TYPE_RESULTS_TABLE (nb_results_table_get_type ())
G_DECLARE_FINAL_TYPE (NbResultsTable, nb_results_table, NB, RESULTS_TABLE, GtkWidget)

/* Takes over @grid, which may be NULL. */
void nb_results_table_set_grid (NbResultsTable *self, NbResultsGrid *grid);
const NbResultsGrid *nb_results_table_get_grid (NbResultsTable *self);
