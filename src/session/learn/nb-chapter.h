#pragma once

/* The lessons of data/lessons/, and teachers' own sets. Each is a tree of steps.
 *
 * A list of positions becomes a set that asks who wins each. Its root is a "list" in place of a
 * "chapter". It has no words but a title, so the usual ones are shown in the present language. */

#include "session/game/nb-board-mode.h"
#include "storage/nb-element.h"

/* Of the files of sets. */
#define NB_SET_VERSION 2

typedef enum
{
  NB_STRAND_FIRST_HOUR,
  NB_STRAND_COURSE,
  NB_STRAND_MORE_GAMES,
  NB_STRAND_OWN,
  NB_N_STRANDS,
} NbStrand;

/* Immutable, once anyone else can see it. */
typedef struct
{
  const NbElement *data;
  gboolean is_own;  /* It is a teacher's set, and owns its data. */
  GPtrArray *steps; /* Those among the children of @data. */
  NbStrand strand;
} NbChapter;

/* One step of a chapter. It borrows from the chapter. */
typedef struct
{
  NbChapter *chapter;
  guint index;
  const NbElement *data;
} NbExercise;

/* A dial is a number that the learner can change. These letters name the dials, and a step's
 * position uses them in place of sizes: "N{n} + N{m}". */
#define NB_DIAL_NAMES "nmk"
#define NB_N_DIALS 3
#define NB_LARGEST_DIAL 99

GPtrArray *nb_chapters_load (void);

NbChapter *nb_chapter_new_own (NbElement *data); /* Takes over @data, which has been checked. */
NbChapter *nb_chapter_ref (NbChapter *self);
void nb_chapter_unref (NbChapter *self);

/* With an empty @title it has the usual one. */
NbChapter *nb_chapter_new_list (const char *title, const GPtrArray *positions);
gboolean nb_chapter_is_list (const NbChapter *self);

/* Call it after adding steps to the data, or removing some. */
void nb_chapter_find_steps (NbChapter *self);

/* What it is known by, also after it has been edited. */
char *nb_chapter_get_id (const NbChapter *self);

/* Whether it is the lesson with that id, or has taken over steps from it. */
gboolean nb_chapter_answers_to (const NbChapter *self, const char *id);
gboolean nb_chapter_equal (const NbChapter *a, const NbChapter *b);

/* Returns a reference to @set. If one of @others has its id, as when a file was copied and changed,
 * it returns a copy whose id also depends on @difference. Then the two share no results. */
NbChapter *nb_set_tell_apart (NbChapter *set, const GPtrArray *others, const char *difference);

const char *nb_chapter_get_title (const NbChapter *self);
const char *nb_chapter_get_text (const NbChapter *self);    /* Or NULL. */
NbPosition *nb_chapter_get_picture (const NbChapter *self); /* Or NULL. */
guint nb_chapter_get_length (const NbChapter *self);
NbExercise nb_chapter_get_exercise (NbChapter *self, guint index);

/* The step with that id, as nb_exercise_get_id() gives it. Its chapter is NULL if there is none. */
NbExercise nb_chapter_find_exercise (NbChapter *self, const char *id);

/* The first of @chapters that has the id of @chapter, so perhaps another version of it. */
gboolean nb_chapters_find (const GPtrArray *chapters, const NbChapter *chapter, guint *index);

/* Whether explanations in it may speak of binary and nimbers. */
gboolean nb_chapter_allows_theory (const NbChapter *self);

/* The name of a set that was read from that file. */
char *nb_set_name_from_path (const char *path);

/* What progress is kept under. */
char *nb_exercise_get_id (NbExercise self);
char *nb_exercise_get_title (NbExercise self);
const char *nb_exercise_name_kind (NbExercise self);

/* Whether it is a slide of words alone, and those words in Pango markup. */
gboolean nb_exercise_is_bare (NbExercise self);
char *nb_exercise_write_slide (NbExercise self);

/* The position that stands for it in a list, or NULL if it is bare. */
NbPosition *nb_exercise_get_picture (NbExercise self);

/* Its question, or NULL for a step that only teaches. Every step of a set has one. */
const char *nb_exercise_get_question (NbExercise self);

/* The element that asks it while one of its cases shows, since a case may have a question of its
 * own. */
#define NB_NO_CASE G_MAXUINT
const NbElement *nb_exercise_find_question (NbExercise self, guint case_index);

/* What is printed in place of its text and its question, or NULL. */
const NbElement *nb_exercise_find_paper (NbExercise self);

/* A step for each kind, with its name, what it is for, and what it usually asks. */
const NbElement *nb_get_usual_steps (void);

/* Each is an element "hint". */
guint nb_exercise_count_hints (NbExercise self);
const NbElement *nb_exercise_get_hint (NbExercise self, guint index);

static inline gboolean
nb_exercise_has (NbExercise self, const char *attribute)
{
  return nb_element_get (self.data, attribute) != NULL;
}

/* Whether its attribute "show" names that mark, and the overlays that it names. */
gboolean nb_element_shows (const NbElement *self, const char *mark);
NbReveal nb_element_get_reveal (const NbElement *self);

/* The position of a step or a beat, with the dials filled in. Fails if it has none. */
NbPosition *nb_pattern_fill (const char *pattern, const guint dials[NB_N_DIALS], GError **error);

/* A step may ask about several positions in turn. */
guint nb_exercise_count_cases (NbExercise self);
void nb_exercise_get_dials (NbExercise self, guint dials[NB_N_DIALS]);
gboolean nb_exercise_has_dial (NbExercise self, guint case_index, guint dial);
NbPosition *
nb_exercise_get_position (NbExercise self, guint case_index, const guint dials[NB_N_DIALS]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbChapter, nb_chapter_unref)
