#pragma once

#include "app/stage/nb-hint-box.h"
#include "app/stage/nb-view.h"
#include "session/play/nb-match.h"

/* A view that is a board under a status line, with a "footer" under it and a "panel" beside or
 * below it.
 * Its back button activates "view.back", which an ancestor must have. */
#define NB_TYPE_STAGE (nb_stage_get_type ())
G_DECLARE_DERIVABLE_TYPE (NbStage, nb_stage, NB, STAGE, NbView)

struct _NbStageClass
{
  NbViewClass parent_class;

  /* What undo does unless there are flips to clear. */
  void (*take_back) (NbStage *self);

  /* Optional. */
  void (*arrange) (NbStage *self, gboolean narrow);
};

NbBoard *nb_stage_get_board (gpointer self);

void nb_stage_allow_taking_back (gpointer self, gboolean allowed);

typedef enum
{
  NB_PANEL_NONE,
  NB_PANEL_USUAL,
  NB_PANEL_WIDE, /* For figures. */
} NbPanelSize;

void nb_stage_set_panel (gpointer self, NbPanelSize size);

/* The question above the table, or NULL. */
void nb_stage_set_prompt (gpointer self, const char *prompt);
void nb_stage_scroll_to_top (gpointer self);

/* @detail may be NULL. A screen reader gets both with the board's name. */
void nb_stage_set_status (gpointer self, const char *status, const char *detail, gboolean busy);

/* Shows a position, and says how its game is won. */
void nb_stage_show (gpointer self, NbAnalysis *analysis, NbMode mode);

/* Marks the move that led from @before to the position on the board, or with NULL none. */
void nb_stage_trace (gpointer self, const NbPosition *before, NbMove move);

/* Shows the board, the turn and the last move of @match. */
void nb_stage_show_match (gpointer self, NbMatch *match);

/* As much as its audience may be told. */
NbReasons nb_stage_get_reasons (gpointer self);
