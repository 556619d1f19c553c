#include "paint/table/nb-card-paint.h"

#include "draw/nb-pieces.h"
#include "paint/table/nb-card-text.h"

#define CORNER_RADIUS 12
#define MOST_WINS_MARKED 64

static void
paint_header (const NbCard *self, cairo_t *cr)
{
  const NbTheme *theme = &self->scene->theme;
  double margin = 0.85 * theme->em;
  double space = self->bounds.width - 2 * margin;
  double y = 0.52 * nb_card_get_header_height (theme);
  g_autofree char *title = nb_card_get_title (self);
  g_autofree char *full = nb_card_describe_wins (self, FALSE);
  g_autofree char *brief = nb_card_describe_wins (self, TRUE);
  NbLabel name = { title, theme->palette->dim, 0.9 * theme->em, .align = NB_ALIGN_LEFT };
  NbLabel hint = { full, theme->palette->accent, 0.9 * theme->em, TRUE, NB_ALIGN_RIGHT };
  double left = margin, right = margin + space;

  if (theme->right_to_left)
    {
      name.align = NB_ALIGN_RIGHT;
      hint.align = NB_ALIGN_LEFT;
      left = right;
      right = margin;
    }

  if (full != NULL)
    {
      double beside_name =
          space - MIN (nb_label_measure (theme, name).width, space / 2) - theme->em / 3;

      if (nb_label_measure (theme, hint).width > beside_name)
        hint.text = brief;
      if (nb_label_measure (theme, hint).width > beside_name)
        hint.text = "✓";
      nb_label_paint (cr, theme, right, y, hint);
      space -= nb_label_measure (theme, hint).width + theme->em / 4;
    }
  name.max_width = space;
  nb_label_paint (cr, theme, left, y, name);
}

static NbPoint
get_middle (const NbCard *self, guint place)
{
  return nb_rect_get_middle (nb_card_locate (self, place));
}

static void
paint_value (const NbCard *self, cairo_t *cr, guint place)
{
  const NbScene *scene = self->scene;
  NbMove move = nb_card_read_gesture (self, &place, 1);
  NbOutcome outcome = nb_analysis_get_outcome_after (scene->analysis, move);
  const NbPalette *palette = scene->theme.palette;
  NbPoint at = get_middle (self, place);
  NbLabel label = { nb_outcome_to_string (outcome),
                    outcome == NB_OUTCOME_P ? palette->card : palette->ink,
                    MAX (0.3 * scene->unit, 0.8 * scene->theme.em),
                    .bold = outcome == NB_OUTCOME_P };
  char number[24];

  if (outcome == NB_OUTCOME_UNKNOWN
      || !nb_position_get_option (scene->shown, move, &(NbOption){ 0 }, NULL))
    return;

  if (!scene->shown->misere)
    {
      g_snprintf (number, sizeof number, "%" PRIu64,
                  nb_analysis_get_nimber_after (scene->analysis, move));
      label.text = number;
    }
  nb_path_circle (cr, at.x, at.y, MAX (0.25 * scene->unit, 0.68 * label.size));
  nb_fill (cr, outcome == NB_OUTCOME_P ? palette->accent : palette->card);
  nb_number_paint (cr, &scene->theme, at.x, at.y, 0.8 * scene->unit, label);
}

static void
paint_place_marks (const NbCard *self, cairo_t *cr, guint place)
{
  const NbScene *scene = self->scene;
  const NbPalette *palette = scene->theme.palette;
  NbPoint at = get_middle (self, place);

  if (self->pieces[place] == NB_NO_PIECE && nb_card_is_editing (self))
    nb_piece_paint_dashed_ring (cr, nb_colour_mix (palette->card, palette->dim, 0.6), at.x, at.y,
                                0.4 * scene->unit);
  if (self->pieces[place] == NB_NO_PIECE)
    return;

  if (scene->reveal & NB_REVEAL_VALUES)
    paint_value (self, cr, place);
  if (scene->reveal & NB_REVEAL_NIMBERS && nb_card_get_art (self)->get_place_value != NULL)
    {
      g_autofree char *text = g_strdup_printf (
          "%" PRIu64, nb_card_get_art (self)->get_place_value (&self->layout, place));

      nb_number_paint (
          cr, &scene->theme, at.x, at.y + 0.71 * scene->unit, scene->unit,
          (NbLabel){ text, palette->dim, CLAMP (0.3 * scene->unit, 9, 0.9 * scene->theme.em) });
    }
}

