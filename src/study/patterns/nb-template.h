#pragma once

/* A position with letters in place of some numbers, as in "Wythoff({a},{b})". */

#include "study/nb-range.h"

#define NB_MOST_LETTERS 3

typedef struct
{
  guint n_letters;
  char letters[NB_MOST_LETTERS][2]; /* In the order in which they first appear. */
  NbPosition *sample;               /* One of its positions. */

  char *text;
  gboolean is_direct; /* Each letter is a parameter of the sample, so no text need be read. */
  NbAxis axes[NB_MOST_LETTERS];
} NbTemplate;

/* Fails if it has too many letters, or if no value that is tried, such as @likely, makes a
 * position. */
NbTemplate *nb_template_parse (const char *text, guint64 likely, GError **error);
void nb_template_free (NbTemplate *self);

/* NULL where the numbers make no position. Any thread may call this. */
NbPosition *nb_template_fill (const NbTemplate *self, const guint64 *numbers);

/* "a = 3, b = 5". */
char *nb_template_name_numbers (const NbTemplate *self, const guint64 *numbers);

/* @position with a letter for each axis that its notation writes as a plain number. */
char *nb_template_write (const NbPosition *position, const NbAxis *axes, guint n_axes);

/* A stretch of a template's text that is a number or a letter in braces. */
typedef struct
{
  guint start, end; /* In bytes. */
  char letter;      /* 0 for a number. */
} NbSlot;

/* As an array of NbSlot. */
GArray *nb_template_list_slots (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbTemplate, nb_template_free)
