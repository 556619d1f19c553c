#include "app/learn/class/nb-desk-pages.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-controls.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

typedef enum
{
  CHANGE_ANSWERS,
  CHANGE_UP,
  CHANGE_DOWN,
  CHANGE_SEEN,
} Change;

struct _NbAssignPage
{
  AdwBin parent_instance;
  GtkListBox *assigned, *others;
  GtkLabel *note;
  GtkWidget *hide_all, *others_heading;

  NbClassDesk *desk;
  GPtrArray *chapters; /* Those of the plan first. */
  gboolean is_listed;

  /* The control that was used, which gets the focus back in the new list. */
  NbChapter *changed;
  Change change;
};

G_DEFINE_FINAL_TYPE (NbAssignPage, nb_assign_page, ADW_TYPE_BIN)

static void
swap_assignments (GArray *plan, guint a, guint b)
{
  NbAssignment first = g_array_index (plan, NbAssignment, a);

  g_array_index (plan, NbAssignment, a) = g_array_index (plan, NbAssignment, b);
  g_array_index (plan, NbAssignment, b) = first;
}

static void
on_change (NbAssignPage *self, GObject *control)
{
  guint index = GPOINTER_TO_UINT (g_object_get_data (control, "index"));
  GArray *plan = nb_plan_copy (nb_class_desk_get_plan (self->desk));

  g_clear_pointer (&self->changed, nb_chapter_unref);
  /* Following the focus would scroll the list under a pointer. */
  if (gtk_widget_has_visible_focus (GTK_WIDGET (control)))
    self->changed = nb_chapter_ref (self->chapters->pdata[index]);
  self->change = GPOINTER_TO_UINT (g_object_get_data (control, "change"));
  if (index >= plan->len)
    nb_plan_add (plan, self->chapters->pdata[index], TRUE);
  else if (self->change == CHANGE_SEEN)
    g_array_remove_index (plan, index);
  else if (self->change == CHANGE_ANSWERS)
    g_array_index (plan, NbAssignment, index).shows_answers ^= TRUE;
  else
    swap_assignments (plan, index, self->change == CHANGE_UP ? index - 1 : index + 1);
  nb_class_desk_set_plan (self->desk, plan);
}

static void
hide_all (NbAssignPage *self)
{
  nb_class_desk_set_plan (self->desk, nb_plan_new ());
}

static void
add_control (NbAssignPage *self, NbWrapBox *box, guint index, Change change, GtkWidget *control)
{
  NbChapter *chapter = self->chapters->pdata[index];

  g_object_set_data (G_OBJECT (control), "index", GUINT_TO_POINTER (index));
  g_object_set_data (G_OBJECT (control), "change", GUINT_TO_POINTER (change));
  nb_widget_set_accessible_description (control, nb_chapter_get_title (chapter));
  nb_signal_listen (control, change == CHANGE_ANSWERS ? "toggled" : "clicked", on_change, self);
  nb_wrap_box_append (box, control);
  if (self->changed != NULL && nb_chapter_equal (self->changed, chapter)
      && (change == self->change || change == CHANGE_ANSWERS))
    gtk_widget_grab_focus (control);
}

static GtkWidget *
new_arrow (const char *icon, const char *name, gboolean is_sensitive)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "sensitive", is_sensitive, "has-frame", FALSE, NULL);

  nb_widget_set_accessible_name (button, name);
  return button;
}

static void
add_row (NbAssignPage *self, const GArray *plan, guint index)
{
  NbChapter *chapter = self->chapters->pdata[index];
  g_autoptr (NbPosition) picture = nb_chapter_get_picture (chapter);
  guint length = nb_chapter_get_length (chapter);
  g_autofree char *steps = g_strdup_printf (NB_NGETTEXT ("%u step", "%u steps", length), length);
  NbWrapBox *box = nb_picture_row_add (index < plan->len ? self->assigned : self->others, picture,
                                       nb_chapter_get_title (chapter), steps);

  if (index < plan->len)
    {
      add_control (self, box, index, CHANGE_ANSWERS,
                   g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("With answers"), "active",
                                 g_array_index (plan, NbAssignment, index).shows_answers, NULL));
      add_control (self, box, index, CHANGE_UP,
                   new_arrow ("go-up-symbolic", _ ("Move Up"), index > 0));
      add_control (self, box, index, CHANGE_DOWN,
                   new_arrow ("go-down-symbolic", _ ("Move Down"), index + 1 < plan->len));
    }
  add_control (self, box, index, CHANGE_SEEN,
               gtk_button_new_with_label (index < plan->len ? _ ("Hide") : _ ("Assign")));
}

static void
list_chapters (NbAssignPage *self)
{
  const GArray *plan;

  if (self->is_listed || self->desk == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->is_listed = TRUE;
  plan = nb_class_desk_get_plan (self->desk);
  nb_list_box_clear (self->assigned);
  nb_list_box_clear (self->others);
  gtk_widget_set_visible (GTK_WIDGET (self->assigned), plan->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->others), plan->len < self->chapters->len);
  gtk_widget_set_visible (self->others_heading, plan->len < self->chapters->len);
  gtk_widget_set_sensitive (self->hide_all, plan->len > 0);
  nb_label_show (
      self->note,
      plan->len > 0 ? _ (
          "Pupils get these in this order. Without answers, they get only written hints until they have solved a step.")
                    : _ ("Pupils see no chapter yet. Assign one from below."));
  for (guint i = 0; i < self->chapters->len; i++)
    add_row (self, plan, i);
  g_clear_pointer (&self->changed, nb_chapter_unref);
}

void
nb_assign_page_show (NbAssignPage *self, NbClassDesk *desk, GPtrArray *chapters)
{
  if (desk == self->desk && chapters == self->chapters)
    return;
  g_ptr_array_ref (chapters);
  g_clear_pointer (&self->chapters, g_ptr_array_unref);
  self->chapters = chapters;
  self->desk = desk;
  self->is_listed = FALSE;
  list_chapters (self);
}

static void
nb_assign_page_finalize (GObject *object)
{
  g_clear_pointer (&NB_ASSIGN_PAGE (object)->chapters, g_ptr_array_unref);
  g_clear_pointer (&NB_ASSIGN_PAGE (object)->changed, nb_chapter_unref);
  G_OBJECT_CLASS (nb_assign_page_parent_class)->finalize (object);
}

static void
nb_assign_page_class_init (NbAssignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_assign_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("class/assign-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbAssignPage, assigned);
  gtk_widget_class_bind_template_child (widget_class, NbAssignPage, others);
  gtk_widget_class_bind_template_child (widget_class, NbAssignPage, note);
  gtk_widget_class_bind_template_child (widget_class, NbAssignPage, hide_all);
  gtk_widget_class_bind_template_child (widget_class, NbAssignPage, others_heading);
  gtk_widget_class_bind_template_callback (widget_class, hide_all);
}

static void
nb_assign_page_init (NbAssignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (list_chapters), NULL);
}
