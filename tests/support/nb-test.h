#pragma once

#include "core/nb-reason.h"
#include "draw/nb-art.h"
#include "games/nb-notation.h"
#include "solver/nb-judge.h"

/* Ends the test with @failure, a static string, if the main loop runs for a minute and a half
 * before the deadline is cleared. */
typedef guint NbDeadline;
NbDeadline nb_deadline_start (const char *failure);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (NbDeadline, g_source_remove, 0)

/* Runs the main loop until @condition holds. */
#define NB_WAIT_UNTIL(condition)                                                                   \
  do                                                                                               \
    {                                                                                              \
      G_GNUC_UNUSED g_auto (NbDeadline) nb_deadline =                                              \
          nb_deadline_start (G_STRLOC ": gave up waiting for " #condition);                        \
      while (!(condition))                                                                         \
        g_main_context_iteration (NULL, TRUE);                                                     \
    }                                                                                              \
  while (FALSE)

/* How many of @count seeded cases to try. ASan makes each four times as slow, and the plain build
 * has judged all their answers. */
#ifdef __SANITIZE_ADDRESS__
#define NB_SAMPLE(count) ((count) / 4)
#else
#define NB_SAMPLE(count) (count)
#endif

#define NB_ARGUMENTS(...) ((const char *[]){ __VA_ARGS__, NULL })

/* A folder that lasts for this test. GLib's own isolation leaks, which fails the tests under ASan.
 */
const char *nb_test_get_folder (void);
void nb_test_remove_tree (const char *path);

/* The path of a file in that folder. It is written unless @text is NULL. */
char *nb_test_make_file (const char *name, const char *text);
char *nb_test_read_file (const char *path);

NbPosition *nb_test_parse (const char *text);

/* With a solver that all tests of one program share, as the app's views do. */
NbAnalysis *nb_test_judge (const char *text);

void nb_assert_position (const NbPosition *position, const char *text);

/* Sorts @texts and joins them with "; ", to compare lists whose order does not matter. */
char *nb_test_join_sorted (GStrv texts);

/* The positions after the winning moves, joined in that way. */
char *nb_test_list_wins (const NbAnalysis *analysis);

/* Holds the outcome, the nimbers and the winning moves of a position to the oracle. */
void nb_assert_matches_oracle (const char *text);

/* The first move in @term that leaves @result, which is in notation. */
NbMove nb_test_find_move (const NbPosition *position, guint term, const char *result);

/* The rows of a table in tests/reference, as GStrv, without its heading. */
GPtrArray *nb_test_read_table (const char *name);

/* Holds the solver to the states in tests/reference, up to a number of tiers. */
void nb_assert_reference_nimbers (int most_tiers);

NbReason *nb_test_find_reason (const char *text);

/* Runs nimbers-cli on @input, and returns its exit status. @arguments ends with NULL. */
int nb_test_run_cli (const char *const *arguments, GBytes *input, char **output, char **errors);

/* A saved game that takes one chip at a time from a heap of that size. Returns its path. */
char *nb_test_make_long_game (guint n_moves);

/* @count copies of @term, joined by "+". */
char *nb_test_repeat (const char *term, guint count);

/* Terms of @game at each of its stated limits, in notation, and then NULL. */
const char *const *nb_test_get_limit_terms (const NbGame *game);

/* Every NbPlace of a layout, or every square of its board. */
GArray *nb_test_list_places (const NbLayout *layout);

/* @position as the oracle reads it: named graphs are written out, and nothing is placed. */
char *nb_test_write_plainly (const NbPosition *position);
