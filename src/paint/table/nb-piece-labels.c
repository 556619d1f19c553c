#include "paint/table/nb-piece-labels.h"

void
nb_site_paint_value (const NbSite *site, cairo_t *cr, NbPlace place, NbRect box)
{
  const NbTable *table = site->table;
  const NbPalette *palette = table->theme.palette;
  NbMove move = nb_site_read_gesture (site, &place, 1);
  NbPoint at = nb_rect_get_middle (box);
  double size = MIN (MAX (0.3 * table->unit, 0.8 * table->theme.em),
                     (nb_site_is_board (site) ? 0.55 : 0.85) * box.height);
  /* A disk is played from its solid side, which a badge in the other colour would hide. */
  gboolean is_solid = nb_site_get_art (site)->shape == &nb_disk;
  NbColour ground = is_solid ? nb_disk_get_solid_colour (palette) : palette->card,
           ink = is_solid ? NB_WHITE : palette->ink;
  g_autofree char *text = NULL;
  NbOutcome outcome;
  guint64 nimber;

  if (size < NB_SMALLEST_TEXT || nb_site_is_editing (site)
      || !nb_position_get_option (table->shown, move, &(NbOption){ 0 }, NULL))
    return;
  outcome = nb_analysis_get_outcome_after (table->analysis, move);
  if (outcome == NB_OUTCOME_UNKNOWN)
    return;
  nimber = nb_analysis_get_nimber_after (table->analysis, move);
  text =
      nimber == NB_UNKNOWN
          ? g_strdup (nb_outcome_to_string (outcome))
          : g_strdup_printf ("%s%" PRIu64, nb_site_get_drawing (site) != NULL ? "∗" : "", nimber);
  at.y += box.height > 2 * box.width && nb_site_get_drawing (site) == NULL ? 0.18 * box.height : 0;
  nb_path_rounded (cr, nb_rect_around (at.x, at.y, 1.7 * size, MIN (1.7 * size, 0.9 * box.height)),
                   size);
  nb_fill (cr, outcome == NB_OUTCOME_P ? palette->accent : ground);
  nb_number_paint (cr, &table->theme, at.x, at.y, 0.8 * table->unit,
                   (NbLabel){ text, outcome == NB_OUTCOME_P ? palette->card : ink, size,
                              outcome == NB_OUTCOME_P });
}

static void
paint_break_count (const NbSite *site, cairo_t *cr, NbRect box)
{
  const NbTable *table = site->table;
  g_autofree char *text = g_strdup_printf ("%" PRIu64, nb_term_get_size (site->remains.terms));
  gboolean fits = strlen (text) * 0.6 * 0.7 * table->theme.em < box.width;

  nb_number_paint (
      cr, &table->theme, box.x + box.width / 2, box.y + 0.32 * box.height, 0.9 * box.width,
      (NbLabel){ fits ? text : "⋮", table->theme.palette->ink, 0.42 * table->unit, TRUE });
}

static void
paint_name (const NbSite *site, cairo_t *cr, NbPlace place, NbPiece piece, NbRect box)
{
  const NbDrawing *drawing = nb_site_get_drawing (site);
  const NbTheme *theme = &site->table->theme;
  g_autofree char *name = drawing->name_place != NULL && !site->table->is_bare
                              ? drawing->name_place (&site->layout, place)
                              : NULL;
  NbPoint at = nb_rect_get_middle (box);
  NbColour colour = piece & NB_PIECE_COVERED ? theme->palette->ink : NB_WHITE;

  if (name != NULL)
    nb_number_paint (cr, theme, at.x, at.y, box.width,
                     (NbLabel){ name, theme->palette->monochrome ? NB_BLACK : colour,
                                MAX (0.46 * box.width, NB_SMALLEST_TEXT + 1), TRUE });
}

void
nb_site_label_piece (const NbSite *site, cairo_t *cr, NbPlace place, NbPiece piece, NbRect box)
{
  if (nb_site_get_drawing (site) != NULL)
    paint_name (site, cr, place, piece, box);
  else if (nb_site_get_art (site)->shape == &nb_stacked_chip
           && nb_piece_get_kind (piece) == NB_CHIP_BREAK)
    paint_break_count (site, cr, box);
  else if (site->table->reveal & NB_REVEAL_VALUES)
    nb_site_paint_value (site, cr, place, box);
}
