#pragma once

/* What a board may show, and what clicks on it do. */

typedef enum
{
  NB_REVEAL_NOTHING = 0,
  NB_REVEAL_NIMBERS = 1 << 0, /* Of terms and their parts, with Jim's place values. */
  NB_REVEAL_WINS = 1 << 1,
  NB_REVEAL_VALUES = 1 << 2,   /* On each piece, what clicking it leaves. */
  NB_REVEAL_PATH = 1 << 3,     /* The outline that a Dyck word spells. */
  NB_REVEAL_GROUPS = 1 << 4,   /* Heaps in groups of 8, 4, 2 and 1, and Jim's columns counted. */
  NB_REVEAL_STRATEGY = 1 << 5, /* A pyramid's pairs and summits. */
  NB_REVEAL_MIRROR = 1 << 6,   /* A line between two terms that copy each other. */
  NB_REVEAL_COLUMNS = 1 << 7,  /* Jim's columns counted, with no word of what they are worth. */
} NbReveal;

typedef enum
{
  NB_MODE_PLAY,
  NB_MODE_WATCH, /* Clicks do nothing. */
  NB_MODE_EDIT,  /* Any piece can be put on or taken off, and there is a row of tools. */
  NB_MODE_BUILD, /* The same, with no tool but the one for the size. */
} NbMode;
