#pragma once

/* The state of a Pyranim term is its Dyck word, and a move names the chip that it takes. */

#include "games/pyranim/nb-dyck.h"

extern const NbGame nb_game_pyranim;
extern const NbRules nb_pyranim_rules;
extern const NbArt nb_pyranim_art;

/* A table of all stacks up to the base that is asked for. */
extern const NbMethod nb_pyranim_method;

/* For NbTheory, from the pairs and summits of nb-pairing.h. */
const char *nb_pyranim_prove_nimber (const NbTerm *stack, guint64 *nimber);
const char *nb_pyranim_prove_misere (const NbPosition *position, gboolean *next_player_wins);
const char *nb_pyranim_advise (const NbPosition *position, NbMove *move);
extern const NbMeasure nb_pyranim_measures[];

static inline NbTerm
nb_pyranim_term (guint64 word)
{
  return (NbTerm){ &nb_pyranim_rules, word };
}

static inline guint64
nb_pyranim_move (guint tier, guint chip)
{
  return (guint64) tier << 32 | chip;
}
