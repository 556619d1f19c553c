#include "app/learn/nb-learn-view.h"

#include "app/learn/class/nb-class-pages.h"
#include "app/learn/nb-handouts.h"
#include "app/learn/nb-learn-pages.h"
#include "app/widgets/nb-errand.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/learn/nb-chapter.h"
#include "session/learn/nb-notes.h"
#include "session/learn/nb-set-file.h"

struct _NbLearnView
{
  NbView parent_instance;
  GtkStack *pages;
  NbContentsPage *contents;
  NbLessonPage *lesson;
  NbSetEditor *editor; /* NULL until it is first shown. */
  NbSignInPage *sign_in;
  NbClassView *results; /* NULL until it is first shown. */
  NbClassroom *classroom;
  NbWorker *worker;
  GSettings *settings;
  gconstpointer waiting_desk; /* The last one that the teacher was told of. */
  gboolean is_trying;         /* The lesson page was opened from the editor. */
};

G_DEFINE_FINAL_TYPE (NbLearnView, nb_learn_view, NB_TYPE_VIEW)

static void
open_at (NbLearnView *self, NbChapter *chapter, guint index)
{
  gboolean is_editable = chapter->is_own && !nb_view_is_for (self, NB_AUDIENCE_CLASS);

  nb_lesson_page_set_trial (self->lesson, self->is_trying);
  nb_lesson_page_open (self->lesson, nb_chapter_get_exercise (chapter, index));
  nb_view_show_page (self, self->lesson);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "learn.edit", is_editable);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "learn.remove", is_editable);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "learn.notes",
                                 nb_chapter_has_notes (chapter)
                                     && !nb_view_is_for (self, NB_AUDIENCE_CLASS));
}

void
nb_learn_view_open (NbLearnView *self, NbChapter *chapter)
{
  guint index = 0;

  self->is_trying = FALSE;
  while (index < nb_chapter_get_length (chapter)
         && nb_logbook_has_passed (nb_classroom_get_logbook (self->classroom),
                                   nb_chapter_get_exercise (chapter, index)))
    index++;
  open_at (self, chapter, index < nb_chapter_get_length (chapter) ? index : 0);
}

static gboolean
awaits_pupil (NbLearnView *self)
{
  NbMembership *class = nb_classroom_get_class (self->classroom);

  return class != NULL && nb_membership_get_pupil (class) == NULL;
}

void
nb_learn_view_open_lesson (NbLearnView *self, const char *id)
{
  g_autoptr (GPtrArray) chapters = nb_classroom_list_chapters (self->classroom);

  for (guint i = 0; !awaits_pupil (self) && i < chapters->len; i++)
    {
      NbChapter *chapter = chapters->pdata[i];

      if (nb_chapter_answers_to (chapter, id))
        {
          nb_learn_view_open (self, chapter);
          return;
        }
    }
  if (!awaits_pupil (self))
    nb_widget_toast (self, _ ("Your teacher has not assigned that chapter."));
}

static void
open_chapter (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GPtrArray) chapters = nb_classroom_list_chapters (NB_LEARN_VIEW (widget)->classroom);

  nb_learn_view_open (NB_LEARN_VIEW (widget), chapters->pdata[g_variant_get_uint32 (parameter)]);
}

/* A pupil goes on at the step where they stopped, if that is still there. */
static void
resume (NbLearnView *self)
{
  NbExercise last = nb_classroom_find_last_step (self->classroom);
  g_autoptr (NbChapter) chapter = last.chapter;

  self->is_trying = FALSE;
  if (chapter != NULL)
    open_at (self, chapter, last.index);
  else
    nb_view_show_page (self, self->contents);
}

static void
go_on (GtkWidget *widget, const char *action, GVariant *parameter)
{
  resume (NB_LEARN_VIEW (widget));
}

/* The chapter or set that is showing, or NULL. */
static NbChapter *
get_set (NbLearnView *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->lesson)
             ? nb_lesson_page_get_exercise (self->lesson).chapter
             : NULL;
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);

  if (gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->sign_in))
    return;
  if (!self->is_trying && get_set (self) != NULL)
    nb_contents_page_return_from (self->contents, get_set (self));
  nb_view_show_page (self, self->is_trying ? (gpointer) self->editor : self->contents);
  self->is_trying = FALSE;
}

/* By one step, forwards or back, and on into the next lesson, or whatever a class has next. */
static void
turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);
  NbExercise exercise = nb_lesson_page_get_exercise (self->lesson);
  int by = g_variant_get_int32 (parameter);
  g_autoptr (GPtrArray) course = NULL;
  guint index;

  if (exercise.index + by < nb_chapter_get_length (exercise.chapter))
    {
      open_at (self, exercise.chapter, exercise.index + by);
      return;
    }
  course = nb_view_is_for (self, NB_AUDIENCE_CLASS) ? nb_classroom_list_chapters (self->classroom)
                                                    : nb_chapters_load ();
  if (nb_chapters_find (course, exercise.chapter, &index) && index + by < course->len)
    open_at (self, course->pdata[index + by],
             by > 0 ? 0 : nb_chapter_get_length (course->pdata[index + by]) - 1);
  /* The editor shows answers, so a trial does not end in it while a class looks on. */
  else if (by > 0 && !(self->is_trying && nb_view_is_for (self, NB_AUDIENCE_ROOM)))
    go_back (widget, NULL, NULL);
}

