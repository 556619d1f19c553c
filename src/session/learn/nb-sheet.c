#include "session/learn/nb-sheet.h"

#include "core/nb-words.h"
#include "draw/nb-position-words.h"
#include "session/learn/nb-goal.h"
#include "session/learn/nb-notes.h"
#include "session/learn/nb-task-kind.h"

#define SECONDS_FOR_MARKS 5

static void
clear_scene (gpointer data)
{
  NbSheetScene *scene = data;

  nb_beat_clear (&scene->beat);
  g_clear_pointer (&scene->analysis, nb_analysis_unref);
}

static void
clear_case (gpointer data)
{
  NbSheetCase *own = data;

  nb_solution_unref (own->solution);
  g_free (own->question);
  g_array_unref (own->key);
}

static void
clear_item (gpointer data)
{
  NbSheetItem *item = data;

  g_free (item->title);
  g_free (item->text);
  g_array_unref (item->cases);
  g_ptr_array_unref (item->notes);
}

static void
add_to_rules (NbSheet *self, const char *line)
{
  if (strstr (self->rules->str, line) == NULL)
    g_string_append (g_string_append_c (self->rules, '\n'), line);
}

static void
add_rules (NbSheet *self, const NbPosition *position)
{
  for (const NbTerm *term = position->terms; term < position->terms + position->n_terms; term++)
    {
      g_autofree char *name = nb_words_for_game (term->rules);
      g_autofree char *rule = nb_words_for_rule (term->rules);
      g_autofree char *line = g_strdup_printf (C_ ("value", "%s: %s"), name, rule);

      add_to_rules (self, line);
    }
}

/* Only marks need the solver. */
static NbAnalysis *
analyse (const NbInquiry *inquiry, const NbBeat *beat)
{
  g_autoptr (NbPosition) picture = nb_beat_get_picture (beat);

  return beat->reveal != NB_REVEAL_NOTHING ? nb_inquiry_analyse (inquiry, picture)
                                           : nb_analysis_new (picture);
}

/* Whether the table would look other than in @before, which is the last scene with a picture. */
static gboolean
needs_picture (const NbBeat *beat, const NbBeat *before)
{
  if (beat->sentence != NULL)
    return beat->sentence != before->sentence
           && (beat->sentence->cues->len > 0 || beat->sentence->line.stops != NULL);
  return before->sentence != NULL || !nb_position_equal (beat->position, before->position)
         || beat->reveal != before->reveal
         || (beat->shown != before->shown && beat->shown != NB_MOVE_HIDDEN);
}

static char *
list_wins (const NbAnalysis *analysis)
{
  g_autofree char *wins = nb_words_for_moves (analysis->position, analysis->wins);
  g_autofree char *all =
      g_strdup_printf (analysis->may_lack_wins ? _ ("Some of the winning moves: %s")
                                               : _ ("All the winning moves: %s"),
                       wins);

  return g_markup_escape_text (all, -1);
}

/* The answer comes with its position and its move, or with what is to be built. */
static NbSheetScene
make_answer (const NbInquiry *inquiry, const NbSolution *solution, NbMove win)
{
  const NbTaskKind *kind = nb_task_kind_of (inquiry->exercise);
  gboolean has_move = solution->moves != NULL || kind == &nb_kind_who_wins || kind == &nb_kind_play;
  NbSheetScene scene = {
    { *solution->answer != '\0' ? g_markup_escape_text (solution->answer, -1) : NULL,
      nb_position_ref (solution->example != NULL ? solution->example
                                                 : solution->analysis->position),
      win, has_move && win.term != NB_ALL_TERMS ? NB_MOVE_LIT : NB_MOVE_HIDDEN,
      nb_element_get_reveal (inquiry->exercise.data) }
  };

  if (kind == &nb_kind_all_wins)
    {
      scene.beat.shown = NB_MOVE_HIDDEN;
      scene.beat.reveal |= NB_REVEAL_WINS;
    }
  if (solution->grid == NULL && solution->graph == NULL && !kind->is_unmarked)
    scene.analysis = analyse (inquiry, &scene.beat);
  return scene;
}

