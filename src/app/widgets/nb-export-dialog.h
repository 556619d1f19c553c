#pragma once

#include "paint/figures/nb-figure.h"

#include <adwaita.h>

#define NB_TYPE_EXPORT_DIALOG (nb_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NbExportDialog, nb_export_dialog, NB, EXPORT_DIALOG, AdwWindow)

/* Shows @figure as it would stand in a paper, offers its marks, and saves it as PDF, SVG or PNG.
 * @name is that of the file, without an extension. The @hidden marks start switched off. */
void nb_export_dialog_present (gpointer owner, NbFigure *figure, const char *name, NbMarks hidden);

void nb_copy_as_latex (gpointer widget, const NbDataTable *table);

/* Takes over @text, writes it in the background, and says how that went. */
void nb_save_text (gpointer widget, char *text, const char *path);
