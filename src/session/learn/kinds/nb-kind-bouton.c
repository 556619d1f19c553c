/* "bouton": one "part" of Bouton's proof, on Nim heaps. The nim-sum is s before a move and t after
 * it, and the move takes a heap from x to y. */

#include "core/nb-words.h"
#include "games/nb-notation.h"
#include "session/learn/nb-task-private.h"

#define MOST_HEAPS 3
#define LARGEST_HEAP 127

static const char *const part_names[] = { "sum", "identity", "zero", "choice", NULL };

typedef enum
{
  SUM,
  IDENTITY,
  ZERO,
  CHOICE
} Part;
/* Of the part "choice". */
typedef struct
{
  enum
  {
    ASKING_COLUMN,
    ASKING_HEAP,
    ASKING_SIZE
  } question;
  guint chosen_heap;
} Progress;

static Progress *
get_progress (NbTask *task)
{
  return task->progress;
}

static Part
get_part (NbExercise exercise)
{
  Part part = SUM;

  while (!g_str_equal (part_names[part], nb_element_get (exercise.data, "part")))
    part++;
  return part;
}

static int
highest_bit (guint64 number)
{
  return number != 0 ? (int) g_bit_storage (number) - 1 : -1;
}

static guint64
highest_place (guint64 number)
{
  return (guint64) 1 << (g_bit_storage (number) - 1);
}

/* Whoever types the total's binary digits in place of its value is told what is left to do. */
static gboolean
check_binary (NbTask *task, guint64 number, guint64 wanted)
{
  guint64 digits = 0;

  for (int bit = highest_bit (wanted); bit >= 0; bit--)
    digits = 10 * digits + (wanted >> bit & 1);
  if (number == wanted || number != digits)
    return nb_task_check_number (task, number, wanted);
  nb_task_say (task, NB_TONE_PLAIN,
               _ ("Those are the right digits. Now add up the numbers above the 1s."));
  return FALSE;
}

static void
solve (const NbInquiry *inquiry, NbSolution *solution)
{
  guint64 sum = solution->number = solution->analysis->nimber;
  NbMove win = sum != 0 ? nb_analysis_get_win (solution->analysis, 0) : (NbMove){ 0 };

  solution->answer =
      get_part (inquiry->exercise) == CHOICE && sum != 0
          ? g_strdup_printf (_ ("The highest odd column is the %" PRIu64
                                "s. Heap %c has a 1 there, and goes to %" PRIu64 "."),
                             highest_place (sum), 'A' + win.term,
                             nb_analysis_get_option_nimber (solution->analysis, win))
          : g_strdup_printf (_ ("The nim-sum of these heaps is %" PRIu64 "."), sum);
}

static void
add_row (NbTask *task, const char *name, guint64 value, gboolean marked, gboolean hidden)
{
  NbBinaryRow *row = &task->state.exhibit.table.rows[task->state.exhibit.table.n_rows++];
  *row = (NbBinaryRow){ "", value, marked, hidden };

  g_strlcpy (row->name, name, sizeof row->name);
}

static void
tabulate_heaps (NbTask *task, int bit, gboolean hidden)
{
  const NbPosition *heaps = task->state.solution->analysis->position;

  task->state.exhibit.table = (NbBinaryTable){ .marked_bit = bit };
  for (guint term = 0; term < heaps->n_terms; term++)
    {
      g_autofree char *name = nb_words_for_term (heaps, term);

      add_row (task, name, task->state.solution->analysis->terms[term].nimber,
               bit >= 0 && (task->state.solution->analysis->terms[term].nimber >> bit & 1), FALSE);
    }
  add_row (task, _ ("Nim-sum"), task->state.solution->number, FALSE, hidden);
}

static guint64
get_x (NbTask *task, guint term)
{
  return task->state.solution->analysis->terms[term].nimber;
}

