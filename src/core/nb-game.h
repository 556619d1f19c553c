#pragma once

#include "core/nb-scanner.h"

/* The most independent parts of one component: a row of 30 lone Pyranim chips. */
#define NB_MAX_PARTS 30

typedef struct _NbGame NbGame;

/* One term of a position. A plain value: copy it freely, between threads too. */
typedef struct
{
  const NbGame *game;
  guint64 state;   /* What moves change: a heap's size, a row's disks, a Dyck word. */
  guint64 variant; /* What they keep: a row's length, a take-away set. */
} NbTerm;

/* Return FALSE to stop the visit. @option is the state that a move leads to. */
typedef gboolean (*NbOptionVisitor) (guint64 option, gpointer data);

/* The numbers from first to last. */
typedef struct
{
  guint16 first;
  guint16 last;
} NbRun;

/* The rules of one game. Returned text is translated and newly allocated. */
struct _NbGame
{
  const char *id;
  const char *name; /* Marked for translation, like the rule. */
  const char *rule;
  const char *piece;    /* What one component is called, with %u for its place in the sum. */
  const char *example;  /* In notation. */
  const char *initials; /* The symbols that its terms can start with. */

  gboolean (*parse) (NbScanner *scanner, NbTerm *component, GError **error);
  void (*format) (const NbTerm *component, GString *text);

  /* Visits each option once. Returns FALSE if the visitor stopped it. */
  gboolean (*visit_moves) (const NbTerm *component, NbOptionVisitor visit, gpointer data);
  /* Fails with the reason when no move leads to @option, which may be any number. */
  gboolean (*check_move) (const NbTerm *component, guint64 option, GError **error);
  /* An instruction that tells this move from the component's others: "Take 3". */
  char *(*describe_move) (const NbTerm *component, guint64 option);
  guint64 (*longest_game) (const NbTerm *component);
  /* Fills in a component that has a move, with about @size chips or moves. @size is 2 to 64. */
  void (*randomise) (NbTerm *component, guint size, GRand *rand);

  /* For editing: the chips of a heap, the disks of a row, the tiers of a frame. */
  guint64 (*get_size) (const NbTerm *component);
  gboolean (*resize) (NbTerm *component, guint64 size, GError **error);

  /* Optional: allows a take that get_takes() lacks, or forbids one that it has. */
  gboolean (*toggle_take) (NbTerm *component, guint take, GError **error);

  /* Optional: the rule of this very variant, in place of the general one. */
  char *(*describe_rule) (const NbTerm *component);

  /* Optional: the component in symbols, for one whose size says too little about it. */
  char *(*spell) (const NbTerm *component);

  /* Optional: every number up to this one is a state, so that states can be mapped. */
  guint64 (*get_last_state) (const NbTerm *component);

  /* A move may leave two terms. Such an option is made with nb_state_pair(), and has two parts. */
  gboolean divides;

  /* The rest is optional, and tells the solver what it may rely on. */

  /* The state is the size of the Nim heap that has the very same moves. */
  gboolean is_nim_heap;
  /* Sums of such games follow the rule of misère Nim, applied to their nimbers. */
  gboolean is_tame;
  /* The state is a size, and a move subtracts a number in one of these runs. */
  const NbRun *(*get_takes) (const NbTerm *component, guint *n_runs);
  /* The state is a row's length, and digit t of the octal code is in bits 3t to 3t + 2 of the
   * variant. */
  gboolean is_octal;
  /* Stores the states of the independent parts, from the left, and returns how many there are.
   * Parts that play alike should get the same state. */
  guint (*split) (const NbTerm *component, guint64 parts[NB_MAX_PARTS]);
  /* The JSON field that lists those parts. */
  const char *parts_name;
  /* A lower bound on the different parts that can arise from this part. */
  double (*count_descendants) (const NbTerm *part);
};

extern const NbGame nb_game_nim;
extern const NbGame nb_game_jim;
extern const NbGame nb_game_take_away;
extern const NbGame nb_game_pyranim;
extern const NbGame nb_game_pins;

/* Every game, in menu order, and then NULL. */
extern const NbGame *const nb_games[];

static inline NbTerm
nb_term_with_state (const NbTerm *self, guint64 state)
{
  return (NbTerm){ self->game, state, self->variant };
}

static inline gboolean
nb_term_equal (const NbTerm *a, const NbTerm *b)
{
  return a->game == b->game && a->state == b->state && a->variant == b->variant;
}

#define NB_MAX_OCTAL_DIGITS 8

static inline gboolean
nb_octal_allows (guint64 code, guint64 take, guint n_rows_left)
{
  return take <= NB_MAX_OCTAL_DIGITS && (code >> (3 * take + n_rows_left) & 1);
}

/* Either state may be 0, and then only the other one is left. */
static inline guint64
nb_state_pair (guint32 first, guint32 second)
{
  return (guint64) second << 32 | first;
}

/* Stores the one or two terms that @self stands for, and returns how many. */
guint nb_term_divide (const NbTerm *self, NbTerm terms[2]);

/* The option as visit_moves() gives it: the two ends of a row make the same move. */
guint64 nb_term_tidy_option (const NbTerm *self, guint64 option);

/* For sorting guint64. */
int nb_compare_states (const void *a, const void *b);

char *nb_term_to_string (const NbTerm *self);
gboolean nb_term_can_move (const NbTerm *self);
gboolean nb_term_allows_take (const NbTerm *self, guint64 take);

/* As NbGame.split, for any game: one that does not come apart is its own only part. */
guint nb_term_split (const NbTerm *self, guint64 parts[NB_MAX_PARTS]);