static void
write_key (const NbInquiry *inquiry, const guint *dials, gboolean is_last, NbSheetCase *own)
{
  const NbSolution *solution = own->solution;
  NbPosition *start = solution->analysis->position;
  g_autoptr (GArray) beats = nb_beats_list (inquiry->exercise, solution, dials, is_last);
  NbSheetScene answer = make_answer (inquiry, solution, nb_solution_get_move (solution));
  NbBeat drawn = answer.beat;

  g_array_append_val (own->key, answer);
  for (guint i = 0; i < beats->len; i++)
    {
      const NbBeat *beat = &g_array_index (beats, NbBeat, i);
      NbSheetScene scene = { 0 };

      if (beat->source == NULL && beat->sentence == NULL)
        continue;
      nb_beats_look (beats, i, start, &scene.beat);
      if (needs_picture (&scene.beat, &drawn)
          || (answer.analysis == NULL && own->key->len == 1 && beat->position != NULL))
        {
          scene.analysis = analyse (inquiry, &scene.beat);
          drawn = scene.beat;
        }
      /* The step may be gone before the sheet is. */
      scene.beat.source = NULL;
      g_array_append_val (own->key, scene);
    }
  if (nb_task_kind_of (inquiry->exercise) == &nb_kind_who_wins && solution->analysis->wins->len > 1)
    g_array_append_vals (own->key, &(NbSheetScene){ { list_wins (solution->analysis) } }, 1);
}

/* "Nim", or "Heap A: Nim · Row B: Jim". */
static char *
name_games (const NbPosition *position)
{
  g_auto (GStrv) names = g_new0 (char *, position->n_terms + 1);

  if (position->n_terms == 1)
    return nb_words_for_game (position->terms[0].rules);
  for (guint i = 0; i < position->n_terms; i++)
    {
      g_autofree char *term = nb_words_for_term (position, i);
      g_autofree char *game = nb_words_for_game (position->terms[i].rules);

      names[i] = g_strdup_printf (C_ ("value", "%s: %s"), term, game);
    }
  return g_strjoinv (" · ", names);
}

/* A grid or a graph has no caption, so its game would be left to guess. NULL if nothing needs
 * saying, as where a lesson's own words say it. */
static char *
name_game_of_figure (NbExercise exercise, const NbSolution *solution)
{
  const NbPosition *position = solution->analysis->position;
  g_autofree char *games = NULL;

  if (solution->grid == NULL && solution->graph == NULL)
    return NULL;
  games = name_games (position);
  if (position->misere)
    return g_markup_printf_escaped ("%s · <b>%s</b>", games, nb_words_for_goal (position));
  return position->n_terms == 1 || exercise.chapter->is_own ? g_markup_escape_text (games, -1)
                                                            : NULL;
}

static void
add_case (NbSheet *self, NbSheetItem *item, NbInquiry inquiry, guint index)
{
  NbExercise exercise = inquiry.exercise;
  const NbElement *question = nb_exercise_find_question (exercise, index);
  g_autoptr (NbPosition) position = NULL;
  NbSheetCase own = { .key = g_array_new (FALSE, FALSE, sizeof (NbSheetScene)) };
  guint dials[NB_N_DIALS];

  nb_exercise_get_dials (exercise, dials);
  position = nb_exercise_get_position (exercise, index, dials);
  if (!item->is_bare || nb_element_find (exercise.data, "reason") != NULL)
    add_rules (self, position);
  item->is_sketched = nb_task_kind_of (exercise) == &nb_kind_build
                      && nb_goal_is_about_length (exercise.data, position);
  /* Without a key or marks, asking who wins needs no solving. */
  own.solution = self->style.has_key || item->reveal != NB_REVEAL_NOTHING
                         || nb_task_kind_of (exercise) != &nb_kind_who_wins
                     ? nb_solution_find (inquiry.solver, exercise, position, inquiry.effort)
                     : nb_solution_new_blank (position);
  if (question != nb_exercise_find_question (exercise, NB_NO_CASE) && exercise.chapter->is_own)
    own.question = nb_element_to_markup (question);
  else
    own.question = name_game_of_figure (exercise, own.solution);
  g_array_set_clear_func (own.key, clear_scene);
  inquiry.deadline = nb_judge_get_deadline (SECONDS_FOR_MARKS);
  if (self->style.has_key)
    write_key (&inquiry, dials, index + 1 == nb_exercise_count_cases (exercise), &own);
  g_array_append_val (item->cases, own);
}

