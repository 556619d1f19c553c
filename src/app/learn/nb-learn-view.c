#include "app/learn/nb-learn-view.h"

#include "app/learn/nb-handouts.h"
#include "app/learn/nb-learn-pages.h"
#include "app/widgets/nb-errand.h"
#include "app/widgets/nb-file-chooser.h"
#include "app/widgets/nb-notices.h"
#include "app/widgets/nb-widget.h"
#include "core/nb-signals.h"
#include "session/learn/nb-chapter.h"
#include "session/learn/nb-set-file.h"

struct _NbLearnView
{
  NbView parent_instance;
  GtkStack *pages;
  NbContentsPage *contents;
  NbLessonPage *lesson;
  NbSetEditor *editor;
  NbResultsPage *results;
  GPtrArray *lessons;
  NbClassroom *classroom;
  NbWorker *worker;
  GSettings *settings;
  gboolean is_trying; /* The lesson page was opened from the editor. */
};

G_DEFINE_FINAL_TYPE (NbLearnView, nb_learn_view, NB_TYPE_VIEW)

static void
open_at (NbLearnView *self, NbChapter *chapter, guint index)
{
  nb_lesson_page_set_trial (self->lesson, self->is_trying);
  nb_lesson_page_open (self->lesson, nb_chapter_get_exercise (chapter, index));
  nb_view_show_page (self, self->lesson);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "learn.edit", chapter->is_own);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "learn.remove", chapter->is_own);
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

void
nb_learn_view_open_lesson (NbLearnView *self, const char *id)
{
  for (guint i = 0; i < self->lessons->len; i++)
    if (g_str_equal (nb_element_get (((NbChapter *) self->lessons->pdata[i])->data, "id"), id))
      nb_learn_view_open (self, self->lessons->pdata[i]);
}

/* The index runs through the built-in chapters, and then through the sets. */
static void
open_chapter (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);
  guint index = g_variant_get_uint32 (parameter);

  nb_learn_view_open (
      self, index < self->lessons->len
                ? self->lessons->pdata[index]
                : nb_classroom_get_sets (self->classroom)->pdata[index - self->lessons->len]);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);

  nb_view_show_page (self, self->is_trying ? (gpointer) self->editor : self->contents);
  self->is_trying = FALSE;
}

/* By one step, forwards or back, and on into the next lesson. */
static void
turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);
  NbExercise exercise = nb_lesson_page_get_exercise (self->lesson);
  int by = g_variant_get_int32 (parameter);
  guint lesson;

  if (exercise.index + by < nb_chapter_get_length (exercise.chapter))
    open_at (self, exercise.chapter, exercise.index + by);
  else if (g_ptr_array_find (self->lessons, exercise.chapter, &lesson)
           && lesson + by < self->lessons->len)
    open_at (self, self->lessons->pdata[lesson + by],
             by > 0 ? 0 : nb_chapter_get_length (self->lessons->pdata[lesson + by]) - 1);
  else if (by > 0)
    go_back (widget, NULL, NULL);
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
follow_audience (NbView *view)
{
  NbLearnView *self = NB_LEARN_VIEW (view);
  gboolean is_for_teacher =
      self->is_trying
      || (get_set (self) == NULL
          && gtk_stack_get_visible_child (self->pages) != GTK_WIDGET (self->contents));

  if (nb_view_is_for (self, NB_AUDIENCE_CLASS) && is_for_teacher)
    {
      self->is_trying = FALSE;
      nb_view_show_page (self, self->contents);
    }
  if (nb_view_is_for (self, NB_AUDIENCE_ROOM)
      && gtk_widget_get_mapped (GTK_WIDGET (self->contents)))
    open_at (self, self->lessons->pdata[0], 0);
}

static void
hand_out (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_worksheet_dialog_show (widget, NB_LEARN_VIEW (widget)->worker,
                            NB_LEARN_VIEW (widget)->settings, get_set (NB_LEARN_VIEW (widget)));
}

