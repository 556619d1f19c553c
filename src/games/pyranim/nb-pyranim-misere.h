#pragma once

#include "solver/nb-method.h"

/* Solves misère sums of Pyranim states with one of two tables, whichever is quicker and fits the
 * budget. NbFrameTable treats all the stacks, side by side, as one state. NbSumTable keeps the
 * terms apart. */
extern const NbMisereMethod nb_pyranim_misere_method;
