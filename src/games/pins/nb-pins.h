#pragma once

/* Rows of pins: the octal games. The state is the length of the row. */

#include "core/nb-term.h"
#include "draw/nb-shape.h"

#define NB_MAX_OCTAL_DIGITS 8
#define NB_MAX_PINS 10000
#define NB_OCTAL_SPLITS 4 /* The digit before the point. */
#define NB_KAYLES (07 << 3 | 07 << 6)

/* Digit t of the code, in bits 3t to 3t + 2, says how t neighbours may be taken: with 1 if they are
 * the whole row, 2 if one row is left, and 4 if two are. */
typedef struct
{
  NbRules rules;
  guint64 code;
} NbPinsRules;

extern const NbGame nb_game_pins;
extern const NbArt nb_pins_art;
extern const NbShape nb_pin;

/* Nimbers by length, up to a proved period. Of misère sums it covers those of Kayles. */
extern const NbMethod nb_pins_method;

/* Whether a sum of Kayles rows has another winner in misère play than in normal play. */
gboolean nb_kayles_is_exception (const NbPosition *sum);

/* For NbTheory. It has something to say only about misère Kayles. */
gboolean nb_kayles_explain (NbReason *reason, guint term, const GArray *wins);

static inline guint64
nb_pins_get_code (const NbRules *rules)
{
  return ((const NbPinsRules *) rules)->code;
}

static inline gboolean
nb_octal_allows (guint64 code, guint64 take, guint n_rows_left)
{
  return take <= NB_MAX_OCTAL_DIGITS && (code >> (3 * take + n_rows_left) & 1);
}

/* Whether a row can be parted without taking a pin. */
static inline gboolean
nb_pins_can_split (const NbRules *rules)
{
  return (nb_pins_get_code (rules) & NB_OCTAL_SPLITS) != 0;
}

/* The move that takes @count pins, with @before standing to their left. */
static inline guint64
nb_pins_move (guint32 before, guint32 count)
{
  return (guint64) before << 32 | count;
}