static guint64
tabulate_move (NbTask *task, int bit, gboolean hidden)
{
  NbMove move = task->state.line->current->move;
  guint64 y = nb_analysis_get_option_nimber (task->state.solution->analysis, move);
  guint64 t = task->state.solution->number ^ get_x (task, move.term) ^ y;

  task->state.exhibit.table = (NbBinaryTable){ .marked_bit = bit };
  add_row (task, _ ("Nim-sum before"), task->state.solution->number, FALSE, FALSE);
  add_row (task, _ ("Heap before"), get_x (task, move.term), TRUE, FALSE);
  add_row (task, _ ("Heap after"), y, TRUE, FALSE);
  add_row (task, _ ("Nim-sum after"), t, FALSE, hidden);
  return t;
}

static void
tabulate_choice (NbTask *task, gboolean hidden)
{
  guint64 sum = task->state.solution->number;

  task->state.exhibit.table = (NbBinaryTable){ .marked_bit = highest_bit (sum) };
  add_row (task, _ ("Heap before"), get_x (task, get_progress (task)->chosen_heap), TRUE, FALSE);
  add_row (task, _ ("Nim-sum"), sum, FALSE, FALSE);
  add_row (task, _ ("Heap after"), get_x (task, get_progress (task)->chosen_heap) ^ sum, FALSE,
           hidden);
}

static NbMove
find_move_to (NbTask *task, guint term, guint64 y)
{
  NbMove move = { 0 };

  nb_position_find_move_to_nimber (task->state.solution->analysis->position, term, y, &move);
  return move;
}

static void
begin (NbTask *task)
{
  Part part = get_part (task->state.exercise);
  gboolean is_zero = task->state.solution->number == 0;

  task->state.exhibit.kind = NB_EXHIBIT_TABLE;
  tabulate_heaps (task, -1, part == SUM);
  if ((part == CHOICE && is_zero)
      || (part != SUM && !nb_position_can_move (nb_task_get_position (task))))
    {
      nb_task_ask (task, NB_MODE_WATCH, _ ("Change the heaps"));
      nb_task_say (task, NB_TONE_PLAIN, _ ("This step needs a nim-sum that is not 0."));
    }
  else if (part == IDENTITY || part == ZERO)
    nb_task_ask (task, NB_MODE_PLAY, _ ("Make any move"));
  else
    {
      nb_task_ask (task, NB_MODE_WATCH,
                   part == SUM ? _ ("What is the nim-sum?")
                               : _ ("Which is the highest odd column?"));
      nb_task_want_number (task, part == SUM ? NB_NUMBER_NIM_SUM : NB_NUMBER_COLUMN);
    }
}

static void
on_moved (NbTask *task)
{
  gboolean asks_column = get_part (task->state.exercise) == ZERO;

  tabulate_move (task, -1, !asks_column);
  nb_task_ask (task, NB_MODE_WATCH,
               asks_column ? _ ("Where do the two heaps differ?") : _ ("What is the nim-sum now?"));
  nb_task_want_number (task, asks_column ? NB_NUMBER_COLUMN : NB_NUMBER_NIM_SUM_AFTER);
}

static void
check_differing_column (NbTask *task, guint64 place)
{
  guint64 t = tabulate_move (task, -1, FALSE);
  gboolean differs = (place & (place - 1)) == 0 && (t & place) != 0;

  if (!nb_task_check_number (task, place, differs ? place : place + 1))
    return;
  tabulate_move (task, highest_bit (place), FALSE);
  nb_task_pass (task);
}

static void
ask_for_heap (NbTask *task)
{
  static const char *const labels[] = { N_ ("Heap A"), N_ ("Heap B"), N_ ("Heap C") };
  int bit = highest_bit (task->state.solution->number);

  get_progress (task)->question = ASKING_HEAP;
  tabulate_heaps (task, bit, FALSE);
  nb_task_ask (task, NB_MODE_WATCH, _ ("Which heap has a 1 there?"));

  for (guint term = 0; term < MIN (nb_task_get_position (task)->n_terms, G_N_ELEMENTS (labels));
       term++)
    nb_task_offer (task, NB_OFFER_OWN + term, _ (labels[term]));
}

