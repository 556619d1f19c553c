#pragma once

/* One starting term on the table, with all that play has left of it: where its places are, and what
 * they mean. All coordinates are the table's. */

#include "draw/nb-drawing.h"
#include "draw/nb-layout.h"
#include "paint/table/nb-stamps.h"
#include "session/game/nb-board-mode.h"
#include "solver/nb-analysis.h"
#include "solver/nb-effort.h"

typedef struct _NbTable NbTable;

typedef struct
{
  NbTable *table;
  guint index;
  NbLayout layout;
  NbRemains remains;
  NbPiece *pieces;    /* Read them with nb_site_get_piece (). */
  GArray *trace;      /* The NbChange of the last move if it was made here, or NULL. */
  gboolean is_lifted; /* Its chips have left their brackets. */
  guint lit_step;     /* Of its path, from 1, or 0 for none. */

  /* The lengths of its words at the start, in characters, so that their room never changes. */
  guint caption_length;
  guint rule_length;

  /* Set by nb_table_arrange (). */
  NbRect bounds; /* No two sites share any of it. */
  NbRect places; /* The layout. */
  NbRect words;  /* Below the places, or where the sites line up beside them. */
  NbRect tally;  /* Below the places, for the numbers of their columns. It may have no width. */
  gboolean has_tall_caption; /* The letter has a line of its own. */
  double nimber_y;
} NbSite;

typedef enum
{
  NB_STRIP_NONE,
  NB_STRIP_FOR_LABELS,
  NB_STRIP_FOR_LINE,
  NB_STRIP_FOR_HEAPS,
} NbStripSize;

struct _NbTable
{
  NbTheme theme;
  NbReveal reveal;
  NbMode mode;
  gboolean is_bare;     /* The pieces alone, without words. */
  gboolean is_wordless; /* Marks and nimbers, but no letters or captions. */
  guint selected;       /* The site whose letter stands out, or NB_NO_SITE. */
  NbAnalysis *analysis; /* It brings the position with it, so the two cannot disagree. */
  NbPosition *shown;    /* That position, with its terms where the sites have them. */
  GPtrArray *sites;
  gboolean lines_up; /* There are several, and all are rows that are compared place by place. */
  NbStamps *stamps;
  NbEffort *effort; /* Or NULL. Painting stops early once it is cancelled. */
  /* The disks show it already, so the numbers do too. It may not be legal yet. In NB_ALL_TERMS for
   * none. */
  NbMove draft;
  const GArray *picks;   /* The places of the draft. NULL where nobody plays, as on paper. */
  NbTerm drafted;        /* Its term, as the disks show it. */
  gboolean veils_wins;   /* For while other moves are bracketed, which would look the same. */
  NbColour mover_colour; /* Of a move that is lit, or 0 for the accent colour. */
  gboolean is_comparing;
  NbMove compared[2]; /* A move that wins, and one that loses. In NB_ALL_TERMS for none. */
  NbStripSize strip_size;
  NbReason *reason;           /* The one that is being told, or NULL. */
  const NbSentence *sentence; /* Of that, and about the position that is shown. Or NULL. */

  /* Set by nb_table_arrange (). */
  NbRect strip; /* Above the sites, for what the reason makes of them. */
  double unit;
  double text_size;
};

#define NB_NO_SITE G_MAXUINT

static inline NbSite *
nb_table_get_site (const NbTable *self, guint index)
{
  return self->sites->pdata[index];
}

static inline gboolean
nb_table_has_draft (const NbTable *self)
{
  return self->draft.term != NB_ALL_TERMS;
}

/* Reports that painting has reached that share of that site. */
static inline gboolean
nb_table_goes_on (const NbTable *self, guint site, double share)
{
  return self->effort == NULL
         || nb_effort_continue (self->effort, (site + share) / self->sites->len, NULL);
}

static inline const NbArt *
nb_site_get_art (const NbSite *self)
{
  return nb_layout_get_art (&self->layout);
}

static inline gboolean
nb_site_is_editing (const NbSite *self)
{
  return self->table->mode >= NB_MODE_EDIT;
}

/* NULL unless its game is one that people draw. */
static inline const NbDrawing *
nb_site_get_drawing (const NbSite *self)
{
  return nb_site_get_art (self)->drawing;
}

static inline gboolean
nb_site_has_pen (const NbSite *self)
{
  return nb_site_is_editing (self) && nb_site_get_drawing (self) != NULL;
}

static inline gboolean
nb_site_is_board (const NbSite *self)
{
  return nb_layout_is_board (&self->layout);
}

static inline gboolean
nb_site_shows_path (const NbSite *self)
{
  return self->table->reveal & NB_REVEAL_PATH && nb_site_get_art (self)->locate_path != NULL;
}

