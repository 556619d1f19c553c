#pragma once

/* A size of piece that is being tried for a table, and the room that the sites then need. */

#include "paint/table/nb-table.h"

/* In text sizes. */
#define NB_CAPTION_GAP 0.4

/* The room of a site or a block, above and below the line on which its pieces stand. */
typedef struct
{
  double width, above, below;
} NbRoom;

typedef struct
{
  const NbTable *table;
  double unit, text;
  double width; /* For the shelves. */
  guint aside;  /* The site that is on no shelf, or NB_NO_SITE. */
  NbRoom aside_room;
} NbTrial;

typedef struct
{
  guint first, end; /* Of the sites. */
  guint n_blocks;
  NbRoom room;
} NbShelf;

typedef struct
{
  guint n_shelves;
  double width, height;
} NbShelves;

NbTrial nb_trial_begin (const NbTable *table, double unit, double width);
double nb_trial_get_gap (const NbTrial *trial);

/* For the letter and the nimber, which stand before a row that lines up. */
double nb_trial_get_gutter (const NbTrial *trial);

NbLayout nb_trial_lay_out (const NbTrial *trial, guint index);
gboolean
nb_trial_needs_tall_caption (const NbTrial *trial, const NbSite *site, const NbLayout *layout);

/* Between the pieces and the words of a row that stands by itself. */
double nb_trial_get_own_tally_height (const NbTrial *trial, const NbLayout *layout);

NbRoom nb_trial_measure_site (const NbTrial *trial, guint index);

/* With room for a nimber, however small the pieces are. */
double nb_trial_get_row_height (const NbTrial *trial, const NbLayout *layout);

NbRoom nb_trial_measure_column (const NbTrial *trial);
gboolean nb_trial_starts_block (const NbTrial *trial, guint site);
NbRoom nb_trial_measure_block (const NbTrial *trial, guint site);
NbShelf nb_trial_fill_shelf (const NbTrial *trial, guint first, double width);
NbShelves nb_trial_measure (const NbTrial *trial, double shelf_width);
