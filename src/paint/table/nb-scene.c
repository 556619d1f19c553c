#include "paint/table/nb-scene.h"

#include "paint/table/nb-card-paint.h"

#include <math.h>

/* In em. */
#define SMALLEST_UNIT 1.65
#define COMFORTABLE_UNIT 2.05
#define LARGEST_UNIT 5.5
#define PHONE_WIDTH 20
#define CARD_GAP 0.7

#define MOST_ROWS_IN_A_COLUMN 4

/* A run of cards that stand side by side. */
typedef struct
{
  guint end;
  double width;
  double height;
} Row;

static void
free_card (gpointer data)
{
  NbCard *card = data;

  g_clear_pointer (&card->trace, g_array_unref);
  g_free (card->pieces);
  g_free (card);
}

NbScene *
nb_scene_new (NbTheme theme, NbReveal reveal)
{
  NbScene *self = g_new0 (NbScene, 1);

  self->theme = theme;
  self->reveal = reveal;
  self->cards = g_ptr_array_new_with_free_func (free_card);
  return self;
}

void
nb_scene_free (NbScene *self)
{
  g_clear_pointer (&self->analysis, nb_analysis_unref);

  g_clear_pointer (&self->shown, nb_position_unref);
  g_ptr_array_unref (self->cards);
  g_free (self);
}

static void
lay_out_cards (NbScene *self)
{
  const NbPosition *position = self->analysis->position;
  gboolean editing = self->mode >= NB_MODE_EDIT;
  guint n_sites;

  /* Editing sets up a new game, in which each term is a starting one. */
  g_clear_pointer (&self->shown, nb_position_unref);
  self->shown = editing
                    ? nb_position_new (position->terms, position->n_terms, position->misere, NULL)
                    : nb_position_ref (self->analysis->position);
  n_sites = self->shown->start->n_terms;
  if (self->cards->len > n_sites)
    g_ptr_array_set_size (self->cards, (int) n_sites);

  for (guint site = 0; site < n_sites; site++)
    {
      NbCard *card;

      if (site == self->cards->len)
        g_ptr_array_add (self->cards, g_new0 (NbCard, 1));
      card = nb_scene_get_card (self, site);
      card->scene = self;
      card->site = site;
      card->remains = nb_position_get_remains (self->shown, site);
      card->layout = nb_layout_make (card->remains.start, editing);
      g_free (card->pieces);
      card->pieces = nb_layout_list_pieces (&card->layout, self->shown, site);
      g_clear_pointer (&card->trace, g_array_unref);
    }
}

void
nb_scene_set_analysis (NbScene *self, NbAnalysis *analysis)
{
  g_autoptr (NbAnalysis) previous = self->analysis;

  self->analysis = nb_analysis_ref (analysis);
  if (previous != NULL && previous->position == analysis->position)
    return;

  lay_out_cards (self);
}

void
nb_scene_set_mode (NbScene *self, NbMode mode)
{
  self->mode = mode;
  if (self->analysis != NULL)
    lay_out_cards (self);
}

static double
gap_of (const NbScene *self)
{
  return round (CARD_GAP * self->theme.em);
}

/* Even, so that pieces half a unit apart still fall on whole pixels. */
static int
unit_of (const NbScene *self, double ems)
{
  return 2 * (int) lround (ems * self->theme.em / 2);
}

/* Rather than shrink small games until they are hard to hit, the board scrolls. */
static int
get_least_unit (const NbScene *self)
{
  double extent = 1;

  for (guint site = 0; site < self->cards->len; site++)
    {
      const NbLayout *layout = &nb_scene_get_card (self, site)->layout;

      extent = MAX (extent, MAX (layout->width, layout->height));
    }
  return unit_of (self, CLAMP (PHONE_WIDTH / extent, SMALLEST_UNIT, COMFORTABLE_UNIT));
}

/* The width of the widest, if the position is a few rows of disks, and else 0. Such rows are
 * compared place by place, so they stand one above the other with their right ends in line. */
