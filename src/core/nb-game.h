#pragma once

/* What a game fills in. Only its rules are needed; docs/development/adding-a-game.md walks through
 * them. */

#include "core/nb-scanner.h"

/* In place of a nimber or a length. Real ones are below 2^63. */
#define NB_UNKNOWN G_MAXUINT64

typedef struct _NbGame NbGame;
typedef struct _NbPosition NbPosition; /* core/nb-position.h */
typedef struct _NbReason NbReason;     /* core/nb-reason.h */
typedef struct _NbMethod NbMethod;     /* solver/nb-method.h */
typedef struct _NbArt NbArt;           /* draw/nb-art.h */

/* The part of a term that no move changes. A game extends this struct with its own fields, such as
 * an octal code. Equal rules are one lasting object: see nb_rules_intern (). */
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
  guint64 imprint;    /* What is still seen of the move, though the state does not hold it. */
} NbOption;

/* A move in a sum. */
typedef struct
{
  guint term;
  guint64 code; /* The game's own, as in NbOption.move. */
} NbMove;

/* Return FALSE to stop the visit. A function that visits returns FALSE if it was stopped. */
typedef gboolean (*NbOptionVisitor) (const NbOption *option, gpointer data);
typedef gboolean (*NbTermVisitor) (const NbTerm *term, gpointer data);
typedef gboolean (*NbStateVisitor) (guint64 state, gpointer data);

typedef enum
{
  NB_PARAMETER_SIZE = 1 << 0,    /* The editor steps through it. */
  NB_PARAMETER_AXIS = 1 << 1,    /* The map runs along it. There may be two. */
  NB_PARAMETER_CHOICES = 1 << 2, /* The editor has a switch for each of its low bits. */
} NbParameterUse;

/* The groups that games share. */
#define NB_GROUP_SPLITTING N_ ("Games That Split")
#define NB_GROUP_BOARDS N_ ("Boards and Stairs")
#define NB_GROUP_DRAWINGS N_ ("Drawings and Graphs")
#define NB_GROUP_COINS N_ ("Coins")
#define NB_GROUP_HEAPS N_ ("More Heaps")
#define NB_GROUP_INVENTED N_ ("Games by Rule")

#define NB_N_CHOICES 15

/* A number that tells the terms of a game apart, and that can be set. */
typedef struct
{
  const char *name; /* Marked for translation. NULL if the editor does not show it. */
  NbParameterUse uses;
  guint64 (*get) (const NbTerm *term);
  gboolean (*set) (NbTerm *term, guint64 value, GError **error);
  guint64 (*get_most) (const NbTerm *term);  /* Needed for an axis. */
  guint64 (*get_least) (const NbTerm *term); /* Optional, in place of 0. */
  const char *noun; /* For a pupil's rule, unless it is "the size". Marked for translation. */
  /* Optional: a translated sentence that says what the numbers of an axis mean, or NULL. */
  const char *(*explain) (const NbTerm *term);
} NbParameter;

/* A number that can be read off a term, for lessons and formulas. */
typedef struct
{
  const char *name;
  const char *meaning; /* A sentence, marked for translation. */
  guint64 (*get) (const NbTerm *term);
} NbMeasure;

typedef enum
{
  NB_OUTCOME_UNKNOWN,
  NB_OUTCOME_P, /* The previous player wins. */
  NB_OUTCOME_N, /* The next player wins. */
} NbOutcome;

#define NB_MOST_PROVED_WINS 4

/* What a theorem says about a sum. It starts with the outcome and the nimber unknown. */
typedef struct
{
  NbOutcome outcome;
  guint64 nimber;
  const char *theorem; /* A translated sentence to cite, or NULL. */
  guint n_wins;        /* Either 0, or these are all the winning moves. */
  NbMove wins[NB_MOST_PROVED_WINS];
} NbProof;

/* The pieces of a term that a reason speaks of: one of its parts, or else a stretch. That runs from
 * one place to another, counted from the start of the term, unless NbArt.is_subject () reads
 * it otherwise. */
typedef struct
{
  guint term;
  guint part;
  gboolean is_stretch;
  guint64 first, last;
} NbSubject;

/* A stretch of one place that plays like a Nim heap. */
typedef void (*NbHeapVisitor) (guint64 place, guint64 chips, gpointer data);

/* How far a game plays like Nim. Each step includes the one before. */
typedef enum
{
  NB_LIKE_NIM_IN_NORMAL_PLAY, /* As every impartial game does. */
  NB_LIKE_NIM_IN_MISERE_PLAY, /* It is tame: the rule of misère Nim applies to its nimbers. */
  /* A term has the very moves of a heap of as many chips as its state says. This needs
   * get_nimber () and find_move (). */
  NB_LIKE_NIM_MOVE_FOR_MOVE,
} NbLikeness;

