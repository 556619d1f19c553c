#include "draw/nb-layout.h"
#include "games/jim/nb-jim.h"

#define LONGEST_LINE 12
#define WRAPPED_LINE 8
#define DISK_PITCH 1.12
/* A disk, with its place value and the ghost of a winning row below it. */
#define LINE_HEIGHT 1.9

static void
lay_out (NbLayout *layout)
{
  guint length = layout->component.variant;
  guint columns = length > LONGEST_LINE ? WRAPPED_LINE : length;
  guint lines = (length + columns - 1) / columns;

  layout->width = columns * DISK_PITCH;
  layout->height = lines * LINE_HEIGHT;
  for (guint i = 0; i < length; i++)
    {
      guint64 bit = (guint64) 1 << (length - 1 - i);
      guint line = i / columns;
      NbToken token = { (i % columns + 0.5) * DISK_PITCH, line * LINE_HEIGHT + 0.5,
                        layout->component.state & bit ? NB_LOOK_SOLID_DISK : NB_LOOK_EMPTY_DISK,
                        layout->component.state ^ bit, bit };

      g_array_append_val (layout->tokens, token);
    }
}

static char *
describe (const NbTerm *row)
{
  GString *text = g_string_new (NULL);

  for (guint64 place = row->variant; place-- > 0;)
    {
      g_string_append (text, row->state >> place & 1 ? C_ ("disk", "solid") : C_ ("disk", "empty"));
      g_string_append (text, place > 0 ? ", " : "");
    }
  return g_string_free (text, FALSE);
}

static char *
describe_token (const NbLayout *layout, guint token)
{
  gboolean solid = nb_layout_get_token (layout, token)->look == NB_LOOK_SOLID_DISK;

  return g_strdup_printf (solid ? _ ("Disk %u, solid") : _ ("Disk %u, empty"), token + 1);
}

static char *
preview_move (const NbTerm *row, guint64 option)
{
  int flips = __builtin_popcountll (row->state ^ option);

  return g_strdup_printf (NB_NGETTEXT ("Flips %d disk", "Flips %d disks", flips), flips);
}

const NbLayoutClass nb_layout_jim = {
  .game = &nb_game_jim,
  .drafts = TRUE,
  .lay_out = lay_out,
  .describe = describe,
  .describe_token = describe_token,
  .preview_move = preview_move,
};
