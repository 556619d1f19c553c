#pragma once

/* What a game fills in. Only its rules are needed; docs/development/adding-a-game.md walks through
 * them. */

#include "core/nb-scanner.h"

/* In place of a nimber or a length. Real ones are below 2^63. */
#define NB_UNKNOWN G_MAXUINT64

typedef struct _NbGame NbGame;
typedef struct _NbPosition NbPosition; /* core/nb-position.h, like the next. */
typedef struct _NbMove NbMove;
typedef struct _NbMethod NbMethod;             /* solver/nb-method.h */
typedef struct _NbMisereMethod NbMisereMethod; /* solver/nb-method.h */
typedef struct _NbArt NbArt;                   /* draw/nb-art.h */

/* The part of a term that no move changes. A game extends this struct with its own fields, such as
 * an octal code. Equal rules are one object, which lives for ever: see nb_rules_intern (). */
typedef struct
{
  const NbGame *game;
} NbRules;

/* One term of a sum. A plain value: copy it freely, between threads too. */
typedef struct
{
  const NbRules *rules;
  guint64 state; /* What moves change. Only the game knows what it means. */
} NbTerm;

/* A move, and the one or two terms that it leaves under the same rules. */
typedef struct
{
  guint64 move; /* Only the game knows what it means. Two moves may have one result. */
  guint n_terms;
  guint64 states[2];
  guint32 offsets[2]; /* Where each of them starts, in places from the start of the old term. */
} NbOption;

/* Return FALSE to stop the visit. A function that visits returns FALSE if it was stopped. */
typedef gboolean (*NbOptionVisitor) (const NbOption *option, gpointer data);
typedef gboolean (*NbStateVisitor) (guint64 state, gpointer data);

typedef enum
{
  NB_PARAMETER_SIZE = 1 << 0,    /* The editor steps through it. */
  NB_PARAMETER_AXIS = 1 << 1,    /* The map runs along it, from 0. There may be two. */
  NB_PARAMETER_CHOICES = 1 << 2, /* The editor has a switch for each of its low bits. */
} NbParameterUse;

/* The groups that games share. */
#define NB_GROUP_SPLITTING N_ ("Games That Split")
#define NB_GROUP_BOARDS N_ ("Boards and Stairs")
#define NB_GROUP_COINS N_ ("Coins")
#define NB_GROUP_HEAPS N_ ("More Heaps")

#define NB_N_CHOICES 15

/* A number that tells the terms of a game apart, and that can be set. */
typedef struct
{
  const char *name; /* Marked for translation. NULL if the editor does not show it. */
  NbParameterUse uses;
  guint64 (*get) (const NbTerm *term);
  gboolean (*set) (NbTerm *term, guint64 value, GError **error);
  /* Optional: a random value, for a term that has a move and about @size pieces. @size is 2 to 64.
   */
  guint64 (*draw) (const NbTerm *term, guint size, GRand *rand);
  guint64 (*get_most) (const NbTerm *term); /* Needed for an axis. */
} NbParameter;

/* A number that can be read off a term, for lessons and formulas. */
typedef struct
{
  const char *name;
  const char *meaning; /* A sentence, marked for translation. */
  guint64 (*get) (const NbTerm *term);
} NbMeasure;