static double
get_column_width (const NbScene *self)
{
  double widest = 0;

  for (guint site = 0; site < self->cards->len; site++)
    {
      const NbLayout *layout = &nb_scene_get_card (self, site)->layout;

      if (!nb_layout_get_art (layout)->lines_up || site == MOST_ROWS_IN_A_COLUMN)
        return 0;
      widest = MAX (widest, layout->width);
    }
  return widest;
}

static Row
fill_row (const NbScene *self, guint first, double unit, double width)
{
  Row row = { .end = first, .width = -gap_of (self) };

  for (; row.end < self->cards->len; row.end++)
    {
      NbRect size = nb_card_measure (nb_scene_get_card (self, row.end), unit);

      if (row.end > first
          && (row.width + gap_of (self) + size.width > width || get_column_width (self) > 0))
        break;
      row.width += gap_of (self) + size.width;
      row.height = MAX (row.height, size.height);
    }
  return row;
}

static NbRect
measure_rows (const NbScene *self, double unit, double width)
{
  NbRect size = { .height = -gap_of (self) };

  for (Row row = { 0 }; row.end < self->cards->len;)
    {
      row = fill_row (self, row.end, unit, width);
      size.width = MAX (size.width, row.width);
      size.height += gap_of (self) + row.height;
    }
  size.height = MAX (size.height, 0);
  return size;
}

double
nb_scene_get_least_width (const NbScene *self)
{
  return measure_rows (self, get_least_unit (self), 0).width;
}

double
nb_scene_get_least_height (const NbScene *self, double width)
{
  return measure_rows (self, get_least_unit (self), width).height;
}

/* The cards of a row share its spare width, and their pieces stand on one line. */
static void
place_row (NbScene *self, guint first, Row row, NbRect space)
{
  double spare = MAX (space.width - row.width, 0) / (row.end - first);
  double top = nb_card_get_header_height (&self->theme) + (space.height - row.height) / 2;
  double x = 0;

  for (guint site = first; site < row.end; site++)
    {
      NbCard *card = nb_scene_get_card (self, site);
      NbRect size = nb_card_measure (card, self->unit);
      double right = x + size.width + spare;
      double width = round (right) - round (x);
      double pieces_width = card->layout.width * self->unit;
      double pieces_height = card->layout.height * self->unit;

      card->bounds = (NbRect){ self->theme.right_to_left ? space.width - round (right) : round (x),
                               space.y, width, space.height };
      card->places =
          (NbRect){ round ((width + MAX (pieces_width, get_column_width (self) * self->unit)) / 2
                           - pieces_width),
                    round (top + row.height - size.height), pieces_width, pieces_height };
      x = right + gap_of (self);
    }
}

void
nb_scene_arrange (NbScene *self, double width, double height)
{
  int unit = unit_of (self, LARGEST_UNIT);
  NbRect size = measure_rows (self, unit, width);
  double y = 0;

  while ((size.width > width || size.height > height) && unit > get_least_unit (self))
    {
      unit -= 2;
      size = measure_rows (self, unit, width);
    }
  self->unit = unit;

  for (guint first = 0; first < self->cards->len;)
    {
      Row row = fill_row (self, first, unit, width);
      double stretch = MAX (1, (height + gap_of (self)) / (size.height + gap_of (self)));
      double next_y = y + (row.height + gap_of (self)) * stretch;

      place_row (self, first, row,
                 (NbRect){ 0, round (y), width, round (next_y) - round (y) - gap_of (self) });
      y = next_y;
      first = row.end;
    }
}

void
nb_scene_paint (const NbScene *self, cairo_t *cr)
{
  for (guint site = 0; site < self->cards->len; site++)
    {
      const NbCard *card = nb_scene_get_card (self, site);

      cairo_save (cr);
      cairo_translate (cr, card->bounds.x, card->bounds.y);
      nb_card_paint (card, cr);
      cairo_restore (cr);
    }
}