static void
append_line (GString *text, const char *before, const NbElement *words)
{
  g_autofree char *markup = nb_element_to_markup (words);

  if (markup != NULL)
    g_string_append_printf (text, "%s%s%s", text->len > 0 ? "\n" : "", before, markup);
}

static char *
write_question (NbExercise exercise)
{
  GString *text = g_string_new (NULL);
  const NbElement *rule;

  append_line (text, "", nb_exercise_find_paper (exercise));
  if (text->len == 0)
    {
      const NbElement *words[] = { nb_element_find (exercise.data, "text"),
                                   nb_exercise_find_question (exercise, NB_NO_CASE) };
      /* On a slide the question is the headline. */
      guint first = nb_task_kind_of (exercise) == &nb_kind_slide;

      append_line (text, "", words[first]);
      append_line (text, "", words[1 - first]);
    }
  for (guint i = 0; !nb_exercise_has (exercise, "builder")
                    && (rule = nb_element_find_nth (exercise.data, "rule", i)) != NULL;
       i++)
    append_line (text, "□ ", rule);
  return g_string_free (text, FALSE);
}

static char *
write_title (NbExercise exercise)
{
  g_autofree char *title = nb_exercise_get_title (exercise);

  return g_strjoin (" · ", title,
                    nb_exercise_has (exercise, "older") ? _ ("For older students") : NULL, NULL);
}

static const char *
get_request (NbExercise exercise)
{
  if (nb_task_kind_of (exercise) == &nb_kind_open)
    return _ ("Your answer");
  if (nb_exercise_has (exercise, "builder"))
    return nb_exercise_has (exercise, "why") ? _ ("Your rule, and why it holds") : _ ("Your rule");
  return nb_exercise_has (exercise, "why") ? _ ("Why?") : NULL;
}

static void
list_notes (const NbChapter *chapter, GPtrArray *notes)
{
  for (const NbNamed *topic = nb_note_topics; topic->id != NULL; topic++)
    {
      g_auto (GStrv) lines = nb_chapter_list_notes (chapter, topic->id);

      if (*lines == NULL)
        continue;
      g_ptr_array_add (notes, g_strdup_printf (C_ ("value", "%s: %s"),
                                               nb_chapter_get_title (chapter), _ (topic->label)));
      g_ptr_array_add (notes, g_strjoinv ("\n", lines));
    }
}

/* Every phase after the collecting builds on what pupils were to find. */
static gboolean
builds_on (NbExercise exercise, NbExercise before)
{
  const char *phase = nb_element_get (exercise.data, "phase");
  const char *earlier = nb_element_get (before.data, "phase");

  return phase != NULL && earlier != NULL && !g_str_equal (phase, earlier)
         && !g_str_equal (earlier, "play");
}

