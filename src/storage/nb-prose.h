#pragma once

/* Text that someone wrote to be read, with its emphasis and its line breaks. */

#include "core/nb-base.h"

typedef enum
{
  NB_EMPHASIS_NONE = 0,
  NB_EMPHASIS_BOLD = 1 << 0,
  NB_EMPHASIS_ITALIC = 1 << 1,
} NbEmphasis;

typedef struct
{
  GString *text;        /* Plain, with "\n" for a break. */
  GByteArray *emphasis; /* An NbEmphasis for each byte of that. */
} NbProse;

/* @text may be NULL. */
NbProse *nb_prose_new (const char *text);
NbProse *nb_prose_copy (const NbProse *self);
void nb_prose_free (gpointer data);

/* A run of white space becomes one space, as it does for xgettext. Call trim() after the last. */
void nb_prose_append (NbProse *self, const char *text, NbEmphasis emphasis);
void nb_prose_append_break (NbProse *self);
void nb_prose_trim (NbProse *self);

/* Appends @more, after a space. */
void nb_prose_extend (NbProse *self, const NbProse *more);
void nb_prose_clear (NbProse *self);

/* Where the run of one emphasis that begins at @start ends. */
gsize nb_prose_find_run_end (const NbProse *self, gsize start);

/* The text escaped, with <b> and <i>, which both XML and Pango can read. */
char *nb_prose_to_markup (const NbProse *self, const char *line_break);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NbProse, nb_prose_free)
