#include "games/invented/nb-rule-examples.h"

const NbRuleExample nb_rule_examples[] = {
  { "euclid", "Euclid", N_ ("Euclid"),
    N_ ("Take from one heap as many chips as the other has, once or several times over."), "25,7",
    "any (a,b) -> (a-k*b,b) if b > 0" },
  { "empty-and-divide", "Empty and Divide", N_ ("Empty and Divide"),
    N_ ("Throw one heap away, and share the other out between the two places. Neither may stay empty."),
    "6,9", "any (a,b) -> (k,b-k) if k < b" },
  { "moore", "Moore’s Nim", N_ ("Moore’s Nim"),
    N_ ("Take as many chips as you like from one heap, or from two."), "4,8,9,15",
    "any (a) -> (a-k); any (a,b) -> (a-j,b-k)" },
  { "thirty-one",
    "Thirty One",
    N_ ("Thirty-One"),
    N_ ("Play a card from 1 to 6, and take its worth from what is left to go. There are four of each."),
    "31,4,4,4,4,4,4",
    "(t,a,b,c,d,e,f) -> (t-1,a-1,b,c,d,e,f); (t-2,a,b-1,c,d,e,f); (t-3,a,b,c-1,d,e,f); (t-4,a,b,c,d-1,e,f); (t-5,a,b,c,d,e-1,f); (t-6,a,b,c,d,e,f-1)",
    /* Translators: short names of heaps: the points that are left, and the cards of each worth. */
    { N_ ("to go"), N_ ("ones"), N_ ("twos"), N_ ("threes"), N_ ("fours"), N_ ("fives"),
      N_ ("sixes") },
    { N_ ("play a 1"), N_ ("play a 2"), N_ ("play a 3"), N_ ("play a 4"), N_ ("play a 5"),
      N_ ("play a 6") } },
  { 0 },
};

const NbRuleExample *
nb_rule_example_find (const NbRules *rules)
{
  for (const NbRuleExample *example = nb_rule_examples; example->id != NULL; example++)
    if (g_str_equal (example->rule, nb_move_rule_get_text ((const NbMoveRule *) rules)))
      return example;
  return NULL;
}
