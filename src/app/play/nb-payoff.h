#pragma once

/* What a win has earned, shown large over the table and clear of the last move. */

#include "app/board/nb-board.h"
#include "paint/play/nb-face.h"
#include "paint/play/nb-medals.h"

/* Stars, or without any a medal, or without that a face. */
typedef struct
{
  NbStars stars;
  NbMedals medals;
  NbFace face;
} NbPrize;

#define NB_TYPE_PAYOFF (nb_payoff_get_type ())
G_DECLARE_FINAL_TYPE (NbPayoff, nb_payoff, NB, PAYOFF, GtkBox)

/* It does nothing if it is showing already. @detail may be NULL. */
void nb_payoff_show (
    NbPayoff *self, NbBoard *board, NbPrize prize, const char *title, const char *detail);