static void
paint_ghost (const NbCard *self, cairo_t *cr, NbMove move)
{
  g_autoptr (NbPosition) after = nb_position_play (self->scene->shown, move, NULL);
  g_autofree NbPiece *pieces = nb_layout_list_pieces (&self->layout, after, self->site);
  NbPalette tinted = *self->scene->theme.palette;

  tinted.ink = tinted.accent;
  for (guint first = 0, last = 0; first < self->layout.n_places; first = ++last)
    {
      NbRect line = nb_card_get_ghost_bounds (self, first);

      while (last + 1 < self->layout.n_places
             && nb_card_get_ghost_bounds (self, last + 1).y == line.y)
        last++;
      line.width += nb_card_get_ghost_bounds (self, last).x - line.x;
      nb_path_rounded (cr, line, line.height);
      nb_fill (cr, nb_colour_mix (tinted.card, tinted.accent, 0.14));
    }
  for (guint i = 0; i < self->layout.n_places; i++)
    {
      NbRect box = nb_card_get_ghost_bounds (self, i);
      NbPoint at = nb_rect_get_middle (box);

      nb_card_get_art (self)->paint_piece (
          &self->layout, cr, &tinted, pieces[i],
          nb_rect_around (at.x, at.y, 0.75 * box.height, 0.75 * box.height));
    }
}

/* Pieces that have gone leave an outline, and those that turn or are about to go get a ring. */
static void
paint_trace (const NbCard *self, cairo_t *cr)
{
  const NbPalette *palette = self->scene->theme.palette;
  double unit = self->scene->unit;

  for (guint i = 0; i < self->trace->len; i++)
    {
      guint place = g_array_index (self->trace, NbChange, i).place;
      NbPoint at = get_middle (self, place);

      if (self->pieces[place] != NB_NO_PIECE)
        {
          nb_piece_paint_dashed_ring (cr, palette->error, at.x, at.y, 0.51 * unit);
          continue;
        }
      nb_path_circle (cr, at.x, at.y, NB_PIECE_RADIUS * unit);
      nb_fill (cr, nb_colour_mix (palette->card, nb_card_get_art (self)->colour, 0.16));
      nb_piece_paint_dashed_ring (cr, palette->dim, at.x, at.y, 0.43 * unit);
    }
}

/* The places that a winning gesture goes through are ringed. */
static void
paint_win (const NbCard *self, cairo_t *cr, NbMove move)
{
  g_autoptr (GArray) changes = nb_card_list_move_changes (self, move);
  NbGesture gesture = nb_card_get_art (self)->gesture;
  const NbPalette *palette = self->scene->theme.palette;
  double unit = self->scene->unit;

  for (guint i = 0; i < (gesture == NB_GESTURE_CLICK ? MIN (changes->len, 1) : changes->len); i++)
    {
      guint place = g_array_index (changes, NbChange, i).place;
      NbPoint at = get_middle (self, place);
      NbPoint next = i + 1 < changes->len
                         ? get_middle (self, g_array_index (changes, NbChange, i + 1).place)
                         : at;

      if (gesture != NB_GESTURE_SPAN || i + 1 == changes->len)
        nb_piece_paint_win (cr, palette, at.x, at.y, unit);
      else
        {
          nb_path_rounded (cr,
                           (NbRect){ at.x - unit / 2, at.y - unit / 2,
                                     (next.y == at.y ? 2 : 1.25) * unit, unit },
                           unit);
          nb_stroke (cr, palette->accent, MAX (2, 0.05 * unit));
        }
    }
}

static void
paint_path (const NbCard *self, cairo_t *cr)
{
  double unit = self->scene->unit;
  double x, y;

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint lit = 0; lit <= (self->lit_step > 0); lit++)
    {
      for (guint step = lit ? self->lit_step - 1 : 0;
           (!lit || step <= self->lit_step)
           && nb_card_get_art (self)->locate_path (&self->layout, self->remains.terms, step, &x,
                                                   &y);
           step++)
        cairo_line_to (cr, self->places.x + x * unit, self->places.y + y * unit);
      nb_stroke (cr, lit ? NB_HIGHLIGHT : self->scene->theme.palette->ink, lit ? 7 : 2.5);
    }
}

