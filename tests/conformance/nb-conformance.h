#pragma once

/* What every registered game is held to. Each test gets its NbGame as its data. */

#include "support/nb-test.h"

/* Small terms of @game in notation: the oracle's, its example, and random ones. Fails the test if
 * there is no oracle for the game. */
GStrv nb_conformance_list_terms (const NbGame *game, guint n_random);

/* The example of each game, and each position of the presets and the lessons, once. */
GPtrArray *nb_conformance_list_positions (void);

void nb_conformance_add (const NbGame *game, const char *name, GTestDataFunc test);

void nb_conformance_add_rules_tests (const NbGame *game);
void nb_conformance_add_input_tests (const NbGame *game);
void nb_conformance_add_marks_tests (const NbGame *game);

/* These go through those positions. */
void nb_conformance_add_sight_tests (void);
void nb_conformance_add_table_tests (void);
