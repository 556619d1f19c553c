#include "draw/nb-layout.h"
#include "games/take-away/nb-take-away.h"

#define MOST_CHIPS_DRAWN 64
#define TALLEST_COLUMN 8

static void
lay_out_pile (NbLayout *layout)
{
  NbToken pile = { .x = 1.5, .y = 1.5, .look = NB_LOOK_PILE, .option = layout->component.state };

  layout->width = layout->height = 3;
  g_array_append_val (layout->tokens, pile);
}

/* Chips fill the rows from the bottom up. A click takes that chip and all that come after it. */
static void
lay_out (NbLayout *layout)
{
  guint64 chips = layout->component.state;
  guint places = MIN (MAX (MAX (layout->room, chips), 1), MOST_CHIPS_DRAWN);
  guint columns = (places + TALLEST_COLUMN - 1) / TALLEST_COLUMN;
  guint rows = (places + columns - 1) / columns;

  if (chips > MOST_CHIPS_DRAWN)
    {
      lay_out_pile (layout);
      return;
    }

  layout->width = columns;
  layout->height = rows;
  for (guint i = 0; i < places; i++)
    {
      guint row = i / columns;
      NbToken token = { .x = i % columns + 0.5,
                        .y = rows - row - 0.5,
                        .look = i < chips ? NB_LOOK_CHIP : NB_LOOK_SLOT,
                        .option = i < chips ? i : i + 1 };

      g_array_append_val (layout->tokens, token);
    }
}

static char *
describe (const NbTerm *heap)
{
  return g_strdup_printf (NB_NGETTEXT ("%" PRIu64 " chip", "%" PRIu64 " chips", heap->state),
                          heap->state);
}

static char *
describe_token (const NbLayout *layout, guint token)
{
  if (nb_layout_is_pile (layout))
    return describe (&layout->component);
  return g_strdup_printf (_ ("Chip %u from the bottom"), token + 1);
}

static char *
preview_move (const NbTerm *heap, guint64 option)
{
  return nb_preview_taking_chips (heap->state - option);
}

static char *
get_take_away_title (const NbTerm *heap)
{
  /* Translators: %s lists what may be taken, such as 1-4 or 2,5,7. */
  return g_strdup_printf (_ ("Take-away %s"), nb_take_away_get_set (heap));
}

const NbLayoutClass nb_layout_nim = {
  .game = &nb_game_nim,
  .colour = 0xF8D568,
  .is_counted = TRUE,
  .lay_out = lay_out,
  .describe = describe,
  .describe_token = describe_token,
  .preview_move = preview_move,
};

const NbLayoutClass nb_layout_take_away = {
  .game = &nb_game_take_away,
  .colour = 0x97DDB5,
  .is_counted = TRUE,
  .lay_out = lay_out,
  .get_title = get_take_away_title,
  .describe = describe,
  .describe_token = describe_token,
  .preview_move = preview_move,
};
