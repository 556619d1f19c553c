#include "app/learn/thinking/nb-thinking-widgets.h"

#include "app/widgets/nb-picture.h"
#include "paint/figures/nb-answer-picture.h"

#define RADIUS 10

static void
draw_answer (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer answer)
{
  NbTheme theme = nb_widget_get_theme (GTK_WIDGET (area));
  NbRect bounds = { 0, 0, width, height };

  nb_path_rounded (cr, bounds, RADIUS);
  nb_fill (cr, theme.palette->table);
  nb_answer_paint (answer, cr, &theme, nb_rect_grow (bounds, -MIN (width, height) / 20.0));
}

void
nb_drawing_area_show_answer (GtkDrawingArea *area, NbAnswer *answer)
{
  gtk_drawing_area_set_draw_func (area, draw_answer, nb_answer_ref (answer),
                                  (GDestroyNotify) nb_answer_unref);
}

const char *
nb_grade_describe (NbGrade grade)
{
  static const char *const words[NB_N_GRADES] = { N_ ("✗ Wrong"), N_ ("✓ Right"), N_ ("Unfinished"),
                                                  N_ ("In Their Own Words") };

  return _ (words[grade]);
}

const char *
nb_grade_get_css_class (NbGrade grade)
{
  static const char *const classes[NB_N_GRADES] = { "error", "success", "warning", "accent" };

  return classes[grade];
}

char *
nb_exercise_get_prompt (NbExercise exercise)
{
  const NbElement *question = nb_exercise_find_question (exercise, NB_NO_CASE);

  return nb_element_to_markup (question != NULL ? question
                                                : nb_element_find (exercise.data, "text"));
}

char *
nb_answer_group_count_pupils (const NbAnswerGroup *group)
{
  return g_strdup_printf (NB_NGETTEXT ("%u pupil", "%u pupils", group->names->len),
                          group->names->len);
}
