#pragma once

/* The characters that the computer plays as. Their words are translated. */

#include "draw/nb-canvas.h"

typedef enum
{
  NB_OPPONENT_NIBBLES,
  NB_OPPONENT_GOBBLER,
  NB_OPPONENT_ECHO,
  NB_OPPONENT_HOOT,
  NB_OPPONENT_TWOFOLD,
  NB_OPPONENT_NIMBOT, /* The perfect one. */
  NB_N_OPPONENTS,
} NbOpponent;

typedef enum
{
  NB_BRONZE,
  NB_SILVER,
  NB_GOLD,
  NB_N_METALS,
} NbMetal;

/* None depends on who is ahead. */
typedef enum
{
  NB_REMARK_GREETING,
  NB_REMARK_EARLY,
  NB_REMARK_LATE,
  NB_REMARK_WON,
  NB_REMARK_LOST,
  NB_N_REMARKS,
} NbRemark;

/* What files call them, and then NULL. */
extern const char *const nb_opponent_ids[];

const char *nb_opponent_get_name (NbOpponent self);

/* "Nibbles the Mouse". */
const char *nb_opponent_get_full_name (NbOpponent self);
const char *nb_opponent_describe_habit (NbOpponent self);
const char *nb_opponent_get_remark (NbOpponent self, NbRemark remark);
NbColour nb_opponent_get_colour (NbOpponent self);

/* Of the medal for beating it. */
NbMetal nb_opponent_get_metal (NbOpponent self);
