#pragma once

#include "solver/nb-method.h"

/* A table of one frame that holds all stacks side by side, or else one of the sum's own frames. */
extern const NbMisereMethod nb_pyranim_misere_method;
