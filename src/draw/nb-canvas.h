#pragma once

/* Colours, text and simple shapes, for the screen and for paper alike. */

#include "core/nb-base.h"

#include <pango/pangocairo.h>

typedef guint32 NbColour; /* 0xRRGGBB */

#define NB_WHITE 0xFFFFFF
#define NB_BLACK 0x000000

/* What an explanation points at, in every theme. */
#define NB_HIGHLIGHT 0xE5A50A

typedef struct
{
  NbColour backdrop;
  NbColour card;
  NbColour border;
  NbColour ink;
  NbColour dim; /* Text that matters less. */
  NbColour accent;
  NbColour error;
  NbColour table;      /* What the pieces stand on. */
  NbColour ground;     /* A tray or a shadow on the table. */
  NbColour odd;        /* A power of two that is left over. */
  gboolean outlined;   /* Pieces are edged in ink. */
  gboolean monochrome; /* Pieces are grey, and not in their game's colour. */
} NbPalette;

const NbPalette *nb_palette_get (gboolean dark, gboolean high_contrast);
const NbPalette *nb_palette_get_for_paper (void);

/* In colour, on white. */
const NbPalette *nb_palette_get_for_figures (void);

typedef struct
{
  const NbPalette *palette;
  const char *font; /* A family. It must outlive the theme. */
  double em;        /* The size of ordinary text. Everything but the pieces scales with it. */
  gboolean right_to_left;
  gboolean is_for_play; /* Games have the pieces that they are traditionally played with. */
} NbTheme;

/* For pictures that leave the app. */
NbTheme nb_theme_get_default (void);

typedef struct
{
  double x, y, width, height;
} NbRect;

typedef struct
{
  double x, y;
} NbPoint;

static inline NbPoint
nb_rect_get_middle (NbRect rect)
{
  return (NbPoint){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

static inline gboolean
nb_rect_contains (NbRect rect, double x, double y)
{
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

static inline NbRect
nb_rect_around (double x, double y, double width, double height)
{
  return (NbRect){ x - width / 2, y - height / 2, width, height };
}

static inline NbRect
nb_rect_grow (NbRect rect, double margin)
{
  return (NbRect){ rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                   rect.height + 2 * margin };
}

static inline NbRect
nb_rect_shift (NbRect rect, double dx, double dy)
{
  return (NbRect){ rect.x + dx, rect.y + dy, rect.width, rect.height };
}

static inline NbRect
nb_rect_scale (NbRect rect, double factor)
{
  return (NbRect){ rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor };
}

static inline gboolean
nb_rect_meets (NbRect a, NbRect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static inline gboolean
nb_rect_equal (NbRect a, NbRect b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

/* A rectangle without width is no part of a union. */
NbRect nb_rect_unite (NbRect a, NbRect b);

/* The whole pixels that both touch. It has no width if they do not meet. */
NbRect nb_rect_intersect (NbRect a, NbRect b);

/* The part of the surface that drawing can reach. */
NbRect nb_get_clip (cairo_t *cr);

typedef enum
{
  NB_ALIGN_CENTRE,
  NB_ALIGN_LEFT,
  NB_ALIGN_RIGHT,
} NbAlign;

/* Plain text, never markup. Fields that are left out mean ordinary centred text. */
typedef struct
{
  const char *text;
  NbColour colour;
  double size;
  gboolean bold;
  NbAlign align;
  double max_width; /* Longer text is ellipsised, or wrapped. */
  gboolean wrap;
  PangoAttrList *emphasis; /* Optional, and borrowed. */
} NbLabel;

/* @text without the code points that Cairo refuses to write. */
char *nb_make_drawable (const char *text);

NbColour nb_colour_mix (NbColour from, NbColour to, double share);
void nb_set_colour (cairo_t *cr, NbColour colour, double alpha);

/* From now on every colour that is set on @cr becomes its grey. */
void nb_drop_colour (cairo_t *cr);

void nb_path_circle (cairo_t *cr, double x, double y, double radius);
/* Continues the path along an ellipse, clockwise if @to is the larger angle. */
void nb_path_arc (cairo_t *cr, NbPoint middle, double rx, double ry, double from, double to);
void nb_path_rounded (cairo_t *cr, NbRect rect, double radius);
void nb_path_line (cairo_t *cr, double x1, double y1, double x2, double y2);
void nb_fill (cairo_t *cr, NbColour colour);
void nb_stroke (cairo_t *cr, NbColour colour, double width);
void nb_stroke_dashed (cairo_t *cr, NbColour colour, double width);

/* Only the width and height of the result mean anything. */
NbRect nb_label_measure (const NbTheme *theme, NbLabel label);

/* Draws the label with its middle at height @y. */
void nb_label_paint (cairo_t *cr, const NbTheme *theme, double x, double y, NbLabel label);

/* In pixels. */
#define NB_SMALLEST_TEXT 8

/* The same, shrunk to fit @width. It is left out rather than cut or made illegible. */
void nb_number_paint (
    cairo_t *cr, const NbTheme *theme, double x, double y, double width, NbLabel label);

/* As nb_label_paint(), on a pill of colour @fill. */
void
nb_pill_paint (cairo_t *cr, const NbTheme *theme, double x, double y, NbColour fill, NbLabel label);

typedef void (*NbPainter) (gconstpointer subject, cairo_t *cr);
