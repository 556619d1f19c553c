#include "paint/table/nb-trial.h"

#include <math.h>

/* In text sizes. */
#define CHARACTER_WIDTH 0.5
#define WIDEST_CAPTION 15
#define WIDEST_RULE 7
#define NARROWEST_SITE 3
#define TALLY_LINE_HEIGHT 1.6

NbTrial
nb_trial_begin (const NbTable *table, double unit, double width)
{
  double em = table->theme.em;

  return (NbTrial){ table, unit,
                    table->is_bare ? 0 : round (CLAMP (0.24 * unit + 0.25 * em, 0.86 * em, 2 * em)),
                    width, NB_NO_SITE };
}

double
nb_trial_get_gap (const NbTrial *trial)
{
  return MAX (0.3 * trial->unit, 0.55 * trial->text);
}

double
nb_trial_get_gutter (const NbTrial *trial)
{
  return trial->text
         * (nb_table_shows_letters (trial->table) * NB_ROW_CAPTION_WIDTH
            + ((trial->table->reveal & NB_REVEAL_NIMBERS) != 0) * NB_ROW_NIMBER_WIDTH);
}

static double
get_tally_height (const NbTrial *trial)
{
  return trial->text
         * (nb_table_has_tally (trial->table) * TALLY_LINE_HEIGHT
            + nb_table_counts_columns (trial->table) * NB_NIMBER_LINE_HEIGHT);
}

/* On each side, for brackets and paths. */
static double
get_margin (const NbTrial *trial, const NbSite *site)
{
  gboolean has_brackets = nb_site_get_art (site)->shape->is_piled
                          && trial->table->reveal & (NB_REVEAL_WINS | NB_REVEAL_GROUPS);

  if (trial->table->is_comparing && nb_site_get_art (site)->shape->is_piled)
    return MAX (0.7 * trial->unit, 2 * trial->text);
  if (has_brackets)
    return MAX (0.3 * trial->unit, 1.2 * trial->text);
  return nb_site_shows_path (site) ? 0.4 * trial->unit : 0;
}

NbLayout
nb_trial_lay_out (const NbTrial *trial, guint index)
{
  NbLayout layout = nb_table_get_site (trial->table, index)->layout;

  layout.most_width =
      (trial->width - (trial->table->lines_up ? nb_trial_get_gutter (trial) : 0)) / trial->unit;
  nb_layout_get_art (&layout)->lay_out (&layout);
  return layout;
}

static double
get_pieces_width (const NbTrial *trial, const NbSite *site, const NbLayout *layout)
{
  return layout->width * trial->unit + 2 * get_margin (trial, site);
}

gboolean
nb_trial_needs_tall_caption (const NbTrial *trial, const NbSite *site, const NbLayout *layout)
{
  return nb_table_shows_letters (trial->table)
         && (site->caption_length + 2.5) * CHARACTER_WIDTH * trial->text
                > get_pieces_width (trial, site, layout) + nb_trial_get_gap (trial) / 2;
}

double
nb_trial_get_own_tally_height (const NbTrial *trial, const NbLayout *layout)
{
  return nb_layout_lines_up (layout) && !layout->winds ? round (get_tally_height (trial)) : 0;
}

NbRoom
nb_trial_measure_site (const NbTrial *trial, guint index)
{
  const NbSite *site = nb_table_get_site (trial->table, index);
  NbLayout layout = nb_trial_lay_out (trial, index);
  double words = MAX (MIN (site->caption_length * CHARACTER_WIDTH, WIDEST_CAPTION),
                      MIN (site->rule_length * CHARACTER_WIDTH * 0.88, WIDEST_RULE));
  guint lines = 1 + nb_trial_needs_tall_caption (trial, site, &layout) + (site->rule_length > 0);

  return (NbRoom){
    MAX (get_pieces_width (trial, site, &layout), MAX (words, NARROWEST_SITE) * trial->text),
    layout.height * trial->unit + nb_trial_get_own_tally_height (trial, &layout)
        + (nb_site_shows_path (site) ? 0.3 * trial->unit : 0),
    trial->text
        * (NB_CAPTION_GAP + lines * NB_LINE_HEIGHT
           + ((trial->table->reveal & NB_REVEAL_NIMBERS) != 0) * NB_NIMBER_LINE_HEIGHT)
  };
}

double
nb_trial_get_row_height (const NbTrial *trial, const NbLayout *layout)
{
  return ceil (MAX (layout->height * trial->unit, 1.9 * trial->text));
}

NbRoom
nb_trial_measure_column (const NbTrial *trial)
{
  NbRoom room = { .below = get_tally_height (trial) };

  for (guint i = 0; i < trial->table->sites->len; i++)
    {
      NbLayout layout = nb_trial_lay_out (trial, i);

      room.width = MAX (room.width, nb_trial_get_gutter (trial) + layout.width * trial->unit);
      room.above += nb_trial_get_row_height (trial, &layout);
    }
  return room;
}

gboolean
nb_trial_starts_block (const NbTrial *trial, guint site)
{
  return site != trial->aside && (site == 0 || !trial->table->lines_up);
}

NbRoom
nb_trial_measure_block (const NbTrial *trial, guint site)
{
  return trial->table->lines_up ? nb_trial_measure_column (trial)
                                : nb_trial_measure_site (trial, site);
}

NbShelf
nb_trial_fill_shelf (const NbTrial *trial, guint first, double width)
{
  NbShelf shelf = { first, first, 0, { -nb_trial_get_gap (trial) } };

  for (; shelf.end < trial->table->sites->len; shelf.end++)
    {
      NbRoom room;

      if (!nb_trial_starts_block (trial, shelf.end))
        continue;
      room = nb_trial_measure_block (trial, shelf.end);
      room.width += shelf.room.width + nb_trial_get_gap (trial);
      if (shelf.n_blocks > 0 && room.width > width)
        break;
      shelf.room = (NbRoom){ room.width, MAX (shelf.room.above, room.above),
                             MAX (shelf.room.below, room.below) };
      shelf.n_blocks++;
    }
  return shelf;
}

NbShelves
nb_trial_measure (const NbTrial *trial, double shelf_width)
{
  NbShelves total = { .height = -nb_trial_get_gap (trial) };

  for (NbShelf shelf = { 0 }; shelf.end < trial->table->sites->len; total.n_shelves++)
    {
      shelf = nb_trial_fill_shelf (trial, shelf.end, shelf_width);
      total.width = MAX (total.width, shelf.room.width);
      total.height += nb_trial_get_gap (trial) + shelf.room.above + shelf.room.below;
    }
  total.height = MAX (total.height, 0);
  return total;
}
