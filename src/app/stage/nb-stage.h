#pragma once

#include "app/stage/nb-view.h"
#include "session/play/nb-match.h"

/* A view that is a board under a status line, with a "footer" under it and a "panel" beside or
 * below it. A "header" stands under the status, and an "overlay" over the board. Its "tabs" stay in
 * sight above the panel, and what is "pinned" under it. A "film" covers all that, and a "toolbar"
 * runs below. Its back button activates "view.back", which an ancestor must have. */
#define NB_TYPE_STAGE (nb_stage_get_type ())
G_DECLARE_DERIVABLE_TYPE (NbStage, nb_stage, NB, STAGE, NbView)

struct _NbStageClass
{
  NbViewClass parent_class;

  /* Every member is optional. */
  void (*move) (NbStage *self, NbMove move);
  /* What undo does unless there are flips to clear. */
  void (*take_back) (NbStage *self);
  /* Only a stage that is on screen may keep the solver or the computer at work. */
  void (*set_running) (NbStage *self, gboolean running);

  void (*arrange) (NbStage *self, gboolean narrow);
};

NbBoard *nb_stage_get_board (gpointer self);

/* Calls set_running (). That happens by itself whenever the stage is shown or hidden. */
void nb_stage_follow_visibility (gpointer self);

void nb_stage_allow_taking_back (gpointer self, gboolean allowed);

void nb_stage_allow_redoing (gpointer self, gboolean allowed);

/* Hides the status line, and the back button in it. */
void nb_stage_hide_status (gpointer self);

typedef enum
{
  NB_PANEL_NONE,
  NB_PANEL_USUAL,
  NB_PANEL_WIDE, /* For figures. */
} NbPanelSize;

void nb_stage_set_panel (gpointer self, NbPanelSize size);

/* The question above the table in Pango markup, or NULL. */
void nb_stage_set_prompt (gpointer self, const char *prompt);

/* Shows this Pango markup in place of the table, or with NULL the table again. */
void nb_stage_show_slide (gpointer self, const char *words);

/* For while the table shows something other than what the prompt asks about. */
void nb_stage_dim_prompt (gpointer self, gboolean dim);

void nb_stage_scroll_to_top (gpointer self);

/* @detail may be NULL. A screen reader gets both with the board's name. */
void nb_stage_set_status (gpointer self, const char *status, const char *detail, gboolean busy);

/* Shows these in place of the status, which a screen reader still gets. */
void nb_stage_set_title (gpointer self, const char *title, const char *detail);

/* Shows a position, and says how its game is won. */
void nb_stage_show (gpointer self, NbAnalysis *analysis, NbMode mode);

/* Shows the position of @step, and marks the move that led to it. @analysis may be NULL. */
void nb_stage_show_step (gpointer self, const NbStep *step, NbAnalysis *analysis, NbMode mode);

/* Shows the board, the turn and the last move of @match. */
void nb_stage_show_match (gpointer self, NbMatch *match);

/* How hints may explain a move: in plain words in class mode, and otherwise with theory. */
NbReasons nb_stage_get_reasons (gpointer self);
