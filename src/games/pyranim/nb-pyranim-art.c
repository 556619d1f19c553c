#include "draw/nb-layout.h"
#include "games/pyranim/nb-dyck.h"

#define TIER_HEIGHT 0.88
/* Below the base, for the nimbers of separate stacks. */
#define FOOT_HEIGHT 0.45

static NbLook
look_of (guint64 word, guint tier, guint chip)
{
  if (!nb_dyck_has_chip (word, tier, chip))
    return NB_LOOK_SLOT;
  if (chip > 0 && nb_dyck_has_chip (word, tier + 1, chip - 1)
      && nb_dyck_has_chip (word, tier + 1, chip))
    return NB_LOOK_COVERED_CHIP;
  return NB_LOOK_CHIP;
}

static void
locate_stacks (NbLayout *layout)
{
  guint64 word = layout->component.state;
  guint n_stacks = 0;
  guint first = 0;

  for (guint chip = 0; chip < nb_dyck_tiers (word); chip++)
    {
      if (nb_dyck_has_chip (word, 1, chip))
        continue;
      if (nb_dyck_has_chip (word, 0, chip))
        layout->part_x[n_stacks++] = (first + chip + 1) / 2.0;
      first = chip + 1;
    }
}

static void
lay_out (NbLayout *layout)
{
  guint64 word = layout->component.state;
  guint tiers = nb_dyck_tiers (word);

  layout->width = tiers;
  layout->height = (tiers - 1) * TIER_HEIGHT + 1 + FOOT_HEIGHT;
  for (guint tier = 0; tier < tiers; tier++)
    for (guint chip = 0; tier + chip < tiers; chip++)
      {
        NbToken token = { .x = chip + tier / 2.0 + 0.5,
                          .y = (tiers - 1 - tier) * TIER_HEIGHT + 0.5,
                          .look = look_of (word, tier, chip),
                          .option = nb_dyck_remove_chip (word, tier, chip) };

        if (token.look == NB_LOOK_SLOT)
          token.option = nb_dyck_add_chip (word, tier, chip);
        g_array_append_val (layout->tokens, token);
      }
  locate_stacks (layout);
}

/* The Dyck path. It passes through the centres of the places around each outer chip. */
static gboolean
locate_path (const NbLayout *layout, guint step, double *x, double *y)
{
  guint64 word = layout->component.state;

  if (step > nb_dyck_length (word))
    return FALSE;
  *x = (step - 1.0) / 2;
  *y = ((int) nb_dyck_tiers (word) - nb_dyck_height (word, step)) * TIER_HEIGHT + 0.5;
  return TRUE;
}

static char *
describe (const NbTerm *pyramid)
{
  guint chips = nb_dyck_count_chips (pyramid->state);

  return g_strdup_printf (
      NB_NGETTEXT ("%u chip on a base of %u", "%u chips on a base of %u", chips), chips,
      nb_dyck_tiers (pyramid->state));
}

static char *
describe_token (const NbLayout *layout, guint token)
{
  guint tier = 0;

  for (guint width = nb_dyck_tiers (layout->component.state); token >= width; token -= width--)
    tier++;
  return g_strdup_printf (_ ("Chip %u of tier %u"), token + 1, tier + 1);
}

static char *
preview_move (const NbTerm *pyramid, guint64 option)
{
  return nb_preview_taking_chips (nb_dyck_count_chips (pyramid->state)
                                  - nb_dyck_count_chips (option));
}

const NbLayoutClass nb_layout_pyranim = {
  .game = &nb_game_pyranim,
  .colour = 0xF8B0A0,
  .lay_out = lay_out,
  .locate_path = locate_path,
  .describe = describe,
  .describe_token = describe_token,
  .preview_move = preview_move,
};
