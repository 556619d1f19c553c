#pragma once

/* Questions about all Pyranim states of a size. */

#include "study/nb-condition.h"
#include "study/nb-question.h"

#define NB_MOST_SEARCHED_TIERS 20

/* Reads one of the two formulas. Blank text is no error, and gives NULL. */
gboolean nb_question_parse_formula (const char *text, NbCondition **formula, GError **error);

/* Questions to start from, the open ones among them. The array owns them. */
GPtrArray *nb_question_list_examples (void);
