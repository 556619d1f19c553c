#pragma once

#include "paint/figures/nb-figure.h"

/* The letters of a Dyck word, which are its spots. */
NbFigure *nb_word_figure_new (guint64 word);
