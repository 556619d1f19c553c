#include "study/patterns/nb-guesses.h"

#include <math.h>

#define LARGEST_MODULUS 60
#define LARGEST_SHARED_MODULUS 10
#define MOST_RESIDUES 8
#define LARGEST_SLOPE 4
#define LARGEST_OFFSET 6
/* The smallest positions are often exceptions. */
#define LEAST_TYPICAL 4

typedef struct
{
  const NbTemplate *template;
  const char *x, *y;
  GArray *guesses;
} List;

static void
clear_guess (gpointer guess)
{
  g_free (((NbGuess *) guess)->claim);
  g_free (((NbGuess *) guess)->sentence);
}

/* These two take over their texts. Without a @sentence, it quotes the formula. */
static NbGuess *
add_nimber (List *self, char *formula, char *sentence)
{
  /* Translators: %s is a formula. */
  NbGuess guess = { g_strconcat ("nimber = ", formula, NULL),
                    sentence != NULL ? sentence
                                     : g_strdup_printf (_ ("The nimber is %s."), formula),
                    TRUE };

  g_free (formula);
  g_array_append_val (self->guesses, guess);
  return &g_array_index (self->guesses, NbGuess, self->guesses->len - 1);
}

static NbGuess *
add_lost (List *self, char *formula, char *sentence)
{
  /* Translators: %s is a formula. */
  NbGuess guess = { g_strdup_printf ("lost = (%s)", formula),
                    sentence != NULL
                        ? sentence
                        : g_strdup_printf (_ ("The P-positions are those where %s."), formula) };

  g_free (formula);
  g_array_append_val (self->guesses, guess);
  return &g_array_index (self->guesses, NbGuess, self->guesses->len - 1);
}

/* Of all the letters, each taken modulo @modulus unless that is 0. */
static char *
write_nim_sum (const NbTemplate *template, guint modulus)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < template->n_letters; i++)
    {
      g_string_append (g_string_append (text, i > 0 ? ", " : ""), template->letters[i]);
      if (modulus > 0)
        g_string_append_printf (text, " mod %u", modulus);
      if (i > 0)
        g_string_append_c (g_string_prepend (text, "xor("), ')');
    }
  return g_string_free (text, FALSE);
}

static char *
write_total (const NbTemplate *template)
{
  return g_strjoin (" + ", template->letters[0], template->letters[1],
                    template->n_letters > 2 ? template->letters[2] : NULL, NULL);
}

static void
list_nimbers (List *self)
{
  gboolean is_row = self->template->n_letters == 1;
  g_autofree char *total = write_total (self->template);

  add_nimber (self, write_nim_sum (self->template, 0),
              is_row ? NULL : g_strdup (_ ("The nimber is the nim-sum of the numbers.")))
      ->is_nim_sum = TRUE;
  if (!is_row)
    add_nimber (self, g_strdup (total), NULL);
  /* Some letters may not matter. */
  for (guint i = 0; !is_row && i < self->template->n_letters; i++)
    {
      add_nimber (self, g_strdup (self->template->letters[i]), NULL);
      for (guint later = i + 1; later < self->template->n_letters; later++)
        add_nimber (self,
                    g_strdup_printf ("xor(%s, %s)", self->template->letters[i],
                                     self->template->letters[later]),
                    NULL);
    }
  for (guint modulus = 2; modulus <= LARGEST_MODULUS; modulus++)
    {
      add_nimber (
          self, write_nim_sum (self->template, modulus),
          g_strdup_printf (
              is_row
                  ? _ ("The nimber is the remainder after dividing by %u.")
                  : _ (
                      "The nimber is the nim-sum of the remainders after dividing each number by %u."),
              modulus))
          ->period = is_row ? modulus : 0;
      if (!is_row)
        add_nimber (self, g_strdup_printf ("(%s) mod %u", total, modulus), NULL);
    }
}

static char *
write_line (const char *left, const char *right, int slope, int offset)
{
  GString *text = g_string_new (left);

  g_string_append (text, " = ");
  if (slope > 1)
    g_string_append_printf (text, "%d", slope);
  g_string_append (text, right);
  if (offset != 0)
    g_string_append_printf (text, " %c %d", offset > 0 ? '+' : '-', ABS (offset));
  return g_string_free (text, FALSE);
}

static void
list_lines (List *self)
{
  for (int slope = 1; slope <= LARGEST_SLOPE; slope++)
    for (int offset = slope > 1 ? -LARGEST_OFFSET : 0; offset <= LARGEST_OFFSET; offset++)
      {
        g_autofree char *line = write_line (self->x, self->y, slope, offset);
        g_autofree char *mirrored = write_line (self->y, self->x, slope, offset);

        add_lost (self, g_strdup (line), NULL);
        add_lost (self, g_strdup (mirrored), NULL);
        add_lost (self, g_strconcat (line, " or ", mirrored, NULL), NULL);
      }
}

/* A ratio r with r² = pr + q. Whole numbers can be compared with it exactly. */
typedef struct
{
  guint p, q;
} Ratio;

/* That @large is less than the ratio times @small, or with "<=" not more. */
static char *
write_below (Ratio ratio, const char *large, const char *relation, const char *small)
{
  g_autofree char *p = ratio.p != 1 ? g_strdup_printf ("%u*", ratio.p) : g_strdup ("");
  g_autofree char *q = ratio.q != 1 ? g_strdup_printf ("%u*", ratio.q) : g_strdup ("");

  return g_strdup_printf ("%s^2 %s %s*(%s%s + %s%s)", large, relation, small, p, large, q, small);
}

