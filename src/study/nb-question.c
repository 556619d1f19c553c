#include "study/nb-question.h"

static char *
trim (const char *text)
{
  return g_strstrip (g_strdup (text != NULL ? text : ""));
}

NbQuestion *
nb_question_copy (NbQuestion fields)
{
  NbQuestion question = { trim (fields.name), trim (fields.where),    trim (fields.claim),
                          fields.size,        trim (fields.template), fields.first };

  return g_atomic_rc_box_dup (sizeof question, &question);
}

NbQuestion *
nb_question_new (const char *name, const char *where, const char *claim, guint tiers)
{
  return nb_question_copy ((NbQuestion){ (char *) name, (char *) where, (char *) claim, tiers });
}

NbQuestion *
nb_question_ref (NbQuestion *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbQuestion *self = data;

  g_free (self->name);
  g_free (self->where);
  g_free (self->claim);
  g_free (self->template);
}

void
nb_question_unref (NbQuestion *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

char *
nb_question_spell (const NbQuestion *self)
{
  gboolean has_where = *self->where != '\0', has_claim = *self->claim != '\0';

  return g_strconcat (self->template,
                      *self->template != '\0' && (has_where || has_claim) ? " · " : "", self->where,
                      has_where && has_claim ? " ⇒ " : "", self->claim, NULL);
}
