#include "draw/nb-canvas.h"

#include <math.h>

const NbPalette *
nb_palette_get (gboolean dark, gboolean high_contrast)
{
  static const NbPalette palettes[2][2] = {
    { { 0xF6F5F4, 0xFFFFFF, 0xDEDDDA, 0x322D3C, 0x5E5C64, 0x1C71D8, 0xC01C28, 0xE6EFE9, 0xD1E0D6,
        0xC64600 },
      { 0xFFFFFF, 0xFFFFFF, 0x5E5C64, 0x000000, 0x241F31, 0x1A5FB4, 0xA51D2D, 0xF1F7F3, 0xC9D8CE,
        0xA83A00, .outlined = TRUE } },
    { { 0x242424, 0x333335, 0x454547, 0xEEEEEC, 0xB8BCB8, 0x78AEED, 0xFF7B63, 0x2A3832, 0x1E2924,
        0xFFA348 },
      { 0x1A1A1A, 0x242424, 0xC0BFBC, 0xFFFFFF, 0xEEEEEC, 0x99C1F1, 0xFF9C8A, 0x16201C, 0x34443D,
        0xFFBE6F, .outlined = TRUE } },
  };

  return &palettes[dark != FALSE][high_contrast != FALSE];
}

const NbPalette *
nb_palette_get_for_paper (void)
{
  static const NbPalette paper = { 0xFFFFFF, 0xFFFFFF, 0x888888,         0x000000,
                                   0x444444, 0x000000, 0x000000,         0xFFFFFF,
                                   0xE6E6E6, 0x000000, .outlined = TRUE, .monochrome = TRUE };

  return &paper;
}

const NbPalette *
nb_palette_get_for_figures (void)
{
  static const NbPalette figures = { 0xFFFFFF, 0xFFFFFF, 0xC4C4C4, 0x1A1A1A, 0x555555,
                                     0x1C71D8, 0xC01C28, 0xFFFFFF, 0xEDEDED, 0xC64600 };

  return &figures;
}

NbTheme
nb_theme_get_default (void)
{
  return (NbTheme){ nb_palette_get (FALSE, FALSE), "Cantarell,Sans", 11 * 96 / 72.0, FALSE };
}

NbRect
nb_rect_unite (NbRect a, NbRect b)
{
  double x = MIN (a.x, b.x), y = MIN (a.y, b.y);

  if (a.width <= 0 || b.width <= 0)
    return a.width > 0 ? a : b;
  return (NbRect){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                   MAX (a.y + a.height, b.y + b.height) - y };
}

NbRect
nb_rect_intersect (NbRect a, NbRect b)
{
  double x = floor (MAX (a.x, b.x)), y = floor (MAX (a.y, b.y));

  if (!nb_rect_meets (a, b))
    return (NbRect){ 0 };
  return (NbRect){ x, y, ceil (MIN (a.x + a.width, b.x + b.width)) - x,
                   ceil (MIN (a.y + a.height, b.y + b.height)) - y };
}

NbRect
nb_get_clip (cairo_t *cr)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return (NbRect){ left, top, right - left, bottom - top };
}