static void
list_slopes (List *self, Ratio ratio)
{
  g_autofree char *large = g_strdup_printf ("max(%s,%s)", self->x, self->y);
  g_autofree char *small = g_strdup_printf ("min(%s,%s)", self->x, self->y);
  g_autofree char *next = g_strdup_printf ("(%s+1)", small);
  g_autofree char *gap = g_strdup_printf ("abs(%s-%s)", self->x, self->y);
  g_autofree char *cone = write_below (ratio, large, "<", small);
  g_autofree char *under = write_below (ratio, small, "<=", gap);
  g_autofree char *over = write_below (ratio, next, ">", gap);
  g_autofree char *name =
      g_strdup_printf (ratio.p == 1 && ratio.q == 1 ? _ ("the golden ratio, about %.4g") : "%.4g",
                       (ratio.p + sqrt (ratio.p * ratio.p + 4 * ratio.q)) / 2);

  /* Translators: here and in the next two, %s is a number or "the golden ratio, about 1.618". */
  add_lost (
      self, g_strdup (cone),
      g_strdup_printf (
          _ ("The P-positions are those where the larger number over the smaller is less than %s."),
          name));
  add_lost (
      self, g_strdup_printf ("%s != %s and %s", self->x, self->y, cone),
      g_strdup_printf (
          _ ("The P-positions are those where the numbers differ, and the larger over the smaller is less than %s."),
          name));
  add_lost (
      self, g_strconcat (under, " and ", over, NULL),
      g_strdup_printf (
          _ ("The P-positions lie along two lines. Rounded down, the smaller number is the difference times %s."),
          name));
}

static void
write_residues (GString *text, const NbTemplate *template, guint code, guint modulus)
{
  g_string_append (text, text->len > 0 ? " or " : "");
  for (guint i = 0; i < template->n_letters; i++, code /= modulus)
    {
      g_string_append (text, i > 0 ? " and " : "");
      if (modulus == 2)
        g_string_append_printf (text, "%s(%s)", code % 2 ? "odd" : "even", template->letters[i]);
      else
        g_string_append_printf (text, "%s mod %u = %u", template->letters[i], modulus,
                                code % modulus);
    }
}

/* Those that the P-positions among the samples have, if they are few. */
static void
list_residues (List *self, const GArray *samples, guint modulus)
{
  guint n_letters = self->template->n_letters, n_codes = (guint) pow (modulus, n_letters),
        count = 0;
  g_autofree gboolean *is_seen = g_new0 (gboolean, n_codes);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < samples->len; i++)
    {
      const NbSample *sample = &g_array_index (samples, NbSample, i);
      guint64 code = 0, least = G_MAXUINT64;

      for (guint letter = n_letters; letter-- > 0;)
        {
          code = code * modulus + sample->numbers[letter] % modulus;
          least = MIN (least, sample->numbers[letter]);
        }
      is_seen[code] |= sample->value.outcome == NB_OUTCOME_P && least >= LEAST_TYPICAL;
    }
  for (guint code = 0; code < n_codes; code++)
    if (is_seen[code] && count++ < MOST_RESIDUES)
      write_residues (text, self->template, code, modulus);
  if (count > 0 && count <= MOST_RESIDUES)
    {
      gboolean are_all_odd = modulus == 2 && count == 1 && n_letters > 1 && is_seen[n_codes - 1];

      add_lost (self, g_strdup (text->str),
                are_all_odd ? g_strdup (_ ("The P-positions are those where every number is odd."))
                            : NULL)
          ->period = n_letters == 1 ? modulus : 0;
    }
}

static void
list_outcomes (List *self)
{
  g_autofree char *total = write_total (self->template);
  g_autofree char *nim_sum = write_nim_sum (self->template, 0);

  if (self->template->n_letters == 2)
    list_lines (self);
  else
    add_lost (self, g_strjoin (" = ", self->x, self->y, self->template->letters[2], NULL), NULL);
  add_lost (self, g_strconcat (nim_sum, " = 0", NULL),
            g_strdup (_ ("The P-positions are those whose numbers have a nim-sum of 0.")));
  for (guint modulus = 2; modulus <= LARGEST_SHARED_MODULUS; modulus++)
    for (guint rest = 0; rest < modulus; rest++)
      {
        add_lost (self, g_strdup_printf ("(%s) mod %u = %u", total, modulus, rest), NULL);
        add_lost (self,
                  g_strdup_printf ("abs(%s - %s) mod %u = %u", self->x, self->y, modulus, rest),
                  NULL);
      }
  for (guint i = 0; self->template->n_letters == 2 && i < LARGEST_SLOPE * LARGEST_SLOPE; i++)
    list_slopes (self, (Ratio){ (i / LARGEST_SLOPE + 1) % LARGEST_SLOPE, i % LARGEST_SLOPE + 1 });
}

GArray *
nb_template_list_guesses (const NbTemplate *template, const GArray *samples)
{
  List self = { template, template->letters[0], template->letters[1],
                g_array_new (FALSE, FALSE, sizeof (NbGuess)) };

  g_array_set_clear_func (self.guesses, clear_guess);
  if (!template->sample->misere)
    list_nimbers (&self);
  if (template->n_letters > 1)
    list_outcomes (&self);
  for (guint modulus = 2;
       modulus <= (template->n_letters > 1 ? LARGEST_SHARED_MODULUS : LARGEST_MODULUS); modulus++)
    list_residues (&self, samples, modulus);
  return self.guesses;
}