static inline NbBrush
nb_site_get_brush (const NbSite *self, cairo_t *cr)
{
  return (NbBrush){ cr, self->table->theme.palette, nb_site_get_art (self)->colour,
                    self->table->unit, self->table->is_bare ? NULL : &self->table->theme };
}

/* The nimber of all the terms on this site, and the winning moves that are made in them. The moves
 * are borrowed from the table's analysis. */
guint64 nb_site_get_nimber (const NbSite *self);
const NbMove *nb_site_get_wins (const NbSite *self, guint *n_wins);

/* The power of two that a piece of a Nim heap stands for, and else 0. */
guint64 nb_site_get_place_value (const NbSite *self, NbPlace place);

NbPiece nb_site_get_piece (const NbSite *self, NbPlace place);

NbRect nb_site_locate (const NbSite *self, NbPlace place);

/* Whether the piece in @place is a line. @line may be NULL. */
gboolean nb_site_find_line (const NbSite *self, NbPlace place, NbLine *line);

/* The box that a piece in @box is drawn in. On a small square it is larger than the square. */
NbRect nb_site_fit_piece (const NbSite *self, NbRect box);

/* FALSE for a square that is outside the frame of its board. */
gboolean nb_site_shows_place (const NbSite *self, NbPlace place);

/* Whether it is a board whose squares are too small to point at. */
gboolean nb_site_needs_zoom (const NbSite *self);

/* A new array with the box of each NbChange. */
NbRect *nb_site_locate_changes (const NbSite *self, const GArray *changes);

/* Appends to an array of NbRect its pieces and words that are in @sight. */
void nb_site_list_obstacles (const NbSite *self, NbRect sight, GArray *boxes);

/* From the layout's coordinates to the table's, and back. */
NbPoint nb_site_locate_point (const NbSite *self, NbPoint point);
NbPoint nb_site_to_layout (const NbSite *self, NbPoint point);

/* The move that a gesture or a count asks for, legal or not. */
NbMove nb_site_read_gesture (const NbSite *self, const NbPlace *places, guint n_places);
NbMove nb_site_read_count (const NbSite *self, guint64 count, guint way);

/* As NbArt.choose (), which its art must have. @picks may be NULL. */
NbChoice nb_site_choose (const NbSite *self, const GArray *picks, gboolean *offered);

/* The site's term with the pieces in @picks, an array of NbPlace, turned over. */
NbTerm nb_site_turn_picks (const NbSite *self, const GArray *picks);

/* The position after a click on @place while editing. */
NbPosition *nb_site_edit (const NbSite *self, NbPlace place);

/* Arrays of NbChange: to @after, or by @move, which makes none unless it is legal. */
GArray *nb_site_list_changes (const NbSite *self, const NbPosition *after);
GArray *nb_site_list_move_changes (const NbSite *self, NbMove move);

/* A copy of @changes with only the pieces that stand for the move: not the links between them, and
 * of pieces that travel either those that @arrive or those that leave. It is empty only if @changes
 * is. */
GArray *nb_changes_select (const GArray *changes, gboolean arrive);

/* The shape of the first of those. */
const NbShape *nb_site_get_shape (const NbSite *self, const GArray *changes);

gboolean nb_site_is_clickable (const NbSite *self, NbPlace place);

/* Each returns NB_NO_PLACE when there is none. Empty places count only while editing, and on a
 * board. There the keyboard goes over every square. */
NbPlace nb_site_find_place (const NbSite *self, NbPoint point);
NbPlace nb_site_find_place_near (const NbSite *self, NbPoint point);
NbPlace nb_site_find_neighbour (const NbSite *self, NbPlace place, int dx, int dy);

/* On a drawing: as NbDrawing.aim (), and the clickable place that has the next number in the
 * direction of @step, going round. */
NbPlace nb_site_aim (const NbSite *self, NbPoint from, NbPoint to);
NbPlace nb_site_find_next (const NbSite *self, NbPlace place, int step);

/* Whether play is over here, but goes on elsewhere on the table. */
gboolean nb_site_is_spent (const NbSite *self);

/* Where the keyboard comes in from the box @from on another site, as it moves by (@dx, @dy). */
NbPlace nb_site_find_entry (const NbSite *self, NbRect from, int dx, int dy);

/* Where the keyboard starts, or goes on from @place after that has changed. */
NbPlace nb_site_find_cursor (const NbSite *self, NbPlace place);

static inline gboolean
nb_cue_is_heap (const NbCue *self)
{
  return self->kind == NB_CUE_HEAP || self->kind == NB_CUE_NIM_HEAP || self->kind == NB_CUE_GROUPS;
}
