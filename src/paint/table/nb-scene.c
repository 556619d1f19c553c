#include "paint/table/nb-scene.h"

#include "paint/table/nb-card-paint.h"

#include <math.h>

/* In em. */
#define SMALLEST_UNIT 1.65
#define COMFORTABLE_UNIT 2.05
#define LARGEST_UNIT 5.5
#define PHONE_WIDTH 20
#define CARD_GAP 0.7

/* While editing, a heap has empty places up to the next multiple of this. */
#define ROOM_STEP 8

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

  g_clear_pointer (&card->trace, nb_layout_free);
  nb_layout_free (card->layout);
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
  g_clear_pointer (&self->start, nb_position_unref);
  g_ptr_array_unref (self->cards);
  g_free (self);
}

/* What that term was when the game began. Terms that divide are passed over in both positions. */
static const NbTerm *
find_original (const NbScene *self, guint term)
{
  const NbTerm *terms = self->analysis->position->terms;
  guint earlier = 0;

  for (guint i = 0; i < term; i++)
    earlier += !terms[i].game->divides;
  for (const NbTerm *original = self->start->terms;
       original < self->start->terms + self->start->n_terms; original++)
    if (!original->game->divides && earlier-- == 0)
      return original;
  return &terms[term];
}

static guint64
get_room (const NbScene *self, guint term)
{
  const NbTerm *model = &self->analysis->position->terms[term];
  gboolean editing = self->mode >= NB_MODE_EDIT;
  guint64 size;

  if (model->game->divides)
    return 0;
  model = editing ? model : find_original (self, term);
  size = model->game->get_size (model);
  return editing ? size - size % ROOM_STEP + ROOM_STEP : size;
}

static void
lay_out_cards (NbScene *self)
{
  const NbPosition *position = self->analysis->position;

  if (self->cards->len > position->n_terms)
    g_ptr_array_set_size (self->cards, (int) position->n_terms);
  for (guint term = 0; term < position->n_terms; term++)
    {
      NbCard *card;

      if (term == self->cards->len)
        g_ptr_array_add (self->cards, g_new0 (NbCard, 1));
      card = nb_scene_get_card (self, term);
      card->scene = self;
      card->term = term;
      card->n_fallen = 0;
      g_clear_pointer (&card->trace, nb_layout_free);
      g_clear_pointer (&card->layout, nb_layout_free);
      card->layout = nb_layout_new (&position->terms[term], get_room (self, term));
    }
}

void
nb_scene_set_analysis (NbScene *self, NbAnalysis *analysis, NbPosition *start)
{
  g_autoptr (NbAnalysis) previous = self->analysis;

  self->analysis = nb_analysis_ref (analysis);
  if (previous != NULL && previous->position == analysis->position)
    return;
  nb_position_set (&self->start, start != NULL ? start : analysis->position);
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

/* Even, so that tokens half a unit apart still fall on whole pixels. */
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

  for (guint term = 0; term < self->cards->len; term++)
    {
      const NbLayout *layout = nb_scene_get_card (self, term)->layout;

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

  for (guint term = 0; term < self->cards->len; term++)
    {
      const NbLayout *layout = nb_scene_get_card (self, term)->layout;

      if (!layout->klass->drafts || term == MOST_ROWS_IN_A_COLUMN)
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

/* The cards of a row share its spare width, and their tokens stand on one line. */
static void
place_row (NbScene *self, guint first, Row row, NbRect space)
{
  double spare = MAX (space.width - row.width, 0) / (row.end - first);
  double top = nb_card_get_header_height (&self->theme) + (space.height - row.height) / 2;
  double x = 0;

  for (guint term = first; term < row.end; term++)
    {
      NbCard *card = nb_scene_get_card (self, term);
      NbRect size = nb_card_measure (card, self->unit);
      double right = x + size.width + spare;
      double width = round (right) - round (x);
      double tokens_width = card->layout->width * self->unit;
      double tokens_height = card->layout->height * self->unit;

      card->bounds = (NbRect){ self->theme.right_to_left ? space.width - round (right) : round (x),
                               space.y, width, space.height };
      card->tokens =
          (NbRect){ round ((width + MAX (tokens_width, get_column_width (self) * self->unit)
                            - card->n_fallen * self->unit)
                               / 2
                           - tokens_width),
                    round (top + row.height - size.height), tokens_width, tokens_height };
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
  for (guint term = 0; term < self->cards->len; term++)
    {
      const NbCard *card = nb_scene_get_card (self, term);

      cairo_save (cr);
      cairo_translate (cr, card->bounds.x, card->bounds.y);
      nb_card_paint (card, cr);
      cairo_restore (cr);
    }
}