static void
add_exercise (NbSheet *self, NbInquiry inquiry, gboolean starts_chapter, gboolean starts_page)
{
  NbExercise exercise = inquiry.exercise;
  const NbTaskKind *kind = nb_task_kind_of (exercise);
  NbSheetItem item = { write_title (exercise),
                       write_question (exercise),
                       g_array_new (FALSE, FALSE, sizeof (NbSheetCase)),
                       nb_element_get_reveal (exercise.data),
                       nb_element_get_number (exercise.data, "given", 0),
                       get_request (exercise),
                       .is_bare = nb_exercise_is_bare (exercise),
                       .has_answer = !kind->is_unmarked,
                       .plots_costs = kind == &nb_kind_costs,
                       .starts_page = starts_page,
                       .notes = g_ptr_array_new_with_free_func (g_free) };

  g_array_set_clear_func (item.cases, clear_case);
  for (guint i = 0; i < nb_exercise_count_cases (exercise); i++)
    add_case (self, &item, inquiry, i);
  if (exercise.chapter->is_own && (kind == &nb_kind_nimber || kind == &nb_kind_label))
    add_to_rules (
        self,
        _ ("The nimber of a position is the least of 0, 1, 2… that is not the nimber of a position one move away."));
  if (starts_chapter && self->style.has_notes)
    list_notes (exercise.chapter, item.notes);
  g_array_append_val (self->items, item);
}

static void
clear_exercise (gpointer exercise)
{
  nb_chapter_unref (((NbExercise *) exercise)->chapter);
}

GArray *
nb_sheet_list_exercises (NbChapter *set)
{
  g_autoptr (GPtrArray) lessons = nb_chapters_load ();
  GArray *exercises = g_array_new (FALSE, FALSE, sizeof (NbExercise));

  g_array_set_clear_func (exercises, clear_exercise);
  for (guint i = 0; i < (set != NULL ? 1 : lessons->len); i++)
    {
      NbChapter *chapter = set != NULL ? set : lessons->pdata[i];

      for (guint step = 0; step < nb_chapter_get_length (chapter); step++)
        {
          NbExercise exercise = nb_chapter_get_exercise (chapter, step);

          if (set != NULL || nb_exercise_has (exercise, "challenge"))
            {
              nb_chapter_ref (chapter);
              g_array_append_val (exercises, exercise);
            }
        }
    }
  return exercises;
}

NbSheet *
nb_sheet_new (NbSolver *solver, const GArray *exercises, NbSheetStyle style, NbEffort *effort)
{
  NbSheet *self = g_atomic_rc_box_new0 (NbSheet);
  const NbChapter *first = g_array_index (exercises, NbExercise, 0).chapter;
  gboolean has_one_chapter =
      first == g_array_index (exercises, NbExercise, exercises->len - 1).chapter;

  *self = (NbSheet){
    g_strdup (has_one_chapter ? nb_chapter_get_title (first) : _ ("Nim and Jim: The Challenges")),
    g_string_new (
        _ ("Two players take turns. Unless it says otherwise, whoever cannot move loses.")),
    g_array_new (FALSE, FALSE, sizeof (NbSheetItem)), style
  };
  g_array_set_clear_func (self->items, clear_item);
  for (guint i = 0;
       i < exercises->len && nb_effort_continue (effort, (double) i / exercises->len, NULL); i++)
    {
      const NbExercise *exercise = &g_array_index (exercises, NbExercise, i);

      add_exercise (self, (NbInquiry){ solver, effort, .exercise = *exercise },
                    i == 0 || exercise[-1].chapter != exercise->chapter,
                    i > 0 && has_one_chapter && builds_on (*exercise, exercise[-1]));
    }
  return self;
}

NbSheet *
nb_sheet_ref (NbSheet *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  NbSheet *self = data;

  g_free (self->title);
  g_string_free (self->rules, TRUE);
  g_array_unref (self->items);
}

void
nb_sheet_unref (NbSheet *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
nb_sheet_has_unsolved (const NbSheet *self)
{
  for (guint i = 0; self->style.has_key && i < self->items->len; i++)
    {
      const NbSheetItem *item = &g_array_index (self->items, NbSheetItem, i);

      if (item->has_answer
          && nb_sheet_item_get_case (item, 0)->solution->analysis->outcome == NB_OUTCOME_UNKNOWN)
        return TRUE;
    }
  return FALSE;
}
