#include "app/learn/nb-step-picker.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/learn/nb-notes.h"

#define PICTURE_WIDTH 72
#define PICTURE_HEIGHT 48
#define TITLE_CHARACTERS 22

/* In pixels. Around an open list. */
#define LIST_MARGIN 40

/* Longer sets are listed without their ticks, to keep the list quick. */
#define MOST_STEPS_TICKED 200

struct _NbStepPicker
{
  AdwBin parent_instance;
  GtkDropDown *steps;
  NbChapter *listed;
  gboolean is_listing;
};

G_DEFINE_FINAL_TYPE (NbStepPicker, nb_step_picker, ADW_TYPE_BIN)

static GtkWidget *
new_line (const char *css_class)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                    TITLE_CHARACTERS, "max-width-chars", TITLE_CHARACTERS, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

static void
set_up_step (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (words), new_line (NULL));
  gtk_box_append (GTK_BOX (words), new_line ("rule"));
  gtk_box_append (GTK_BOX (row), nb_thumbnail_new (NULL, PICTURE_WIDTH, PICTURE_HEIGHT));
  gtk_box_append (GTK_BOX (row), words);
  gtk_list_item_set_child (item, row);
}

static void
bind_step (GtkListItemFactory *factory, GtkListItem *item, gpointer owner)
{
  NbChapterGetter get_chapter = (NbChapterGetter) g_object_get_data (G_OBJECT (factory), "getter");
  NbExercise exercise =
      nb_chapter_get_exercise (get_chapter (owner), gtk_list_item_get_position (item));
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  g_autofree char *title = g_strndup (text, strcspn (text, "\n"));
  g_autoptr (NbPosition) picture = NULL;
  GtkWidget *row = gtk_list_item_get_child (item), *words = gtk_widget_get_last_child (row);

  /* The list may be about to follow a chapter that has become shorter. */
  if (exercise.data == NULL)
    return;
  picture = nb_exercise_get_picture (exercise);
  nb_thumbnail_set_move (gtk_widget_get_first_child (row), picture, (NbMove){ NB_ALL_TERMS });
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (words)), title);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (words)),
                      nb_exercise_has (exercise, "phase") ? nb_element_name_phase (exercise.data)
                                                          : nb_exercise_name_kind (exercise));
}

GtkListItemFactory *
nb_step_factory_new (gpointer owner, NbChapterGetter get_chapter)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_object_set_data (G_OBJECT (factory), "getter", (gpointer) get_chapter);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_step), NULL);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_step), owner, 0);
  return factory;
}

static char *
name_step (NbExercise exercise, NbLogbook *logbook)
{
  NbResult result =
      logbook != NULL ? nb_logbook_get_result (logbook, exercise) : NB_RESULT_NOT_TRIED;
  g_autofree char *title = nb_exercise_get_title (exercise);

  if (result == NB_RESULT_HELPED)
    return g_strdup_printf (_ ("%s (done with help)"), title);
  return g_strconcat (title, result == NB_RESULT_ALONE ? " ✓" : "", NULL);
}

/* The list is changed in place. The drop-down may be telling of a choice, and would go on to use a
 * selection that a new model had freed. */
static void
list_titles (NbStepPicker *self, NbChapter *chapter, NbLogbook *logbook)
{
  GtkStringList *listed = GTK_STRING_LIST (gtk_drop_down_get_model (self->steps));
  g_auto (GStrv) titles = g_new0 (char *, nb_chapter_get_length (chapter) + 1);
  gboolean differ = chapter != self->listed;

  for (guint i = 0; i < nb_chapter_get_length (chapter); i++)
    {
      titles[i] = name_step (nb_chapter_get_exercise (chapter, i), logbook);
      differ = differ || !g_str_equal (titles[i], gtk_string_list_get_string (listed, i));
    }
  if (!differ)
    return;
  nb_chapter_ref (chapter);
  g_clear_pointer (&self->listed, nb_chapter_unref);
  self->listed = chapter;
  gtk_string_list_splice (listed, 0, g_list_model_get_n_items (G_LIST_MODEL (listed)),
                          (const char *const *) titles);
}