static void
on_choice (NbTask *task, guint id)
{
  guint term = id - NB_OFFER_OWN;
  gboolean right = get_x (task, term) >> highest_bit (task->state.solution->number) & 1;
  g_autofree char *index = g_strdup_printf ("%u", term);

  nb_task_note_line (task, (NbTry){ .kind = NB_TRY_HEAP, .is_wrong = !right, .answer = index });
  if (!right)
    {
      nb_task_say (task, NB_TONE_WRONG,
                   _ ("That heap has a 0 in the marked column, so it would have to grow."));
      return;
    }
  get_progress (task)->question = ASKING_SIZE;
  get_progress (task)->chosen_heap = term;

  tabulate_choice (task, TRUE);
  nb_task_say (
      task, NB_TONE_RIGHT,
      _ ("Right. Now go through the odd columns. If that heap has a group of that size, take it away. If not, put one in."));
  nb_task_ask (task, NB_MODE_WATCH, _ ("How many chips are left in it?"));
  nb_task_want_number (task, NB_NUMBER_HEAP_AFTER);
}

static void
play_choice (NbTask *task)
{
  tabulate_choice (task, FALSE);

  nb_move_tree_play (
      task->state.line,
      find_move_to (task, get_progress (task)->chosen_heap,
                    get_x (task, get_progress (task)->chosen_heap) ^ task->state.solution->number),
      NULL);
  nb_live_analysis_set_position (task->live, nb_task_get_position (task));
  nb_task_pass (task);
}

static void
on_number (NbTask *task, guint64 number)
{
  Part part = get_part (task->state.exercise);
  guint64 sum = task->state.solution->number;

  if (part == ZERO)
    check_differing_column (task, number);
  else if (part == SUM && check_binary (task, number, sum))
    {
      tabulate_heaps (task, -1, FALSE);
      nb_task_pass (task);
    }

  else if (part == IDENTITY && check_binary (task, number, tabulate_move (task, -1, TRUE)))
    {
      tabulate_move (task, -1, FALSE);
      nb_task_pass (task);
    }
  else if (part == CHOICE && get_progress (task)->question == ASKING_SIZE
           && check_binary (task, number, get_x (task, get_progress (task)->chosen_heap) ^ sum))
    play_choice (task);
  else if (part == CHOICE && get_progress (task)->question == ASKING_COLUMN
           && nb_task_check_number (task, number, highest_place (sum)))
    ask_for_heap (task);
}

static void
show_answer (NbTask *task)
{
  task->state.exhibit.table.rows[task->state.exhibit.table.n_rows - 1].hidden = FALSE;
}

static gboolean
accepts (const NbElement *step, const NbPosition *position, GError **error)
{
  const char *part = nb_element_get (step, "part");
  gboolean fits = !position->misere && position->n_terms <= MOST_HEAPS;

  if (part == NULL || !g_strv_contains (part_names, part))
    return nb_fail (error, NB_ERROR_DAMAGED, _ ("Its “part” is missing or unknown."));
  for (guint i = 0; fits && i < position->n_terms; i++)
    fits = position->terms[i].rules == nb_term_from_string ("N0").rules
           && nb_term_get_size (&position->terms[i]) <= LARGEST_HEAP;
  return fits
         || nb_fail (
             error, NB_ERROR_DAMAGED,
             _ ("Its position must be 1 to 3 Nim heaps of up to 127 chips, in normal play."));
}

const NbTaskKind nb_kind_bouton = { "bouton",
                                    solve,
                                    begin,
                                    .on_moved = on_moved,
                                    .on_choice = on_choice,
                                    .on_number = on_number,
                                    .show_answer = show_answer,
                                    .accepts = accepts,
                                    .progress_size = sizeof (Progress) };
