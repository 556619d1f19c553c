#include "app/learn/nb-learn-pages.h"

#include "app/widgets/nb-access.h"
#include "app/widgets/nb-labels.h"
#include "app/widgets/nb-picture.h"
#include "app/widgets/nb-tiles.h"
#include "app/widgets/nb-widget.h"
#include "app/widgets/nb-wrap-box.h"
#include "core/nb-signals.h"

#define MOST_IN_A_LINE 4
#define CONTINUE_PICTURE_WIDTH 104
#define CONTINUE_PICTURE_HEIGHT 64

struct _NbContentsPage
{
  NbView parent_instance;
  GtkWidget *continue_button;
  AdwBin *continue_picture;
  GtkLabel *continue_label;
  GtkBox *strands;
  GtkFlowBox *sets;
  GtkLabel *sets_note;
  GtkWidget *teacher_tools, *sets_heading, *pupil_button, *remove_button;
  GtkLabel *pupil_label;
  GtkPopover *pupil_popover;
  GtkBox *pupils;
  GtkEditable *name_entry;
  NbClassroom *classroom;
  guint focused; /* The card that takes the focus when the page next shows, counted from 1. */
};

G_DEFINE_FINAL_TYPE (NbContentsPage, nb_contents_page, NB_TYPE_VIEW)

static void
add_chapter (
    NbContentsPage *self, GtkFlowBox *tiles, NbChapter *chapter, guint number, guint lesson)
{
  g_autoptr (NbPosition) picture = nb_chapter_get_picture (chapter);
  guint length = nb_chapter_get_length (chapter), passed = 0;
  const char *text = nb_chapter_get_text (chapter);
  g_autofree char *progress = NULL;
  g_autofree char *footnote = g_strdup_printf (_ ("Lesson %u"), lesson);
  GtkWidget *tile = nb_tile_add (tiles, picture, nb_chapter_get_title (chapter),
                                 text != NULL ? text : "", lesson > 0 ? footnote : "");

  for (guint i = 0; i < length; i++)
    passed += nb_logbook_has_passed (nb_classroom_get_logbook (self->classroom),
                                     nb_chapter_get_exercise (chapter, i));
  progress = g_strdup_printf (NB_NGETTEXT ("%u of %u step done", "%u of %u steps done", length),
                              passed, length);
  nb_tile_set_badge (tile, progress, passed == length ? "success" : NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "learn.open");
  if (number + 1 == self->focused)
    nb_widget_focus_when_placed (tile);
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
offer_last_step (NbContentsPage *self)
{
  NbExercise last = nb_classroom_find_last_step (self->classroom);
  g_autoptr (NbChapter) chapter = last.chapter;
  g_autoptr (NbPosition) picture = chapter != NULL ? nb_exercise_get_picture (last) : NULL;
  g_autofree char *title = chapter != NULL ? nb_exercise_get_title (last) : NULL;
  g_autofree char *place = NULL;

  gtk_widget_set_visible (self->continue_button, chapter != NULL);
  if (chapter == NULL)
    return;
  place = g_strjoin (" · ", nb_chapter_get_title (chapter), title, NULL);
  gtk_label_set_text (self->continue_label, place);
  nb_widget_set_accessible_description (self->continue_button, place);
  adw_bin_set_child (self->continue_picture,
                     nb_thumbnail_new (picture, CONTINUE_PICTURE_WIDTH, CONTINUE_PICTURE_HEIGHT));
}

/* A class sees what it was assigned, in the teacher's order. */
static void
list_chapters (NbContentsPage *self, const GPtrArray *chapters, gboolean in_class)
{
  static const char *const headings[] = { N_ ("The First Hour"), N_ ("Ten Lessons of an Hour"),
                                          N_ ("More Games") };
  GtkFlowBox *tiles[NB_N_STRANDS] = { [NB_STRAND_OWN] = self->sets };
  guint n_lessons = 0;

  nb_widget_unparent_children (self->strands);
  nb_tiles_clear (self->sets);
  for (guint i = 0; i < chapters->len; i++)
    {
      NbChapter *chapter = chapters->pdata[i];
      NbStrand strand = in_class ? NB_STRAND_FIRST_HOUR : chapter->strand;

      if (tiles[strand] == NULL)
        tiles[strand] =
            nb_tiles_add_group (self->strands, in_class ? _ ("Chapters") : _ (headings[strand]),
                                !in_class, 1, MOST_IN_A_LINE);
      add_chapter (self, tiles[strand], chapter, i, strand == NB_STRAND_COURSE ? ++n_lessons : 0);
    }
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
  offer_last_step (self);
  list_chapters (self, chapters, in_class);
  self->focused = 0;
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
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, continue_button);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, continue_picture);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, continue_label);
  gtk_widget_class_bind_template_child (widget_class, NbContentsPage, strands);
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
nb_contents_page_return_from (NbContentsPage *self, const NbChapter *chapter)
{
  g_autoptr (GPtrArray) chapters = nb_classroom_list_chapters (self->classroom);
  guint number;

  self->focused = nb_chapters_find (chapters, chapter, &number) ? number + 1 : 0;
}

void
nb_contents_page_set_classroom (NbContentsPage *self, NbClassroom *classroom)
{
  self->classroom = classroom;
  nb_signal_listen (self->classroom, "changed", update, self);
  nb_widget_watch_mapped (self, G_CALLBACK (update));
}
