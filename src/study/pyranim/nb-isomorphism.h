#pragma once

/* Two Pyranim states are isomorphic when their moves pair off so that paired moves lead to
 * isomorphic states. That is so exactly when they have the same connected stacks, each up to mirror
 * image. */

#include "solver/nb-solver.h"
#include "study/nb-findings.h"

/* A word that stands for the isomorphism class of @word: its stacks, sorted and packed to the left.
 * Isomorphic states give the same word, whatever their numbers of tiers. */
guint64 nb_dyck_get_class (guint64 word);

/* The verdict and its reason in words. Adds to @cells the paired moves, two by two, or else the
 * moves that have no partner. */
char *nb_isomorphism_explain (guint64 first, guint64 second, GArray *cells);

/* A cell for each class of that many tiers and chips, or with -1 any, with its nimber and its size.
 * NULL when cancelled. */
GArray *nb_isomorphism_list_classes (NbSolver *solver, guint tiers, int chips, NbEffort *effort);
