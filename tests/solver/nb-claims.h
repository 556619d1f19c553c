#pragma once

/* Holds what a reason says, in English, to the oracle. Each check that fails ends the test. */

#include "core/nb-reason.h"

#define NB_ASSERT_CLAIM(reason, holds)                                                             \
  do                                                                                               \
    {                                                                                              \
      if (!(holds))                                                                                \
        nb_claims_fail (reason, G_STRLOC ": " #holds);                                             \
    }                                                                                              \
  while (FALSE)

G_NORETURN void nb_claims_fail (const NbReason *reason, const char *what);

/* By the oracle. Normal play goes by the terms' nimbers, so that sums may be larger. */
gboolean nb_claims_is_lost (const NbPosition *position);
guint nb_claims_get_nimber (const NbTerm *term);
guint nb_claims_add_nimbers (const NbPosition *position);
guint nb_claims_value_subject (const NbPosition *position, NbSubject subject);

/* The first term that can move, and whether a lone heap of @size is lost under its rules. */
const NbTerm *nb_claims_get_live_term (const NbReason *reason);
gboolean nb_claims_is_safe (const NbReason *reason, guint64 size);

/* Whether the number of @cue is that of a Nim heap. */
gboolean nb_claims_is_heap (const NbReason *reason, NbCue cue);

/* The numbers in @text that are not part of a quoted move, as an array of guint64. */
GArray *nb_claims_read_numbers (const char *text);

/* The parts that can move, as an array of NbTerm. */
GArray *nb_claims_list_parts (const NbPosition *position);

guint64 nb_claims_get_smallest_fibonacci_part (guint64 chips);

/* Checks each sentence with its cues. A number that no claim accounts for is a failure. */
void nb_claims_check (const NbReason *reason);
void nb_claims_check_words (const NbReason *reason, const NbSentence *sentence);

/* Plays the strategy that @reason states against every reply, to the end. */
void nb_claims_play_strategy (const NbReason *reason);

/* These fail unless every kind of claim, or every strategy, has been met. */
void nb_claims_assert_all_checked (void);
void nb_claims_assert_all_played (void);
