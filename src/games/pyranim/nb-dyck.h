#pragma once

/* A Pyranim state as its outline: a Dyck word with letter i in bit i, set for U. A frame of n
 * tiers has 2(n + 1) letters.
 *
 * Tiers count from 0 at the base, and chips from 0 at the left. Chip c of tier t lies under the
 * outline's point x = 2c + t + 2, and is there when the outline reaches height t + 2 at x. */

#include "core/nb-term.h"

#define NB_MAX_TIERS 30

static inline guint64
nb_low_bits (guint count)
{
  return ((guint64) 1 << count) - 1;
}

static inline guint
nb_dyck_tiers (guint64 word)
{
  return (guint) __builtin_popcountll (word) - 1;
}

static inline guint
nb_dyck_length (guint64 word)
{
  return 2 * (guint) __builtin_popcountll (word);
}

/* The height after the first @x letters. */
static inline int
nb_dyck_height (guint64 word, guint x)
{
  return 2 * __builtin_popcountll (word & nb_low_bits (x)) - (int) x;
}

static inline guint64
nb_dyck_pyramid (guint tiers)
{
  return nb_low_bits (tiers + 1);
}

guint64 nb_dyck_mirror (guint64 word);
guint nb_dyck_count_chips (guint64 word);
gboolean nb_dyck_has_chip (guint64 word, guint tier, guint chip);

/* Whether both chips that could rest on that one are there. */
gboolean nb_dyck_is_covered (guint64 word, guint tier, guint chip);

/* The state without that chip and all that rests on it, be the chip visible or not. */
guint64 nb_dyck_remove_chip (guint64 word, guint tier, guint chip);

/* The state with that chip and all that supports it. */
guint64 nb_dyck_add_chip (guint64 word, guint tier, guint chip);

/* The same chips in a frame of @tiers, which grows or is cut on the right. */
guint64 nb_dyck_reframe (guint64 word, guint tiers);

/* L, which shifts a state one place right, and T, which slides a full layer under it. Each adds a
 * tier. */
static inline guint64
nb_dyck_shift (guint64 word)
{
  return word << 2 | 1;
}

static inline guint64
nb_dyck_raise (guint64 word)
{
  return word << 1 | 1;
}

/* The word in letters, also for a full pyramid. */
char *nb_dyck_to_string (guint64 word);

/* Visits every state of that many tiers. Returns FALSE if the visitor stopped it. */
gboolean nb_dyck_visit_states (guint tiers, NbStateVisitor visit, gpointer data);

/* Every state of that many tiers is as likely as any other. */
guint64 nb_dyck_random (guint tiers, GRand *rand);

/* Visits the states that one move leads to. */
gboolean nb_dyck_visit_options (guint64 word, NbStateVisitor visit, gpointer data);

/* The same options, as an array of guint64. */
GArray *nb_dyck_list_options (guint64 word);

/* Stores each connected stack in a frame of its own base, from the left, as the lesser of its word
 * and its mirror image. Returns how many. */
guint nb_dyck_split (guint64 word, guint64 stacks[NB_MAX_TIERS]);

static inline guint64
nb_pyranim_move (guint tier, guint chip)
{
  return (guint64) tier << 32 | chip;
}
