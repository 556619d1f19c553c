#include "study/patterns/nb-suggestion.h"

#include "core/nb-words.h"
#include "solver/nb-period.h"
#include "solver/nb-side-thread.h"
#include "study/nb-nimber-sequence.h"
#include "study/patterns/nb-guesses.h"

#define PATIENCE (3 * G_TIME_SPAN_SECOND)
#define LEAST_EVIDENCE 3
#define LARGEST_EXCEPTION 3

typedef struct
{
  const NbTemplate *template;
  GArray *samples; /* Of NbSample, in growing squares or cubes. */
  guint n_seen;    /* A pattern is found on this many, and then tested on all. */
  NbSuggestion *suggestion;
} Study;

/* The positions whose largest number is @ring above @first. Returns FALSE if one is unknown. */
static gboolean
add_ring (Study *self, NbValuer *valuer, guint64 first, guint ring)
{
  guint n_letters = self->template->n_letters;

  for (guint z = 0; z <= (n_letters > 2 ? ring : 0); z++)
    for (guint y = 0; y <= (n_letters > 1 ? ring : 0); y++)
      for (guint x = MAX (y, z) == ring ? 0 : ring; x <= ring; x++)
        {
          NbSample sample = { { first + x, first + y, first + z } };
          g_autoptr (NbPosition) position = nb_template_fill (self->template, sample.numbers);
          NbProbe probe = nb_probe_of (position, valuer);

          if (position == NULL)
            continue;
          sample.value = nb_probe_get_value (&probe);
          if (sample.value.outcome == NB_OUTCOME_UNKNOWN)
            return FALSE;
          g_array_append_val (self->samples, sample);
        }
  return TRUE;
}

/* About 10,000 positions, or as many as are solved in a few seconds. */
static gboolean
gather (Study *self, NbValuer *valuer, guint64 first)
{
  static const guint sides[] = { 1, 10000, 100, 22 };
  guint side = sides[self->template->n_letters];
  gint64 deadline = nb_get_working_time () + PATIENCE;

  for (guint ring = 0; ring < side && nb_get_working_time () < deadline
                       && add_ring (self, valuer, first, ring)
                       && nb_effort_continue (valuer->effort, (double) ring / side, NULL);)
    ring++;
  self->n_seen = self->samples->len / 3;
  return !g_cancellable_is_cancelled (valuer->effort->cancellable);
}

static const NbSample *
get_sample (const Study *self, guint index)
{
  return &g_array_index (self->samples, NbSample, index);
}

/* Which of the smallest positions a guess leaves out: none, those with a 0, or those up to a size.
 */
static gboolean
is_left_out (const Study *self, const NbSample *sample, guint leave)
{
  guint64 least = G_MAXUINT64, most = 0;

  for (guint i = 0; i < self->template->n_letters; i++)
    {
      least = MIN (least, sample->numbers[i]);
      most = MAX (most, sample->numbers[i]);
    }
  return leave == 1 ? least == 0 : most < leave;
}

static char *
write_where (const NbTemplate *template, guint leave)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; leave > 0 && i < template->n_letters; i++)
    g_string_append_printf (text, "%s%s > %u", i == 0 ? "" : (leave == 1 ? " and " : " or "),
                            template->letters[i], leave - 1);
  return g_string_free (text, FALSE);
}

/* How many samples it fits, or 0 if one goes against it or too few speak for it. */
static guint
count_fits (const Study *self, const NbCondition *claim, guint leave)
{
  guint count = 0, n_lost = 0;

  for (guint i = 0; i < self->samples->len; i++)
    {
      const NbSample *sample = get_sample (self, i);
      NbRow row = { { .value = sample->value },
                    { sample->numbers[0], sample->numbers[1], sample->numbers[2] } };

      if (i == self->n_seen
          && (count < 2 * LEAST_EVIDENCE
              || (nb_condition_uses (claim, "lost")
                  && MIN (n_lost, count - n_lost) < LEAST_EVIDENCE)))
        return 0;
      if (is_left_out (self, sample, leave))
        continue;
      if (nb_condition_test (claim, &row.probe, NULL) != NB_TRUTH_TRUE)
        return 0;
      count++;
      n_lost += sample->value.outcome == NB_OUTCOME_P;
    }
  return count;
}

