#pragma once

#include <adwaita.h>

/* Holds wrapping text in a horizontal box. Such a box asks its children how wide they must be for
 * its height, which a label answers by laying itself out hundreds of times. This does not ask. */
#define NB_TYPE_BLOCK (nb_block_get_type ())
G_DECLARE_FINAL_TYPE (NbBlock, nb_block, NB, BLOCK, AdwBin)
