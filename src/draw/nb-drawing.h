#pragma once

/* What the art adds for a game that people draw, such as a board of any shape or a graph. Its
 * places lie across each other, and a move is the number of the place on which it is made. Points
 * are in the layout's units. */

#include "draw/nb-art.h"
#include "draw/nb-line.h"

typedef enum
{
  NB_TOOL_DRAW,
  NB_TOOL_MOVE,
  NB_TOOL_ERASE,
  NB_TOOL_COUNTER,
  NB_N_TOOLS,
} NbTool;

/* The way of the pen from press to release. A click has one point, or several close together. */
typedef struct
{
  NbTool tool;
  const NbPoint *points;
  guint length;
} NbStroke;

/* A drawing that is ready made. */
typedef struct
{
  const char *title; /* Marked for translation. */
  const char *term;
} NbSample;

#define NB_SAMPLES(...) ((const NbSample[]){ __VA_ARGS__, { 0 } })

struct _NbDrawing
{
  /* The place that a drag means, or NB_NO_PLACE. For a click both points are the same. With
   * NB_GESTURE_CARRY, a piece that is clicked and is no line follows the pointer. */
  NbPlace (*aim) (const NbLayout *layout, const NbRemains *remains, NbPoint from, NbPoint to);
  /* Optional: whether the piece in @place is a line. Its box has its middle on that line. */
  gboolean (*find_line) (const NbLayout *layout, NbPlace place, NbLine *line);
  /* Optional: what is written on the piece in @place, or NULL. */
  char *(*name_place) (const NbLayout *layout, NbPlace place);
  /* For NB_CUE_SCENE, as @progress goes from 0 to 1. The layout's corner is at the origin. */
  void (*paint_scene) (const NbLayout *layout,
                       const NbRemains *remains,
                       const NbBrush *brush,
                       guint64 scene,
                       double progress);

  /* In place of NbArt.edit (): makes the layout's term with @stroke drawn on it, or says why not.
   * Rules last for ever, so until the pen is lifted there is only paint_stroke (). */
  gboolean (*draw) (const NbLayout *layout, NbStroke stroke, NbTerm *term, GError **error);
  void (*paint_stroke) (const NbLayout *layout, NbStroke stroke, const NbBrush *brush);
  /* What is under the pen, for a screen reader. */
  char *(*describe_spot) (const NbLayout *layout, NbPoint point);
  double pen_step; /* How far an arrow key moves the pen. */
  /* How to use each tool, marked for translation. NULL for one that the game lacks. */
  const char *hints[NB_N_TOOLS];
  const NbSample *samples;
};
