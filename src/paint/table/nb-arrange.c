/* Sites stand side by side on shelves, like words on lines. On a table of rows that line up,
 * as in Jim, they all form one block. The tallest site may stand aside, next to all the shelves.
 * Every size of piece is tried, and the one with the best
 * rating is taken. */

#include "paint/table/nb-arrange.h"

#include "paint/table/nb-trial.h"

#include <math.h>

/* Large text does not need larger pieces than this. */
#define POINTABLE_PIXELS 18

/* In em. */
#define SMALLEST_UNIT 1.2
#define SMALLEST_BARE_UNIT 0.1
#define COMFORTABLE_UNIT 1.65
#define LARGEST_WINDING_UNIT 3.2
#define AIRY_UNIT 3.5
#define LARGEST_UNIT 13

/* A second shelf must make the pieces visibly larger, by a twelfth. */
#define SHELF_PENALTY 0.115

static gboolean
winds (const NbTrial *trial)
{
  for (guint i = 0; i < trial->table->sites->len; i++)
    if (i != trial->aside && nb_trial_lay_out (trial, i).winds)
      return TRUE;
  return FALSE;
}

static double
get_smallest_unit (const NbTable *self)
{
  return self->is_bare ? SMALLEST_BARE_UNIT * self->theme.em
                       : MIN (2 * round (SMALLEST_UNIT * self->theme.em / 2), POINTABLE_PIXELS);
}

/* @spare is the height that the sites could do without. */
static double
get_strip_height (const NbTable *self, double spare)
{
  static const struct
  {
    double least, share, most; /* In em, but for the share of what is spare. */
  } sizes[] = { [NB_STRIP_FOR_LABELS] = { 2, 0.04, 4 },
                [NB_STRIP_FOR_LINE] = { 6, 0.12, 12 },
                [NB_STRIP_FOR_HEAPS] = { 7, 0.3, 24 } };

  return round (MIN (sizes[self->strip_size].least * self->theme.em
                         + sizes[self->strip_size].share * MAX (0, spare),
                     sizes[self->strip_size].most * self->theme.em));
}

double
nb_table_get_least_width (const NbTable *self)
{
  NbTrial trial = nb_trial_begin (self, get_smallest_unit (self), 0);

  return ceil (nb_trial_measure (&trial, 0).width);
}

double
nb_table_get_least_height (const NbTable *self, double width)
{
  NbTrial trial = nb_trial_begin (self, get_smallest_unit (self), width);

  return ceil (nb_trial_measure (&trial, width).height) + get_strip_height (self, 0);
}

/* A row winds only when its pieces would be uncomfortably small on one line. */
static double
rate (const NbTrial *trial, NbShelves total)
{
  double em = trial->table->theme.em;
  double comfortable = (trial->table->is_bare ? 0.3 : 1) * COMFORTABLE_UNIT * em;
  double worth = trial->unit;

  if (winds (trial))
    worth =
        MIN (trial->unit, 0.95 * comfortable) + MIN (trial->unit, LARGEST_WINDING_UNIT * em) / 1000;
  return worth / pow (total.n_shelves, SHELF_PENALTY);
}

/* Beside fewer than two others, a site that stood aside would only be on the same shelf. Terms
 * that all look alike keep their order, since they are compared by eye. */
static guint
find_tallest (const NbTable *self)
{
  guint tallest = 0;
  double most = 0;
  gboolean is_mixed = FALSE;

  for (guint i = 0; i < self->sites->len; i++)
    {
      const NbSite *site = nb_table_get_site (self, i);
      double height = nb_layout_make (&site->layout.start, FALSE).height;

      tallest = height > most ? i : tallest;
      most = MAX (most, height);
      is_mixed |=
          nb_site_get_art (site)->shape != nb_site_get_art (nb_table_get_site (self, 0))->shape;
    }
  return self->sites->len > 2 && is_mixed ? tallest : NB_NO_SITE;
}

static NbTrial
set_aside (NbTrial trial, guint site)
{
  trial.aside = site;
  trial.aside_room = nb_trial_measure_site (&trial, site);
  trial.width -= trial.aside_room.width + nb_trial_get_gap (&trial);
  return trial;
}

/* 0 if it does not fit. */
static double
rate_within (const NbTrial *trial, double height)
{
  const NbTable *table = trial->table;
  /* Large pieces look cramped against the edge. */
  double margin = table->is_bare ? 0 : 0.6 * MAX (0, trial->unit - AIRY_UNIT * table->theme.em);
  NbShelves total;

  if (trial->width <= 0 || trial->aside_room.above + trial->aside_room.below > height)
    return 0;
  total = nb_trial_measure (trial, trial->width);
  if (total.width + margin > trial->width || total.height > height
      || (trial->aside != NB_NO_SITE && total.n_shelves < 2))
    return 0;
  /* Standing aside may break the order of the letters, so it must gain a little more. */
  total.n_shelves += trial->aside != NB_NO_SITE;
  return rate (trial, total);
}

