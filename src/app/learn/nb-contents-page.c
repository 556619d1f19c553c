#include "app/learn/nb-learn-pages.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

struct _NbContentsPage
{
  NbView parent_instance;
  GtkFlowBox *chapters;
  GtkFlowBox *sets;
  GtkLabel *sets_note;
  GtkWidget *teacher_tools, *sets_heading, *pupil_button, *remove_button;
  GtkLabel *pupil_label;
  GtkPopover *pupil_popover;
  GtkBox *pupils;
  GtkEditable *name_entry;
  NbClassroom *classroom;
};

G_DEFINE_FINAL_TYPE (NbContentsPage, nb_contents_page, NB_TYPE_VIEW)

static void
add_chapter (NbContentsPage *self, GtkFlowBox *tiles, NbChapter *chapter, guint number)
{
  g_autoptr (NbPosition) picture = nb_chapter_get_picture (chapter);
  guint length = nb_chapter_get_length (chapter), passed = 0;
  const char *text = nb_chapter_get_text (chapter);
  g_autofree char *progress = NULL;
  GtkWidget *tile =
      nb_tile_add (tiles, picture, nb_chapter_get_title (chapter), text != NULL ? text : "", "");

  for (guint i = 0; i < length; i++)
    passed += nb_logbook_has_passed (nb_classroom_get_logbook (self->classroom),
                                     nb_chapter_get_exercise (chapter, i));
  progress = g_strdup_printf (NB_NGETTEXT ("%u of %u step done", "%u of %u steps done", length),
                              passed, length);
  nb_tile_set_badge (tile, progress, passed == length ? "success" : NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "learn.open");
}

static const char *
name_pupil (const char *name)
{
  return *name != '\0' ? name : _ ("Guest");
}

static void
list_pupils (NbContentsPage *self)
{
  g_auto (GStrv) names = nb_classroom_list_pupils (self->classroom);

  nb_widget_unparent_children (self->pupils);
  for (GStrv name = names; *name != NULL; name++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "child", nb_text_new (name_pupil (*name), NULL),
                        "has-frame", FALSE, NULL);

      nb_widget_set_accessible_name (button, name_pupil (*name));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", *name);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "contents.pupil");
      gtk_box_append (self->pupils, button);
    }
  /* The popover returns the focus to a button that has just been removed. */
  gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
}

static void
update (NbContentsPage *self)
{
  gboolean in_class = nb_classroom_get_class (self->classroom) != NULL;
  const char *pupil = nb_classroom_get_pupil (self->classroom), *note = NULL;
  g_autoptr (GPtrArray) chapters = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  chapters = nb_classroom_list_chapters (self->classroom);
  nb_tiles_clear (self->chapters);
  nb_tiles_clear (self->sets);
  for (guint i = 0; i < chapters->len; i++)
    {
      NbChapter *chapter = chapters->pdata[i];

      add_chapter (self, chapter->is_own && !in_class ? self->sets : self->chapters, chapter, i);
    }
  if (chapters->len == 0)
    note = _ ("Your teacher has not assigned anything yet. It will appear here.");
  else if (!in_class && nb_classroom_get_sets (self->classroom)->len == 0)
    note = _ ("Write questions of your own, and the solver marks them.");
  nb_label_show (self->sets_note, note);
  gtk_widget_set_visible (self->teacher_tools, !in_class);
  gtk_widget_set_visible (self->sets_heading, !in_class);
  gtk_widget_set_visible (self->pupil_button, !in_class);
  gtk_widget_set_visible (self->remove_button, *pupil != '\0');
  gtk_label_set_text (self->pupil_label, name_pupil (pupil));
}

static void
set_pupil (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_classroom_set_pupil (NB_CONTENTS_PAGE (widget)->classroom,
                          g_variant_get_string (parameter, NULL));
  gtk_popover_popdown (NB_CONTENTS_PAGE (widget)->pupil_popover);
}

static void
on_name_entered (NbContentsPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "contents.pupil", "s",
                              gtk_editable_get_text (self->name_entry));
  gtk_editable_set_text (self->name_entry, "");
}

static void
nb_contents_page_class_init (NbContentsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (NB_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               NB_RESOURCE ("learn/contents-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, chapters);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, sets);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, sets_note);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, teacher_tools);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, sets_heading);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, remove_button);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, pupil_button);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, pupil_label);

  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, pupil_popover);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, pupils);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, name_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_name_entered);
  gtk_widget_class_bind_template_callback (widget_class, list_pupils);
  gtk_widget_class_install_action (widget_class, "contents.pupil", "s", set_pupil);
}

static void
nb_contents_page_init (NbContentsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
nb_contents_page_set_classroom (NbContentsPage *self, NbClassroom *classroom)
{
  self->classroom = classroom;
  nb_signal_listen (self->classroom, "changed", update, self);
  nb_widget_watch_mapped (self, G_CALLBACK (update));
}
