#pragma once

#include "study/nb-question.h"

#include <gtk/gtk.h>

/* A position, which of its numbers vary, and how far. It emits "changed". */
#define NB_TYPE_TEMPLATE_FORM (nb_template_form_get_type ())
G_DECLARE_FINAL_TYPE (NbTemplateForm, nb_template_form, NB, TEMPLATE_FORM, GtkBox)

/* Emits nothing. */
void nb_template_form_fill (NbTemplateForm *self, const NbQuestion *question);

/* Its template is borrowed. It has no name and no formulas. */
NbQuestion nb_template_form_read (NbTemplateForm *self);

/* Makes the range about three times as long, if it is shorter than @most. */
void nb_template_form_widen (NbTemplateForm *self, guint most);

/* How far a range from 0 goes at first. */
guint nb_template_get_usual_size (const char *text);