void
nb_step_picker_show (NbStepPicker *self, NbExercise current, NbLogbook *logbook)
{
  gboolean has_ticks = nb_chapter_get_length (current.chapter) <= MOST_STEPS_TICKED;

  self->is_listing = TRUE;
  if (self->listed != current.chapter || has_ticks)
    list_titles (self, current.chapter, has_ticks ? logbook : NULL);
  gtk_drop_down_set_selected (self->steps, current.index);
  self->is_listing = FALSE;
}

static void
on_selected (NbStepPicker *self)
{
  if (!self->is_listing && gtk_drop_down_get_selected (self->steps) != GTK_INVALID_LIST_POSITION)
    g_signal_emit_by_name (self, "chosen", gtk_drop_down_get_selected (self->steps));
}

/* The list's own selection follows the pointer, so it does not show where the lesson is. */
static void
mark_if_current (GtkListItem *item, GParamSpec *spec, GtkDropDown *steps)
{
  if (gtk_list_item_get_child (item) != NULL)
    nb_widget_set_css_class (gtk_list_item_get_child (item), "current-step",
                             gtk_list_item_get_position (item)
                                 == gtk_drop_down_get_selected (steps));
}

static void
on_row_bound (NbStepPicker *self, GtkListItem *item)
{
  mark_if_current (item, NULL, self->steps);
}

static void
on_row_made (NbStepPicker *self, GtkListItem *item)
{
  nb_signal_listen (self->steps, "notify::selected", mark_if_current, item);
}

/* The title takes the room that it is given, so that the buttons beside it stay where they are. */
static void
fix_width (NbStepPicker *self, GtkListItem *item)
{
  g_object_set (gtk_list_item_get_child (item), "max-width-chars", 1, "hexpand", TRUE, NULL);
}

/* The list may fill the window above or below its button. This runs before it opens, as the button
 * is focused or pressed. */
static void
fit_list (NbStepPicker *self)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  graphene_rect_t box;

  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && gtk_widget_compute_bounds (GTK_WIDGET (self), window, &box))
    nb_drop_down_set_list_height (
        self->steps, (int) MAX (MAX (box.origin.y, gtk_widget_get_height (window) - box.origin.y
                                                       - box.size.height)
                                    - LIST_MARGIN,
                                PICTURE_HEIGHT));
}

static NbChapter *
get_listed (gpointer self)
{
  return NB_STEP_PICKER (self)->listed;
}

static void
nb_step_picker_finalize (GObject *object)
{
  g_clear_pointer (&NB_STEP_PICKER (object)->listed, nb_chapter_unref);
  G_OBJECT_CLASS (nb_step_picker_parent_class)->finalize (object);
}

static void
nb_step_picker_class_init (NbStepPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = nb_step_picker_finalize;
  nb_signal_new (klass, "chosen", G_TYPE_UINT);
}

static void
nb_step_picker_init (NbStepPicker *self)
{
  g_autoptr (GtkListItemFactory) rows = nb_step_factory_new (self, get_listed);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  g_autoptr (GtkListItemFactory) button = nb_string_factory_new (-1);

  self->steps = g_object_new (GTK_TYPE_DROP_DOWN, "model", titles, "tooltip-text", _ ("Steps"),
                              "hexpand", FALSE, NULL);
  nb_widget_set_accessible_name (self->steps, _ ("Steps"));
  nb_signal_listen (button, "setup", fix_width, self);
  gtk_drop_down_set_factory (self->steps, button);
  nb_signal_listen (gtk_widget_get_first_child (GTK_WIDGET (self->steps)), "state-flags-changed",
                    fit_list, self);
  nb_signal_listen (rows, "setup", on_row_made, self);
  nb_signal_listen (rows, "bind", on_row_bound, self);
  gtk_drop_down_set_list_factory (self->steps, rows);
  nb_signal_listen (self->steps, "notify::selected", on_selected, self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->steps));
}
