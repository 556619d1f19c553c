#pragma once

/* The state of a Pyranim term is its Dyck word, and a move names the chip that it takes. */

#include "games/pyranim/nb-dyck.h"

extern const NbGame nb_game_pyranim;
extern const NbRules nb_pyranim_rules;
extern const NbArt nb_pyranim_art;

/* Tables of all stacks up to the base that is asked for, and of misère sums. */
extern const NbMethod nb_pyranim_method;

static inline NbTerm
nb_pyranim_term (guint64 word)
{
  return (NbTerm){ &nb_pyranim_rules, word };
}
