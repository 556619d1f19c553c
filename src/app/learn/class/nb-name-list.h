#pragma once

#include "session/class/nb-card.h"

#include <adwaita.h>

/* The pupils of a class by name. Namesakes also say when they joined.
 *
 * "selected": another pupil is selected, or none.
 * "chosen": the selected one was activated. */
#define NB_TYPE_NAME_LIST (nb_name_list_get_type ())
G_DECLARE_FINAL_TYPE (NbNameList, nb_name_list, NB, NAME_LIST, AdwBin)

/* Lists those of @cards, which are in order of name, whose names contain @typed. */
void nb_name_list_show (NbNameList *self, const GPtrArray *cards, const char *typed);
void nb_name_list_choose_by_click (NbNameList *self);

/* Of NbCard. */
const GPtrArray *nb_name_list_get_cards (NbNameList *self);

/* Or NULL. */
NbCard *nb_name_list_get_selected (NbNameList *self);
void nb_name_list_unselect (NbNameList *self);