/* Units are even, so that pieces half a unit apart still fall on whole pixels. */
static NbTrial
find_best_trial (const NbTable *self, double width, double height, double largest_unit)
{
  NbTrial best = nb_trial_begin (self, get_smallest_unit (self), width);
  double best_rating = 0, unit = 2 * floor (largest_unit / 2);
  guint tallest = find_tallest (self);

  while (unit >= get_smallest_unit (self) && unit > best_rating)
    {
      for (guint aside = 0; aside <= (tallest != NB_NO_SITE); aside++)
        {
          NbTrial plain = nb_trial_begin (self, unit, width);
          NbTrial trial = aside ? set_aside (plain, tallest) : plain;
          double rating = rate_within (&trial, height);

          best = rating > best_rating ? trial : best;
          best_rating = MAX (best_rating, rating);
        }
      unit = unit > 16 ? unit - 2 : 0.94 * unit;
    }
  return best;
}

/* The least width that needs no more shelves, so that they are about equally full. */
static double
balance (const NbTrial *trial, double height)
{
  NbShelves best = nb_trial_measure (trial, trial->width);

  while (best.n_shelves > 1)
    {
      NbShelves narrower = nb_trial_measure (trial, best.width - 1);

      if (narrower.n_shelves > best.n_shelves || narrower.width >= best.width
          || narrower.height > height)
        break;
      best = narrower;
    }
  return best.width + 0.01;
}

static NbRect
snap (NbRect rect)
{
  /* Neighbours compute their shared edge in different ways. This makes both round it alike. */
  const double nudge = 0.501;
  double x = floor (rect.x + nudge), y = floor (rect.y + nudge);

  return (NbRect){ x, y, floor (rect.x + rect.width + nudge) - x,
                   floor (rect.y + rect.height + nudge) - y };
}

static void
place_site (const NbTrial *trial, NbSite *site, NbRect bounds, double baseline, double below)
{
  NbLayout layout = site->layout = nb_trial_lay_out (trial, site->index);
  double width = layout.width * trial->unit, height = layout.height * trial->unit;
  double tally = nb_trial_get_own_tally_height (trial, &layout);

  site->bounds = snap (bounds);
  site->places = (NbRect){ round (bounds.x + (bounds.width - width) / 2),
                           round (baseline) - tally - height, width, height };
  site->tally = (NbRect){ site->places.x, round (baseline) - tally, tally > 0 ? width : 0, tally };
  site->words = (NbRect){ site->bounds.x, round (baseline + NB_CAPTION_GAP * trial->text),
                          site->bounds.width, below - NB_CAPTION_GAP * trial->text };
  site->has_tall_caption = nb_trial_needs_tall_caption (trial, site, &layout);
  site->nimber_y = round (baseline + below - NB_NIMBER_LINE_HEIGHT * trial->text / 2);
}

static void
place_column (const NbTrial *trial, NbTable *table, NbRect bounds, double baseline)
{
  NbRoom room = nb_trial_measure_column (trial);
  double left = round (bounds.x + (bounds.width - room.width) / 2);
  double y = round (baseline - room.above), top = bounds.y;
  NbSite *site = NULL;

  for (guint i = 0; i < table->sites->len; i++)
    {
      double row, width, height;

      site = nb_table_get_site (table, i);
      site->layout = nb_trial_lay_out (trial, i);
      row = nb_trial_get_row_height (trial, &site->layout);
      width = site->layout.width * trial->unit;
      height = site->layout.height * trial->unit;
      site->places =
          (NbRect){ left + room.width - width, y + round ((row - height) / 2), width, height };
      site->words = (NbRect){ left, y, nb_trial_get_gutter (trial), row };
      site->nimber_y = y + row / 2;
      site->bounds = snap ((NbRect){ bounds.x, top, bounds.width, y + row - top });
      top = y += row;
      site->tally = (NbRect){ left, y, i + 1 == table->sites->len ? room.width : 0, room.below };
    }
  if (site != NULL)
    site->bounds.height = snap (bounds).y + snap (bounds).height - site->bounds.y;
}

/* Spare room goes between the blocks, up to @most, and the rest around them. */
static double
spread (double spare, guint count, double most)
{
  return CLAMP (spare / (count + 1), 0, most);
}

