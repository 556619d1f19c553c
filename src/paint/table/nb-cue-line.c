/* The sizes of a heap along a line in the strip, with the safe ones marked, or with their nimbers.
 */

#include "paint/table/nb-cues.h"

#include <math.h>

typedef struct
{
  const NbTable *table;
  const NbNumberLine *line;
  cairo_t *cr;
  GArray *stops; /* Those that fit. */
  double text, pitch, left, y;
} Ruler;

static gboolean
is_anchor (const NbNumberLine *line, NbStop stop)
{
  return stop.is_on_table || stop.size == line->goal;
}

/* Those within @reach stops of one that the sentence is about, and below it twice as far. */
static GArray *
select_stops (const NbNumberLine *line, guint reach)
{
  GArray *near = g_array_new (FALSE, FALSE, sizeof (NbStop));

  for (guint i = 0; i < line->stops->len; i++)
    {
      gboolean is_near = FALSE;

      for (guint other = i - MIN (i, reach / 2); other <= i + reach && other < line->stops->len;
           other++)
        is_near |= is_anchor (line, g_array_index (line->stops, NbStop, other));
      g_array_append_vals (near, &g_array_index (line->stops, NbStop, i), is_near);
    }
  return near;
}

static GArray *
fit_stops (const NbNumberLine *line, guint most)
{
  GArray *stops = g_array_copy (line->stops);

  for (guint reach = stops->len; stops->len > most && reach-- > 0;)
    {
      g_array_unref (stops);
      stops = select_stops (line, reach);
    }
  return stops;
}

static double
get_x (const Ruler *self, guint index)
{
  return self->left + (index + 0.5) * self->pitch;
}

static void
paint_stop (const Ruler *self, guint index, double progress)
{
  const NbTheme *theme = &self->table->theme;
  const NbPalette *palette = theme->palette;
  NbStop stop = g_array_index (self->stops, NbStop, index);
  gboolean is_safe = self->line->shows_nimbers ? stop.value == 0 : stop.value != 0;
  g_autofree char *size = g_strdup_printf ("%" PRIu64, stop.size);
  g_autofree char *value =
      stop.value != NB_UNKNOWN ? g_strdup_printf ("%" PRIu64, stop.value) : g_strdup ("?");
  double x = get_x (self, index), radius = (self->line->shows_nimbers ? 0.72
                                            : is_safe                 ? 0.55
                                                                      : 0.22)
                                           * self->text;

  if (stop.is_on_table)
    {
      nb_path_rounded (
          self->cr,
          (NbRect){ x - self->pitch / 2, self->y - self->text, self->pitch, 3.1 * self->text },
          0.6 * self->text);
      nb_set_colour (self->cr, NB_HIGHLIGHT, 0.22);
      cairo_fill_preserve (self->cr);
      nb_stroke (self->cr, NB_HIGHLIGHT, 2);
    }
  nb_number_paint (self->cr, theme, x, self->y + 1.4 * self->text, self->pitch,
                   (NbLabel){ size, is_safe || stop.is_on_table ? palette->ink : palette->dim,
                              0.9 * self->text, is_safe || stop.is_on_table });
  nb_path_circle (self->cr, x, self->y, radius * progress);
  nb_fill (self->cr, is_safe                     ? palette->accent
                     : self->line->shows_nimbers ? palette->card
                                                 : palette->dim);
  if (self->line->shows_nimbers && progress > 0.6)
    nb_number_paint (
        self->cr, theme, x, self->y, 1.8 * radius,
        (NbLabel){ value, is_safe ? palette->card : palette->ink, 0.9 * self->text, TRUE });
}

static void
paint_jump (const Ruler *self, guint from, guint to, double progress)
{
  const NbPalette *palette = self->table->theme.palette;
  g_autofree char *taken = g_strdup_printf (
      "−%" PRIu64, g_array_index (self->stops, NbStop, from).size - self->line->goal);
  NbPoint middle = { (get_x (self, from) + get_x (self, to)) / 2, self->y - 1.05 * self->text };
  double x = get_x (self, to), head = 0.35 * self->text, rise = 1.1 * self->text;

  cairo_new_sub_path (self->cr);
  nb_path_arc (self->cr, middle, middle.x - x, rise, 0, -G_PI * progress);
  if (progress >= 1)
    {
      nb_path_line (self->cr, x - head, middle.y - head, x, middle.y + 0.3 * head);
      cairo_line_to (self->cr, x + 1.2 * head, middle.y - 0.8 * head);
    }
  nb_stroke (self->cr, palette->accent, 2.5);
  if (progress > 0.5)
    nb_pill_paint (self->cr, &self->table->theme, middle.x, middle.y - 1.15 * rise, palette->accent,
                   (NbLabel){ taken, palette->card, 0.8 * self->text, TRUE });
}

static void
paint_rail (const Ruler *self)
{
  const NbPalette *palette = self->table->theme.palette;

  for (guint i = 1; i < self->stops->len; i++)
    {
      gboolean skips = g_array_index (self->stops, NbStop, i).size
                       > g_array_index (self->stops, NbStop, i - 1).size + 1;

      if (skips)
        nb_label_paint (self->cr, &self->table->theme, get_x (self, i) - self->pitch / 2,
                        self->y - 0.1 * self->text, (NbLabel){ "⁄⁄", palette->dim, self->text });
      else
        nb_path_line (self->cr, get_x (self, i - 1), self->y, get_x (self, i), self->y);
      nb_stroke (self->cr, nb_colour_mix (palette->table, palette->dim, 0.5), 2);
    }
}

void
nb_table_paint_number_line (const NbTable *self, cairo_t *cr, double progress)
{
  const NbNumberLine *line = &self->sentence->line;
  double text = CLAMP (self->strip.height / 6.5, 0.86 * self->theme.em, 1.5 * self->theme.em);
  double largest = line->stops->len > 0
                       ? (double) g_array_index (line->stops, NbStop, line->stops->len - 1).size
                       : 0;
  double pitch = text * MAX (1.7, 0.56 * floor (log10 (largest + 1) + 1) + 0.5);
  g_autoptr (GArray) stops = fit_stops (line, (guint) MAX (2, self->strip.width / pitch - 0.5));
  Ruler ruler = {
    self,  line, cr,
    stops, text, MIN (MAX (pitch, 3 * text), (self->strip.width - text) / MAX (stops->len, 1))
  };
  guint from = G_MAXUINT, to = G_MAXUINT;

  ruler.left = (self->strip.width - stops->len * ruler.pitch) / 2;
  ruler.y = self->strip.y + MIN (self->strip.height, 7 * text) - 2.3 * text;
  paint_rail (&ruler);
  for (guint i = 0; i < stops->len; i++)
    {
      paint_stop (&ruler, i, line->goal != NB_UNKNOWN ? 1 : nb_stagger (progress, i, stops->len));
      from = g_array_index (stops, NbStop, i).is_on_table ? i : from;
      to = g_array_index (stops, NbStop, i).size == line->goal ? i : to;
    }
  if (to < from && from != G_MAXUINT)
    paint_jump (&ruler, from, to, nb_stagger (progress, 0, 1));
  else
    nb_label_paint (cr, &self->theme, self->strip.width / 2, ruler.y - 2.1 * text,
                    (NbLabel){ line->shows_nimbers
                                   ? _ ("Above each size is the Nim heap that it plays like")
                                   : _ ("The large dots are the safe sizes"),
                               self->theme.palette->dim, 0.85 * text,
                               .max_width = self->strip.width - text, .wrap = TRUE });
}
