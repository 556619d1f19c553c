#pragma once

#include "draw/nb-canvas.h"
#include "session/learn/thinking/nb-answer.h"

/* The main scene of @answer, as large as fits in @bounds. Words have no picture. */
void nb_answer_paint (const NbAnswer *answer, cairo_t *cr, const NbTheme *theme, NbRect bounds);