/* @space is the shelf's share of the table, and the shelf stands in its middle. */
static NbRect
place_shelf (const NbTrial *trial, NbTable *table, NbShelf shelf, NbRect space)
{
  double extra = spread (space.width - shelf.room.width, shelf.n_blocks, 0.9 * trial->unit);
  double gap = nb_trial_get_gap (trial) + extra;
  double width = shelf.room.width + (shelf.n_blocks - 1) * extra;
  double height = shelf.room.above + shelf.room.below;
  NbRect taken = { MAX (0, (space.width - width) / 2), space.y + (space.height - height) / 2, width,
                   height };
  double x = taken.x, from = 0;

  for (guint i = shelf.first, n_placed = 0; i < shelf.end; i++)
    if (nb_trial_starts_block (trial, i))
      {
        double block = nb_trial_measure_block (trial, i).width;
        gboolean is_last = ++n_placed == shelf.n_blocks;
        double reach = MIN (x - from, is_last ? MAX (0, space.width - x - block) : gap / 2);
        NbRect bounds = { x - MIN (reach, trial->unit), space.y,
                          block + 2 * MIN (reach, trial->unit), space.height };

        bounds.x =
            space.x
            + (table->theme.right_to_left ? space.width - bounds.x - bounds.width : bounds.x);
        if (table->lines_up)
          place_column (trial, table, bounds, taken.y + shelf.room.above);
        else
          place_site (trial, nb_table_get_site (table, i), bounds, taken.y + shelf.room.above,
                      shelf.room.below);
        from = x + block + gap / 2;
        x += block + gap;
      }
  return nb_rect_shift (taken, space.x, 0);
}

/* Places the site that stands aside, on the side that its letter suggests. Returns the stretch of
 * the table that is left for shelves of that width, and sets the room that the site takes. */
static NbRect
place_aside (const NbTrial *trial, NbTable *table, NbRect whole, double shelf_width, NbRect *taken)
{
  NbRoom room = trial->aside_room;
  double spare = trial->width - shelf_width,
         gap = nb_trial_get_gap (trial) + spread (spare, 2, trial->unit);
  double margin = (whole.width - shelf_width - gap - room.width) / 2;
  double reach = MIN (margin, gap / 2), divide = margin + room.width + gap / 2;
  gboolean is_left = (2 * trial->aside + 1 < table->sites->len) != table->theme.right_to_left;
  NbTrial alone = nb_trial_begin (table, trial->unit, whole.width);
  NbRect shelves = { is_left ? divide + gap / 2 - reach : margin - reach, 0,
                     shelf_width + 2 * reach, whole.height };

  *taken =
      (NbRect){ is_left ? margin : whole.width - margin - room.width,
                (whole.height - room.above - room.below) / 2, room.width, room.above + room.below };
  place_site (&alone, nb_table_get_site (table, trial->aside),
              (NbRect){ taken->x - reach, 0, room.width + 2 * reach, whole.height },
              taken->y + room.above, room.below);
  return shelves;
}

static NbRect
arrange_sites (NbTable *self, double width, double height, double largest_unit)
{
  NbTrial trial = find_best_trial (self, width, height,
                                   largest_unit > 0 ? largest_unit : LARGEST_UNIT * self->theme.em);
  double shelf_width = balance (&trial, height);
  NbShelves total = nb_trial_measure (&trial, shelf_width);
  double extra = spread (height - total.height, total.n_shelves, trial.unit);
  double gap = nb_trial_get_gap (&trial) + extra;
  double y = MAX (0, (height - total.height - (total.n_shelves - 1.0) * extra) / 2);
  NbRect taken = { 0 }, shelves = { 0, 0, width, height };

  self->unit = trial.unit;
  self->text_size = trial.text;
  if (trial.aside != NB_NO_SITE)
    shelves = place_aside (&trial, self, shelves, total.width, &taken);
  for (NbShelf shelf = { 0 }; shelf.end < self->sites->len;)
    {
      double size, reach;

      shelf = nb_trial_fill_shelf (&trial, shelf.end, shelf_width);
      size = shelf.room.above + shelf.room.below;
      reach = MAX (0, MIN (gap / 2, MIN (y, height - y - size)));
      taken = nb_rect_unite (
          taken, place_shelf (&trial, self, shelf,
                              (NbRect){ shelves.x, y - reach, shelves.width, size + 2 * reach }));
      y += size + gap;
    }
  return taken;
}

NbRect
nb_table_arrange (NbTable *self, double width, double height, double largest_unit)
{
  double strip = self->strip_size == NB_STRIP_NONE
                     ? 0
                     : get_strip_height (self, height - nb_table_get_least_height (self, width));
  NbRect taken =
      nb_rect_shift (arrange_sites (self, width, height - strip, largest_unit), 0, strip);

  /* It stays close to the pieces that it speaks of. */
  self->strip = (NbRect){ 0, floor (0.7 * MAX (0, taken.y - strip)), width, strip };
  for (guint i = 0; i < self->sites->len; i++)
    {
      NbSite *site = nb_table_get_site (self, i);

      site->bounds.y += strip;
      site->places.y += strip;
      site->words.y += strip;
      site->tally.y += strip;
      site->nimber_y += strip;
    }
  return taken;
}