/* Of a single letter, from its first position on. NULL if there is a gap. */
static guint32 *
list_values (const Study *self, gboolean as_nimbers)
{
  g_autofree guint32 *values = g_new0 (guint32, self->samples->len + 1);

  for (guint i = 0; i < self->samples->len; i++)
    {
      const NbSample *sample = get_sample (self, i);

      if (self->template->n_letters != 1
          || sample->numbers[0] != get_sample (self, 0)->numbers[0] + i
          || (as_nimbers && sample->value.nimber > G_MAXINT32))
        return NULL;
      values[i] = as_nimbers ? sample->value.nimber : sample->value.outcome == NB_OUTCOME_P;
    }
  return g_steal_pointer (&values);
}

/* Whether the game's theory shows that what has repeated every @length since @start does so for
 * ever. */
static gboolean
proves_period (const Study *self, guint start, guint length)
{
  const NbTemplate *template = self->template;
  const NbTerm *heap = template->sample->terms;
  g_autofree guint32 *nimbers = list_values (self, TRUE);
  NbPeriod period;

  if (nimbers == NULL || length == 0 || !template->is_direct || template->sample->n_terms != 1
      || !(template->axes[0].parameter->uses & NB_PARAMETER_SIZE)
      || get_sample (self, 0)->numbers[0] != 0)
    return FALSE;
  period = nb_period_find (heap->rules, nimbers, self->samples->len);
  /* By Fine and Wilf's theorem, two periods that hold together for this long are one. */
  return period.length > 0
         && MAX (start, period.start) + length + period.length <= self->samples->len;
}

static gboolean
is_nim (const NbTemplate *template)
{
  for (guint i = 0; i < template->sample->n_terms; i++)
    if (!nb_term_is_nim_heap (&template->sample->terms[i]))
      return FALSE;
  return template->is_direct;
}

/* @proof is a sentence, or NULL. */
static gboolean
conclude (Study *self, const char *finding, const char *exceptions, const char *proof, guint count)
{
  g_autofree char *tested =
      g_strdup_printf (NB_NGETTEXT ("It fits the %s position tried; not proved.",
                                    "It fits all %s positions tried; not proved.", count),
                       nb_group_digits (count).text);
  g_autofree char *whole = g_strjoin (" ", finding, exceptions, NULL);

  self->suggestion->is_found = TRUE;
  self->suggestion->is_proved = proof != NULL;
  self->suggestion->text = g_strjoin (" ", whole, proof != NULL ? proof : tested, NULL);
  return TRUE;
}

static const char *
get_period_proof (const Study *self, guint start, guint length)
{
  return proves_period (self, start, length)
             ? _ ("Proved: in this game, nimbers that have repeated for so long repeat for ever.")
             : NULL;
}

static gboolean
accept_guess (Study *self, const NbGuess *guess, guint leave, guint count)
{
  /* Translators: %s is a formula. */
  g_autofree char *where = write_where (self->template, leave),
                  *limit = leave > 0 ? g_strdup_printf (_ ("That holds where %s."), where) : NULL;

  self->suggestion->claim = g_strdup (guess->claim);
  self->suggestion->where = g_steal_pointer (&where);
  self->suggestion->period = guess->period;
  self->suggestion->is_of_nimbers = guess->is_of_nimbers;
  return conclude (self, guess->sentence, limit,
                   guess->is_nim_sum && is_nim (self->template)
                       ? _ ("Proved: this is Bouton’s theorem for Nim.")
                       : get_period_proof (self, leave, guess->period),
                   count);
}