NbColour
nb_colour_mix (NbColour from, NbColour to, double share)
{
  NbColour mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (NbColour) lround ((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share)
             << shift;
  return mixed;
}

static const cairo_user_data_key_t grey_key;

void
nb_drop_colour (cairo_t *cr)
{
  cairo_set_user_data (cr, &grey_key, cr, NULL);
}

void
nb_set_colour (cairo_t *cr, NbColour colour, double alpha)
{
  double red = (colour >> 16) / 255.0, green = (colour >> 8 & 0xFF) / 255.0,
         blue = (colour & 0xFF) / 255.0;

  if (cairo_get_user_data (cr, &grey_key) != NULL)
    red = green = blue = 0.3 * red + 0.59 * green + 0.11 * blue;
  cairo_set_source_rgba (cr, red, green, blue, alpha);
}

void
nb_path_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
nb_path_arc (cairo_t *cr, NbPoint middle, double rx, double ry, double from, double to)
{
  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_scale (cr, rx, ry);
  (to > from ? cairo_arc : cairo_arc_negative) (cr, 0, 0, 1, from, to);
  cairo_restore (cr);
}

void
nb_path_rounded (cairo_t *cr, NbRect rect, double radius)
{
  double r = MIN (radius, MIN (rect.width, rect.height) / 2);

  cairo_new_sub_path (cr);
  cairo_arc (cr, rect.x + rect.width - r, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, rect.x + rect.width - r, rect.y + rect.height - r, r, 0, G_PI_2);
  cairo_arc (cr, rect.x + r, rect.y + rect.height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
nb_path_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

void
nb_fill (cairo_t *cr, NbColour colour)
{
  nb_set_colour (cr, colour, 1);
  cairo_fill (cr);
}

void
nb_stroke (cairo_t *cr, NbColour colour, double width)
{
  nb_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
nb_stroke_dashed (cairo_t *cr, NbColour colour, double width)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, (double[]){ 3.2 * width, 2.6 * width }, 2, 0);
  nb_stroke (cr, colour, width);
  cairo_restore (cr);
}

/* Unhinted, so that text has the same size on every surface and at every scale. */
static PangoContext *
get_context (void)
{
  static GPrivate contexts = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&contexts);

  if (context == NULL)
    {
      cairo_font_options_t *options = cairo_font_options_create ();

      context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      pango_cairo_context_set_font_options (context, options);
      pango_context_set_round_glyph_positions (context, FALSE);
      cairo_font_options_destroy (options);
      g_private_set (&contexts, context);
    }
  return context;
}

char *
nb_make_drawable (const char *text)
{
  GString *drawable = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      gboolean is_none =
          (character & 0xFFFE) == 0xFFFE || (character >= 0xFDD0 && character <= 0xFDEF);

      g_string_append_unichar (drawable, is_none ? 0xFFFD : character);
    }
  return g_string_free (drawable, FALSE);
}

static PangoLayout *
lay_out (const NbTheme *theme, NbLabel label, NbRect *extents)
{
  PangoLayout *layout = pango_layout_new (get_context ());
  PangoFontDescription *font = pango_font_description_new ();
  g_autofree char *text = nb_make_drawable (label.text);
  PangoRectangle logical;

  pango_font_description_set_family_static (font, theme->font);
  pango_font_description_set_absolute_size (font, round (label.size > 0 ? label.size : theme->em)
                                                      * PANGO_SCALE);
  pango_font_description_set_weight (font, label.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_attributes (layout, label.emphasis);
  if (label.max_width > 0)
    {
      pango_layout_set_width (layout, pango_units_from_double (label.max_width));
      pango_layout_set_ellipsize (layout, label.wrap ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      pango_layout_set_alignment (layout, label.align == NB_ALIGN_CENTRE ? PANGO_ALIGN_CENTER
                                                                         : PANGO_ALIGN_LEFT);
    }

  pango_layout_get_extents (layout, NULL, &logical);
  *extents = (NbRect){ pango_units_to_double (logical.x), 0, pango_units_to_double (logical.width),
                       pango_units_to_double (logical.height) };
  return layout;
}

NbRect
nb_label_measure (const NbTheme *theme, NbLabel label)
{
  NbRect extents;

  g_object_unref (lay_out (theme, label, &extents));
  return extents;
}

void
nb_label_paint (cairo_t *cr, const NbTheme *theme, double x, double y, NbLabel label)
{
  static const double share_on_left[] = {
    [NB_ALIGN_CENTRE] = 0.5, [NB_ALIGN_LEFT] = 0, [NB_ALIGN_RIGHT] = 1
  };
  NbRect extents;
  PangoLayout *layout = lay_out (theme, label, &extents);
  double baseline = pango_units_to_double (pango_layout_get_baseline (layout));

  nb_set_colour (cr, label.colour, 1);
  cairo_move_to (cr, x - extents.x - extents.width * share_on_left[label.align],
                 round (y - extents.height / 2 + baseline) - baseline);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  g_object_unref (layout);
}

void
nb_number_paint (cairo_t *cr, const NbTheme *theme, double x, double y, double width, NbLabel label)
{
  label.size =
      MIN (label.size > 0 ? label.size : theme->em, width / (0.6 * g_utf8_strlen (label.text, -1)));
  if (label.size >= NB_SMALLEST_TEXT)
    nb_label_paint (cr, theme, x, y, label);
}

void
nb_pill_paint (cairo_t *cr, const NbTheme *theme, double x, double y, NbColour fill, NbLabel label)
{
  double size = label.size > 0 ? label.size : theme->em;
  double padding = size < 0.9 * theme->em ? 0.6 * size : 1.6 * size;

  nb_path_rounded (cr,
                   nb_rect_around (x, y, nb_label_measure (theme, label).width + padding,
                                   size * 1.25 + padding / 3),
                   size);
  nb_fill (cr, fill);
  nb_label_paint (cr, theme, x, y, label);
}