/* For "learn.edit", "learn.edit-copy" and "learn.new-set". */
static void
edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NbLearnView *self = NB_LEARN_VIEW (widget);
  NbChapter *source = get_set (self);
  g_autoptr (GError) error = NULL;
  NbSetDraft *draft = nb_set_draft_new (
      self->classroom, source, source != NULL && g_str_equal (action, "learn.edit"), &error);

  if (draft == NULL)
    {
      nb_widget_toast (self, error->message);
      return;
    }
  draft->selected = source != NULL ? nb_lesson_page_get_exercise (self->lesson).index : 0;
  self->is_trying = FALSE;
  nb_set_editor_open (self->editor, draft, self->worker);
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

static void
show_results (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_view_show_page (widget, NB_LEARN_VIEW (widget)->results);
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
  g_autoptr (GVariant) class_folder =
      g_settings_get_value (NB_LEARN_VIEW (widget)->settings, "class-folder");
  const char *folder = g_variant_get_bytestring (class_folder);

  if (set != NULL)
    nb_choose_file (widget,
                    (NbFileRequest){ _ ("Save the Challenge Set"), name,
                                     *folder != '\0' ? folder : NULL, .other_extensions = as_list },
                    save_set_to);
}

static void
bring_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_classroom_bring_back (NB_LEARN_VIEW (widget)->classroom);
}

/* The "challenge" that is showing, or its whole "set". */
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
  nb_view_offer_undo (self, whole ? _ ("The set was removed.") : _ ("The challenge was removed."),
                      "learn.bring-back");
}

static void
reset (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nb_classroom_reset_progress (NB_LEARN_VIEW (widget)->classroom);
  nb_view_offer_undo (widget, _ ("Your progress was reset."), "learn.bring-back");
}

/* Changing a set makes a new object of it, so leave a set that is no longer listed. */
static void
on_classroom_changed (NbLearnView *self)
{
  NbChapter *chapter = get_set (self);

  nb_view_offer_undo (self, NULL, NULL);
  if (chapter != NULL && chapter->is_own
      && !g_ptr_array_find ((GPtrArray *) nb_classroom_get_sets (self->classroom), chapter, NULL))
    gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->contents));
}

static void
nb_learn_view_finalize (GObject *object)
{
  g_ptr_array_unref (NB_LEARN_VIEW (object)->lessons);
  G_OBJECT_CLASS (nb_learn_view_parent_class)->finalize (object);
}

static void
nb_learn_view_class_init (NbLearnViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nb_learn_view_finalize;
  NB_VIEW_CLASS (klass)->follow_audience = follow_audience;
  g_type_ensure (NB_TYPE_CONTENTS_PAGE);
  g_type_ensure (NB_TYPE_RESULTS_PAGE);
  g_type_ensure (NB_TYPE_SET_EDITOR);
  g_type_ensure (NB_TYPE_LESSON_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, NB_RESOURCE ("learn/learn-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, pages);
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, contents);
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, lesson);
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, editor);
  gtk_widget_class_bind_template_child (widget_class, NbLearnView, results);
  gtk_widget_class_install_action (widget_class, "learn.open", "u", open_chapter);
  gtk_widget_class_install_action (widget_class, "learn.turn", "i", turn);
  gtk_widget_class_install_action (widget_class, "learn.new-set", NULL, edit);
  gtk_widget_class_install_action (widget_class, "learn.edit", NULL, edit);
  gtk_widget_class_install_action (widget_class, "learn.edit-copy", NULL, edit);
  gtk_widget_class_install_action (widget_class, "learn.try", NULL, try_draft);
  gtk_widget_class_install_action (widget_class, "learn.results", NULL, show_results);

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
  self->lessons = nb_chapters_load ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
nb_learn_view_new (NbClassroom *classroom, NbWorker *worker, GSettings *settings)
{
  NbLearnView *self = g_object_new (NB_TYPE_LEARN_VIEW, NULL);

  self->classroom = classroom;
  self->worker = worker;
  self->settings = settings;
  nb_results_page_attach (self->results, classroom, worker, settings);
  nb_contents_page_set_classroom (self->contents, classroom);
  nb_lesson_page_attach (self->lesson, classroom, worker);
  nb_signal_listen (classroom, "changed", on_classroom_changed, self);
  return GTK_WIDGET (self);
}