static void
follow_audience (NbView *view)
{
  static const char *const for_teachers[] = { "learn.results",  "learn.new-class",
                                              "learn.new-set",  "learn.edit-copy",
                                              "learn.save-set", "learn.worksheet" };
  NbLearnView *self = NB_LEARN_VIEW (view);
  g_autoptr (GPtrArray) chapters = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (for_teachers); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), for_teachers[i],
                                   !nb_view_is_for (self, NB_AUDIENCE_CLASS));
  if (!nb_view_is_for (self, NB_AUDIENCE_ROOM)
      || !gtk_widget_get_mapped (GTK_WIDGET (self->contents)))
    return;
  chapters = nb_classroom_list_chapters (self->classroom);
  if (chapters->len > 0)
    open_at (self, chapters->pdata[0], 0);
}

static void
hand_out (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);

  nb_worksheet_dialog_show (widget, self->worker, self->settings, get_set (self), FALSE);
}

static void
print_notes (NbLearnView *self)
{
  nb_worksheet_dialog_show (GTK_WIDGET (self), self->worker, self->settings, get_set (self), TRUE);
}

static void
show_notes (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const NbChapter *chapter = get_set (NB_LEARN_VIEW (widget));

  if (chapter != NULL)
    nb_signal_listen (nb_notes_dialog_show (widget, chapter), "print", print_notes, widget);
}

/* For "learn.edit", "learn.edit-copy" and "learn.new-set". */
static void
edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);
  NbExercise source =
      get_set (self) != NULL ? nb_lesson_page_get_exercise (self->lesson) : (NbExercise){ 0 };
  g_autoptr (GError) error = NULL;

  /* Most people never write a set, and the editor has many parts to build. */
  if (self->editor == NULL)
    {
      self->editor = nb_set_editor_new (self->classroom, self->worker);
      gtk_stack_add_child (self->pages, GTK_WIDGET (self->editor));
    }
  if (!nb_set_editor_open (self->editor, source,
                           source.chapter != NULL && g_str_equal (action, "learn.edit"), &error))
    {
      nb_widget_toast (self, error->message);
      return;
    }
  self->is_trying = FALSE;
  nb_view_show_page (self, self->editor);
}

static void
try_draft (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);
  NbExercise exercise = nb_set_editor_finish (self->editor);

  self->is_trying = TRUE;
  open_at (self, exercise.chapter, exercise.index);
}

/* For "learn.results" and "learn.new-class". */
static void
show_results (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);

  if (self->results == NULL)
    {
      self->results = nb_class_view_new (self->classroom, self->settings);
      gtk_stack_add_child (self->pages, GTK_WIDGET (self->results));
    }
  if (g_str_equal (action, "learn.new-class"))
    nb_class_view_new_class (self->results);
  else
    nb_class_view_open_last_class (self->results);
  nb_view_show_page (self, self->results);
}

static gboolean
write_set (gpointer set, const char *path, NbSolver *solver, NbEffort *effort, GError **error)
{
  return nb_set_write (set, path, error);
}

static void
save_set_to (gpointer self, const char *path)
{
  static const NbErrandKind kind = { write_set, NULL, (GDestroyNotify) nb_chapter_unref,
                                     .is_vital = TRUE };

  if (get_set (self) != NULL)
    nb_errand_run (self, &kind, nb_chapter_ref (get_set (self)), path, NULL);
}

static void
save_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const char *const as_list[] = { ".txt", NULL };
  const NbChapter *set = get_set (NB_LEARN_VIEW (widget));
  g_autofree char *name =
      set != NULL ? g_strdelimit (g_strconcat (nb_chapter_get_title (set), NB_SET_EXTENSION, NULL),
                                  "/", '-')
                  : NULL;

  if (set != NULL)
    nb_choose_file (
        widget, (NbFileRequest){ _ ("Save the Challenge Set"), name, .other_extensions = as_list },
        save_set_to);
}

static void
bring_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_classroom_bring_back (NB_LEARN_VIEW (widget)->classroom);
}

/* The "step" that is showing, or its whole "set". */
static void
remove_from_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);
  NbChapter *set = get_set (self);
  gboolean whole = g_str_equal (g_variant_get_string (parameter, NULL), "set");
  guint index;

  if (set == NULL)
    return;
  self->is_trying = FALSE;
  index = nb_lesson_page_get_exercise (self->lesson).index;
  set = nb_classroom_remove (self->classroom, set, whole ? 0 : index,
                             whole ? nb_chapter_get_length (set) : 1);
  if (set != NULL)
    open_at (self, set, MIN (index, nb_chapter_get_length (set) - 1));
  else
    nb_view_show_page (self, self->contents);
  nb_view_offer_undo (self, whole ? _ ("The set was removed.") : _ ("The step was removed."),
                      "learn.bring-back");
}