/* What is known about a game beyond its rules. Every member is optional. */
typedef struct
{
  /* Visits the states of the independent parts, from the left. Parts that play alike should get the
   * same state. */
  gboolean (*visit_parts) (const NbTerm *term, NbStateVisitor visit, gpointer data);
  const char *parts_name; /* The JSON field that lists their nimbers. */

  guint64 (*get_nimber) (const NbTerm *term);
  /* Goes with get_nimber (), for terms that have too many moves to try. */
  gboolean (*visit_moves_to_nimber) (const NbTerm *term,
                                     guint64 nimber,
                                     NbOptionVisitor visit,
                                     gpointer data);
  /* For theorems that cover only some parts. Returns the theorem in a translated sentence, or NULL.
   */
  const char *(*prove_nimber) (const NbTerm *part, guint64 *nimber);
  /* The same for a whole sum in misère play, which may hold other games too. */
  const char *(*prove_misere) (const NbPosition *position, gboolean *next_player_wins);
  /* For a term that is the whole position, where its nimber does not decide or is out of reach:
   * visits every winning move. The position is lost if there is none. */
  void (*visit_lone_wins) (const NbTerm *term,
                           gboolean misere,
                           NbOptionVisitor visit,
                           gpointer data);
  /* The winning move of a strategy that people can follow. Returns its reason, or NULL for none. */
  const char *(*advise) (const NbPosition *position, NbMove *move);
  const NbMeasure *measures; /* It ends with an empty one. */

  /* The plainest term with that nimber, and the menu item for it, marked for translation. */
  NbTerm (*from_nimber) (guint64 nimber);
  const char *from_nimber_label;

  /* Each term has the very same moves as the Nim heap of get_nimber () chips. */
  gboolean is_nim_heap;
  /* Sums of such games follow the rule of misère Nim, applied to their nimbers. */
  gboolean is_tame;

  guint64 (*longest_game) (const NbTerm *term);
  /* A lower bound on the different parts that can arise from a part. */
  double (*count_descendants) (const NbTerm *part);

  /* For a game whose states are sizes: how many nimbers, from size 0, it takes to prove that from
   * @start on they repeat every @length. */
  guint (*count_values_to_prove) (const NbRules *rules, guint start, guint length);

  /* How to go on after a winning move when @term is the whole position, or NULL. */
  char *(*describe_strategy) (const NbTerm *term, gboolean misere);

  const NbMethod *method; /* The solver takes this or its search, whichever is quicker. */
  const NbMisereMethod *misere_method; /* The same for misère sums of this game alone. */
} NbTheory;

/* A word that may stand before one size or several, as in "Kayles 1 3 7". */
typedef struct
{
  const char *word; /* As it is written in English. */
  /* Reads one size. The term comes with the rules of @like. */
  gboolean (*parse) (NbScanner *scanner, NbTerm *term, GError **error);
  const char *like; /* A term in notation, or NULL for the game's one set of rules. */
} NbName;

/* Returned text is translated and newly allocated. */
struct _NbGame
{
  const char *id;
  const char *name; /* Marked for translation, like the next two. */
  const char *rule;
  const char *noun;    /* What one term is called, with %s for its letter. */
  const char *example; /* In notation. */
  const char *group; /* Its heading in menus, marked for translation. The first games have none. */

  /* What its terms can start with, and then NULL. The games with the longest match each try parse()
   * on the term, from its start. */
  const char *const *keywords;
  const NbName *names; /* Optional. It ends with an empty one. */
  /* Optional: whether a term stands here that starts with no keyword, such as "UUDD". */
  gboolean (*recognises) (const NbScanner *scanner);
  gboolean (*parse) (NbScanner *scanner, NbTerm *term, GError **error);
  void (*format) (const NbTerm *term, GString *text);

  /* Optional, for a game whose states are sizes: what stands in the brackets of a term. */
  gboolean (*parse_rules) (NbScanner *scanner, const NbRules **rules, GError **error);
  char *(*format_rules) (const NbRules *rules);
  const char *const *rule_examples; /* For the editor, and then NULL. */

  gboolean (*visit_moves) (const NbTerm *term, NbOptionVisitor visit, gpointer data);
  /* @move may be any number. Fails with the reason if it is not a legal one. */
  gboolean (*play) (const NbTerm *term, guint64 move, NbOption *option, GError **error);
  /* Optional, for terms that have too many moves to try: the only move that could leave @state. */
  guint64 (*find_move) (const NbTerm *term, guint64 state);
  gboolean divides; /* A move may leave two terms. */

  /* An instruction in lower case: "take 3". The term starts at place @offset of the one that it
   * came from. */
  char *(*describe_move) (const NbTerm *term, guint offset, guint64 move);
  /* Optional, in place of the game's name and rule. The first may return NULL. */
  char *(*name_rules) (const NbRules *rules);
  char *(*describe_rules) (const NbRules *rules);
  /* Optional: the term in symbols, for one whose size says too little about it. */
  char *(*spell) (const NbTerm *term);

  /* Ends with one that has no get (). A random term sets each in turn on the example. */
  const NbParameter *parameters;

  NbTheory theory;
  const NbArt *art;
};

/* The lasting copy of @size bytes of rules. Compared bytewise, so they hold no pointer to data and
 * their padding is zero. Any thread may call this. */
const NbRules *nb_rules_intern (const NbRules *rules, gsize size);

static inline NbOption
nb_option_of (guint64 move, guint64 state)
{
  return (NbOption){ move, 1, { state } };
}
