#include <math.h>

#include "draw/nb-layout.h"
#include "games/pins/nb-pins.h"

#define LONGEST_LINE 14
#define WRAPPED_LINE 10
#define LINE_HEIGHT 1.3

static guint64
span (const NbLayout *layout, guint first, guint last)
{
  return nb_state_pair (first, layout->room - last - 1);
}

/* An option's two rows stand at the two ends of the row that it came from. */
static void
lay_out (NbLayout *layout)
{
  guint64 state = layout->component.state;
  guint places = layout->room = MAX (layout->room, nb_pins_count (state));
  guint columns = places <= LONGEST_LINE
                      ? MAX (places, 1)
                      : MAX (WRAPPED_LINE, (guint) ceil (sqrt (places) * LINE_HEIGHT));
  guint lines = (MAX (places, 1) + columns - 1) / columns;

  layout->width = columns;
  layout->height = (lines - 1) * LINE_HEIGHT + 1;
  for (guint i = 0; i < MAX (places, 1); i++)
    {
      guint line = i / columns;
      gboolean stands = i < (guint32) state || (i < places && i + (state >> 32) >= places);
      NbToken token = { i % columns + 0.5, line * LINE_HEIGHT + 0.5,
                        stands ? NB_LOOK_CHIP : NB_LOOK_SLOT,
                        stands ? span (layout, i, i) : i + 1 };

      g_array_append_val (layout->tokens, token);
    }
}

static char *
get_title (const NbTerm *row)
{
  g_autofree char *code = nb_pins_get_code (row);

  /* Translators: %s is an octal code, such as 0.137. */
  return row->variant != NB_KAYLES ? g_strdup_printf (_ ("Pins %s"), code) : NULL;
}

static char *
describe (const NbTerm *row)
{
  return g_strdup_printf (NB_NGETTEXT ("%u pin", "%u pins", row->state), (guint) row->state);
}

static char *
describe_token (const NbLayout *layout, guint token)
{
  return g_strdup_printf (_ ("Pin %u"), token + 1);
}

static char *
preview_move (const NbTerm *row, guint64 option)
{
  guint count = row->state - nb_pins_count (option);

  return g_strdup_printf (NB_NGETTEXT ("Takes %u pin", "Takes %u pins", count), count);
}

const NbLayoutClass nb_layout_pins = {
  .game = &nb_game_pins,
  .colour = 0xB7CDF5,
  .is_counted = TRUE,
  .lay_out = lay_out,
  .span = span,
  .get_title = get_title,
  .describe = describe,
  .describe_token = describe_token,
  .preview_move = preview_move,
};