/* What is known about a game beyond its rules. Every member is optional. */
typedef struct
{
  /* Visits the independent parts, from the left. Parts that play alike should be equal terms. They
   * may have other rules than @term, and be of another game. A part is its own only part. */
  gboolean (*visit_parts) (const NbTerm *term, NbTermVisitor visit, gpointer data);

  /* The index of the part that a legal @move is made in, where twins would leave that in doubt. */
  guint (*find_part) (const NbTerm *term, guint64 move);

  /* A formula for every term. */
  guint64 (*get_nimber) (const NbTerm *term);
  /* Theorems that cover only some sums. It is asked about each part alone in normal play, and about
   * whole positions, which may hold other games too. */
  void (*prove) (const NbTerm *terms, guint n_terms, gboolean misere, NbProof *proof);
  /* A strategy that people can follow, for a position in which only this game can move, first in
   * @term. @wins are its winning moves, as NbMove. Returns whether the reason is whole. If not,
   * a general one goes on from its sentences and its move. */
  gboolean (*explain) (NbReason *reason, guint term, const GArray *wins);
  /* For a game that is Nim in disguise: the heaps that a term stands for, in place of its parts. */
  void (*visit_heaps) (const NbTerm *term, NbHeapVisitor visit, gpointer data);
  /* How to tell which Nim heaps a term plays like. A sentence or two, marked for translation. */
  const char *disguise;
  const NbMeasure *measures; /* It ends with an empty one. */

  NbLikeness likeness;

  guint64 (*longest_game) (const NbTerm *term); /* It may return NB_UNKNOWN. */
  /* A lower bound on the different parts that can arise from a part. */
  double (*count_descendants) (const NbTerm *part);

  /* For a game whose states are sizes: how many nimbers, from size 0, it takes to prove that from
   * @start on they repeat every @length. */
  guint (*count_values_to_prove) (const NbRules *rules, guint start, guint length);

  const NbMethod *method; /* The solver takes this or its search, whichever is quicker. */
} NbTheory;

/* A word that terms can start with. A keyword has only the word, and the game's parse () reads the
 * term from its start. Any other name stands before one size or several, as in "Kayles 1 3 7". */
typedef struct
{
  const char *word; /* As it is written in English. */
  /* Reads one size. The term comes with the rules of @like. */
  gboolean (*parse) (NbScanner *scanner, NbTerm *term, GError **error);
  const char *like; /* A term in notation, or NULL for the game's one set of rules. */
} NbName;

/* Lists for the members of a game, with the empty entry that ends them. */
#define NB_EXAMPLES(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define NB_NAMES(...) ((const NbName[]){ __VA_ARGS__, { 0 } })

/* Returned text is translated and newly allocated. */
struct _NbGame
{
  const char *id;
  const char *name; /* Marked for translation, like the next two. */
  const char *rule;
  const char *noun; /* What one term is called, with %s for its letter. */
  /* Optional, and marked too: how one term is won in normal play, if "Last move wins" misleads. */
  const char *goal;
  const char *group; /* Its heading in menus, marked for translation. The first games have none. */
  /* In notation. The first stands for the game. If there are more, the editor offers the rules of
   * each. */
  const char *const *examples;

  const NbName *names; /* The games with the longest match each have a try. */
  /* Optional: whether a term stands here that starts with no word, such as "UUDD". */
  gboolean (*recognises) (const NbScanner *scanner);
  gboolean (*parse) (const NbGame *game, NbScanner *scanner, NbTerm *term, GError **error);
  void (*format) (const NbTerm *term, GString *text);
  /* Optional, for a game in which play might not end: fails if it finds that it does not. Typed
   * terms are checked, and saved ones are not. */
  gboolean (*check) (const NbTerm *term, GError **error);

  /* Optional, for a game whose states are sizes: what stands in the brackets of a term. */
  gboolean (*parse_rules) (NbScanner *scanner, const NbRules **rules, GError **error);
  char *(*format_rules) (const NbRules *rules);

  gboolean (*visit_moves) (const NbTerm *term, NbOptionVisitor visit, gpointer data);
  /* Optional, in place of nb_term_search_move (): for terms that have too many moves to try, or to
   * say why a move is refused. @move may be any number. */
  gboolean (*play) (const NbTerm *term, guint64 move, NbOption *option, GError **error);
  /* Optional, for terms that have too many moves to try: the only move that could leave @state. */
  guint64 (*find_move) (const NbTerm *term, guint64 state);
  gboolean divides; /* A move may leave two terms. */
  /* The rules hold pieces that have gone, and the notation does not. So a term that is read back
   * has other rules, and only their texts tell whether two terms are alike. */
  gboolean forgets;

  /* An instruction in lower case: "take 3". The term starts at place @offset of the one that it
   * came from. */
  char *(*describe_move) (const NbTerm *term, guint offset, guint64 move);
  /* Optional, in place of the game's name and rule. The first may return NULL. */
  char *(*name_rules) (const NbRules *rules);
  char *(*describe_rules) (const NbRules *rules);
  /* Optional: the term in symbols, for one whose size says too little about it. */
  char *(*spell) (const NbTerm *term);

  const NbParameter *parameters; /* Optional. It ends with one that has no get (). */
  /* Optional: turns @term into a random one that has a move and about @size pieces, from 2 to 64.
   */
  void (*randomise) (NbTerm *term, guint size, GRand *rand);

  NbTheory theory;
  const NbArt *art;
};

/* The lasting copy of @size bytes of rules. Compared bytewise, so they hold no pointer to data and
 * their padding is zero. Any thread may call this. */
const NbRules *nb_rules_intern (const NbRules *rules, gsize size);

/* For interned rules that take long to work out. Returns those known by @nickname, which are @rules
 * unless that is NULL. */
const NbRules *nb_rules_remember (const char *nickname, const NbRules *rules);

/* Of all interned rules, in bytes. */
guint64 nb_rules_get_memory (void);

/* Only while no term and no solver is left, on any thread. */
void nb_rules_forget_all (void);

static inline NbOption
nb_option_of (guint64 move, guint64 state)
{
  return (NbOption){ move, 1, { state } };
}
