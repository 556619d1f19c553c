#pragma once

/* The games once more, straight from their rules, on notation as text. It shares no code with
 * the app, and knows nothing of XOR, stacks or binary. Results are kept for ever. */

#include <glib.h>

/* Small terms of the game with that id, ending with NULL, or NULL if there is no oracle for it. */
const char *const *nb_oracle_get_samples (const char *id);

/* The position after each move, in no particular order. Two moves may lead to the same one. */
GStrv nb_oracle_list_options (const char *position);

/* The options in which the next player loses. */
GStrv nb_oracle_list_wins (const char *position);

gboolean nb_oracle_next_player_wins (const char *position);
guint nb_oracle_nimber (const char *position);
guint nb_oracle_longest_game (const char *position);

/* A small sum of all the games. */
char *nb_oracle_random_position (GRand *rand, guint most_terms);

/* Every Pyranim state in a frame, as Dyck words. */
GStrv nb_oracle_list_states (guint tiers);

/* The rules of the further games. Each adds the terms that one move leaves. */
void nb_oracle_add_grundy_options (const char *term, GPtrArray *options);
void nb_oracle_add_lasker_options (const char *term, GPtrArray *options);
void nb_oracle_add_wythoff_options (const char *term, GPtrArray *options);
void nb_oracle_add_chomp_options (const char *term, GPtrArray *options);
void nb_oracle_add_stairs_options (const char *term, GPtrArray *options);
void nb_oracle_add_coin_options (const char *term, GPtrArray *options);
void nb_oracle_add_invented_options (const char *term, GPtrArray *options);
void nb_oracle_add_coin_rule_options (const char *term, GPtrArray *options);
void nb_oracle_add_fibonacci_options (const char *term, GPtrArray *options);
void nb_oracle_add_formula_options (const char *term, GPtrArray *options);
void nb_oracle_add_cram_options (const char *term, GPtrArray *options);
void nb_oracle_add_point_options (const char *term, GPtrArray *options);
void nb_oracle_add_edge_options (const char *term, GPtrArray *options);
void nb_oracle_add_arrows_options (const char *term, GPtrArray *options);