static void
paint_marks (const NbCard *self, cairo_t *cr)
{
  guint n_wins;
  const NbMove *wins = nb_card_get_wins (self, &n_wins);
  NbMove ghost;

  if (self->trace != NULL)
    paint_trace (self, cr);
  if (nb_card_get_ghost (self, &ghost))
    paint_ghost (self, cr, ghost);
  for (guint i = 0; i < self->layout.n_places; i++)
    paint_place_marks (self, cr, i);
  for (guint i = 0; self->scene->reveal & NB_REVEAL_WINS && i < MIN (n_wins, MOST_WINS_MARKED); i++)
    paint_win (self, cr, wins[i]);
  if (nb_card_shows_path (self))
    paint_path (self, cr);
}

static void
paint_nimbers (const NbCard *self, cairo_t *cr)
{
  const NbTheme *theme = &self->scene->theme;
  const NbPalette *palette = theme->palette;
  const NbAnalysis *analysis = self->scene->analysis;
  guint n_parts = analysis->terms[self->remains.first].n_parts;
  double unit = self->scene->unit;
  NbRect line = nb_card_get_badge_line (self);
  g_autofree char *text = nb_nimber_to_string (nb_card_get_nimber (self));
  gboolean known = nb_card_get_nimber (self) != NB_UNKNOWN;
  double size = MIN (1.1 * theme->em, line.width / (0.6 * g_utf8_strlen (text, -1) + 2));

  nb_pill_paint (cr, theme, line.x + line.width / 2, line.y + line.height / 2,
                 known ? palette->ink : nb_colour_mix (palette->card, palette->ink, 0.12),
                 (NbLabel){ text, known ? palette->card : palette->dim, size, TRUE });

  for (guint part = 0; nb_card_get_art (self)->locate_part != NULL && n_parts > 1 && part < n_parts;
       part++)
    {
      g_autofree char *part_text =
          nb_nimber_to_string (nb_analysis_get_part_nimber (analysis, self->remains.first, part));
      double x = nb_card_get_art (self)->locate_part (&self->layout, self->remains.terms, part);

      nb_pill_paint (
          cr, theme, self->places.x + x * unit, self->places.y + self->places.height - 0.16 * unit,
          nb_colour_mix (palette->card, palette->ink, 0.12),
          (NbLabel){ part_text, palette->ink, MIN (0.38 * unit, 0.85 * theme->em), TRUE });
    }
}

static void
paint_count (const NbCard *self, cairo_t *cr, double y)
{
  const NbTheme *theme = &self->scene->theme;
  g_autofree char *text = nb_card_get_art (self)->describe (&self->remains);

  nb_number_paint (cr, theme, self->bounds.width / 2, y, self->bounds.width,
                   (NbLabel){ text, theme->palette->ink, .bold = TRUE });
}

void
nb_card_paint (const NbCard *self, cairo_t *cr)
{
  const NbPalette *palette = self->scene->theme.palette;

  nb_path_rounded (cr, (NbRect){ 0.5, 0.5, self->bounds.width - 1, self->bounds.height - 1 },
                   CORNER_RADIUS);
  nb_set_colour (cr, palette->card, 1);
  cairo_fill_preserve (cr);
  nb_stroke (cr, palette->border, 1);

  paint_header (self, cr);
  nb_layout_paint (&self->layout, self->pieces, cr, palette, self->places.x, self->places.y,
                   self->scene->unit);
  if (nb_card_overflows (self))
    paint_count (self, cr, self->places.y + self->places.height - 0.2 * self->scene->unit);
  else
    paint_marks (self, cr);
  if (self->scene->reveal & NB_REVEAL_NIMBERS)
    paint_nimbers (self, cr);
  /* Pieces in several lines cannot be counted at a glance. */
  else if (!nb_card_overflows (self) && !nb_card_get_art (self)->lines_up
           && self->layout.columns > 1 && self->layout.height > 1)
    paint_count (self, cr, nb_rect_get_middle (nb_card_get_badge_line (self)).y);
}