static void
reset (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_classroom_reset_progress (NB_LEARN_VIEW (widget)->classroom);
  nb_view_offer_undo (widget, _ ("Your progress was reset."), "learn.bring-back");
}

static void
remove_pupil (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbClassroom *classroom = NB_LEARN_VIEW (widget)->classroom;
  g_autofree char *message = g_strdup_printf (_ ("The work of %s was cleared from this computer."),
                                              nb_classroom_get_pupil (classroom));

  nb_classroom_remove_pupil (classroom);
  nb_view_offer_undo (widget, message, "learn.bring-back");
}

/* Changing a set makes a new object of it. A pupil goes on in the new one. Returns FALSE if the
 * chapter that shows has to be left. */
static gboolean
follow_chapter (NbLearnView *self, NbChapter *chapter)
{
  NbMembership *class = nb_classroom_get_class (self->classroom);
  const NbAssignment *assignment;

  if (class == NULL)
    return !chapter->is_own
           || g_ptr_array_find ((GPtrArray *) nb_classroom_get_sets (self->classroom), chapter,
                                NULL);
  assignment = nb_plan_find (nb_membership_get_plan (class), chapter);
  if (assignment != NULL && assignment->chapter != chapter)
    nb_lesson_page_follow_edit (self->lesson, assignment->chapter);
  return assignment != NULL;
}

static void
on_classroom_changed (NbLearnView *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  gpointer wanted = page;

  nb_view_offer_undo (self, NULL, NULL);
  if (awaits_pupil (self))
    wanted = self->sign_in;
  else if (page == GTK_WIDGET (self->sign_in)
               ? nb_classroom_get_class (self->classroom) == NULL
               : get_set (self) != NULL && !follow_chapter (self, get_set (self)))
    wanted = self->contents;
  if (wanted == page)
    return;
  self->is_trying = FALSE;
  gtk_stack_set_visible_child (self->pages, wanted);
  if (gtk_widget_get_mapped (wanted))
    gtk_widget_grab_focus (wanted);
}

static void
on_set_waits (NbLearnView *self, NbClassDesk *desk)
{
  g_autofree char *name = nb_class_desk_get_name (desk);
  g_autofree char *message = g_strdup_printf (
      _ ("“%s” gets your changes when you next open its results with the password."), name);

  if (desk != self->waiting_desk && nb_widget_is_in_open_window (self))
    nb_notices_add_warning (self, message, TRUE);
  self->waiting_desk = desk;
}

static void
nb_learn_view_class_init (NbLearnViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;
  g_type_ensure (NB_TYPE_CONTENTS_PAGE);
  g_type_ensure (NB_TYPE_SIGN_IN_PAGE);
  g_type_ensure (NB_TYPE_LESSON_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/learn-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, pages);
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, contents);
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, lesson);
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, sign_in);
  gtk_widget_class_bind_template_callback (widget_class, resume);
  gtk_widget_class_install_action (widget_class, "learn.open", "u", open_chapter);
  gtk_widget_class_install_action (widget_class, "learn.continue", NULL, go_on);
  gtk_widget_class_install_action (widget_class, "learn.notes", NULL, show_notes);
  gtk_widget_class_install_action (widget_class, "learn.turn", "i", turn);
  gtk_widget_class_install_action (widget_class, "learn.new-set", NULL, edit);
  gtk_widget_class_install_action (widget_class, "learn.edit", NULL, edit);
  gtk_widget_class_install_action (widget_class, "learn.edit-copy", NULL, edit);
  gtk_widget_class_install_action (widget_class, "learn.try", NULL, try_draft);
  gtk_widget_class_install_action (widget_class, "learn.results", NULL, show_results);
  gtk_widget_class_install_action (widget_class, "learn.new-class", NULL, show_results);
  gtk_widget_class_install_action (widget_class, "learn.remove-pupil", NULL, remove_pupil);
  gtk_widget_class_install_action (widget_class, "learn.worksheet", NULL, hand_out);
  gtk_widget_class_install_action (widget_class, "learn.save-set", NULL, save_set);
  gtk_widget_class_install_action (widget_class, "learn.remove", "s", remove_from_set);
  gtk_widget_class_install_action (widget_class, "learn.reset", NULL, reset);
  gtk_widget_class_install_action (widget_class, "learn.bring-back", NULL, bring_back);
  gtk_widget_class_install_action (widget_class, "view.back", NULL, go_back);
  nb_view_class_bind_escape (widget_class);
}

static void
nb_learn_view_init (NbLearnView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nb_learn_view_new (NbClassroom *classroom, NbWorker *worker, GSettings *settings)
{
  NbLearnView *self = g_object_new (NB_TYPE_LEARN_VIEW, NULL);

  self->classroom = classroom;
  self->worker = worker;
  self->settings = settings;
  nb_sign_in_page_attach (self->sign_in, classroom);
  nb_contents_page_set_classroom (self->contents, classroom);
  nb_lesson_page_attach (self->lesson, classroom, worker, settings);
  nb_signal_listen (classroom, "changed", on_classroom_changed, self);
  nb_signal_listen (classroom, "set-waits", on_set_waits, self);
  on_classroom_changed (self);
  return GTK_WIDGET (self);
}
