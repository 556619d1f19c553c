#pragma once

/* The games on offer in Play, from data/presets.xml. */

#include "session/play/nb-opponent.h"
#include "storage/nb-element.h"

/* They go with the metals of the medals, and with the grades of puzzles. */
typedef enum
{
  NB_SIZE_SMALL,
  NB_SIZE_STANDARD,
  NB_SIZE_LARGE,
  NB_N_SIZES,
} NbSize;

typedef enum
{
  NB_ENDING_USUAL,
  NB_ENDING_NORMAL,
  NB_ENDING_MISERE,
} NbEnding;

/* What the games that come from Explore are recorded under. It is no preset. */
#define NB_EXPLORED_ID "explore"

/* An element of that file. It lasts for ever, like its translated texts. */
typedef const NbElement NbPreset;

/* Each returns NULL if there is none. Only the first may be called on the solver's thread. In the
 * others, the games of one's own follow those that are built in. */
NbPreset *nb_preset_get_built_in (guint index);
NbPreset *nb_preset_get (guint index);
NbPreset *nb_preset_find (const char *id);

static inline const char *
nb_preset_get_id (NbPreset *self)
{
  return nb_element_get (self, "id");
}

void nb_presets_add_own (const char *id, const char *name, const NbPosition *start);
void nb_presets_withdraw_own (void);

static inline gboolean
nb_preset_is_own (NbPreset *self)
{
  return nb_element_get (self, "own") != NULL;
}

/* With NB_N_SIZES, the title of the game in any size. */
const char *nb_preset_get_title (NbPreset *self, NbSize size);

/* Whether it is one game, and not a new mix each time. */
gboolean nb_preset_is_fixed (NbPreset *self);

/* That of its game, or NULL. */
const char *nb_preset_get_group (NbPreset *self);

/* Its usual start, and a fresh one that no single move can end. */
NbPosition *nb_preset_get_position (NbPreset *self, NbSize size, GRand *rand);
NbPosition *nb_preset_draw_position (NbPreset *self, NbSize size, GRand *rand);

/* Whether playing it for a medal against @opponent makes a contest, in which the habit shows. */
gboolean nb_preset_suits (NbPreset *self, NbOpponent opponent);

/* The pattern of the starts that are played for a medal. See nb-contest.h. */
char *nb_preset_get_contest (NbPreset *self, NbSize size, GRand *rand);

NbPosition *nb_position_with_ending (const NbPosition *position, NbEnding ending);

/* A sum of any games, whose terms each have about @size chips. */
NbPosition *nb_position_new_random (guint n_terms, guint size, gboolean misere, GRand *rand);