static gboolean
try_guesses (Study *self, const GArray *guesses, gboolean of_nimbers)
{
  g_autoptr (GArray) quantities = nb_template_list_quantities (self->template);

  for (guint i = 0; i < guesses->len; i++)
    {
      const NbGuess *guess = &g_array_index (guesses, NbGuess, i);
      g_autoptr (NbCondition) claim =
          guess->is_of_nimbers == of_nimbers
              ? nb_condition_parse (guess->claim, (NbQuantity *) quantities->data, NULL)
              : NULL;

      for (guint leave = 0; claim != NULL && leave <= LARGEST_EXCEPTION + 1; leave++)
        {
          guint count = count_fits (self, claim, leave);

          if (count > 0)
            return accept_guess (self, guess, leave, count);
        }
    }
  return FALSE;
}

static gboolean
try_progression (Study *self, gboolean of_nimbers)
{
  g_autofree guint32 *values = list_values (self, of_nimbers);
  NbProgression found =
      values != NULL ? nb_progression_find (values, self->n_seen) : (NbProgression){ 0 };
  g_autofree char *finding = NULL;
  g_autofree char *exceptions = NULL;
  guint n_exceptions = 0;

  /* Long stretches without a P-position are common, and may well end. */
  if (found.length == 0 || found.start + 2 * LEAST_EVIDENCE > self->n_seen
      || (!of_nimbers && found.length == 1))
    return FALSE;
  for (guint i = found.start; i + found.length < self->samples->len; i++)
    if (values[i + found.length] != values[i] + found.saltus)
      return FALSE;
  for (guint i = 0; i < found.start; i++)
    {
      guint steps = (found.start - i + found.length - 1) / found.length;

      n_exceptions += values[i] + steps * found.saltus != values[i + steps * found.length];
    }
  finding = nb_progression_describe (found, get_sample (self, 0)->numbers[0], of_nimbers);
  if (n_exceptions > 0)
    exceptions =
        g_strdup_printf (NB_NGETTEXT ("Before that there is %u exception.",
                                      "Before that there are %u exceptions.", n_exceptions),
                         n_exceptions);
  self->suggestion->period = found.length;
  self->suggestion->is_of_nimbers = of_nimbers;
  return conclude (self, finding, exceptions,
                   found.saltus == 0 ? get_period_proof (self, found.start, found.length) : NULL,
                   self->samples->len - found.start);
}

NbSuggestion *
nb_inquiry_suggest (const NbInquiry *inquiry, NbSolver *solver, NbEffort *effort)
{
  g_auto (NbValuer) valuer = { solver, effort, .goes_on = TRUE };
  g_autoptr (NbSuggestion) suggestion = g_new0 (NbSuggestion, 1);
  g_autoptr (GArray) samples = g_array_new (FALSE, FALSE, sizeof (NbSample));
  g_autoptr (GArray) seen = g_array_new (FALSE, FALSE, sizeof (NbSample));
  g_autoptr (GArray) guesses = NULL;
  Study self = { inquiry->template, samples, .suggestion = suggestion };

  if (!gather (&self, &valuer, inquiry->question->first))
    return NULL;
  guesses = nb_template_list_guesses (self.template,
                                      g_array_append_vals (seen, samples->data, self.n_seen));
  if (!try_guesses (&self, guesses, TRUE) && !try_progression (&self, TRUE)
      && !try_guesses (&self, guesses, FALSE) && !try_progression (&self, FALSE))
    suggestion->text = g_strdup_printf (
        NB_NGETTEXT (
            "No short description was found for the %s position tried. There may still be one.",
            "No short description was found for the %s positions tried. There may still be one.",
            samples->len),
        nb_group_digits (samples->len).text);
  return g_steal_pointer (&suggestion);
}

void
nb_suggestion_free (NbSuggestion *self)
{
  g_free (self->text);
  g_free (self->where);
  g_free (self->claim);
  g_free (self);
}
