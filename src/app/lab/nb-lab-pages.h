#pragma once

#include <gtk/gtk.h>

#include "solver/nb-worker.h"
#include "theory/nb-claims.h"

#define NB_TYPE_DYCK_PAGE (nb_dyck_page_get_type ())
G_DECLARE_FINAL_TYPE (NbDyckPage, nb_dyck_page, NB, DYCK_PAGE, GtkBox)
void nb_dyck_page_set_worker (NbDyckPage *self, NbWorker *worker);

#define NB_TYPE_ISOMORPHISM_PAGE (nb_isomorphism_page_get_type ())
G_DECLARE_FINAL_TYPE (NbIsomorphismPage, nb_isomorphism_page, NB, ISOMORPHISM_PAGE, GtkBox)

#define NB_TYPE_CENSUS_PAGE (nb_census_page_get_type ())
G_DECLARE_FINAL_TYPE (NbCensusPage, nb_census_page, NB, CENSUS_PAGE, GtkBox)

#define NB_TYPE_CONJECTURES_PAGE (nb_conjectures_page_get_type ())
G_DECLARE_FINAL_TYPE (NbConjecturesPage, nb_conjectures_page, NB, CONJECTURES_PAGE, GtkBox)

/* One claim, with a size to check it to. */
#define NB_TYPE_CLAIM_CARD (nb_claim_card_get_type ())
G_DECLARE_FINAL_TYPE (NbClaimCard, nb_claim_card, NB, CLAIM_CARD, GtkBox)

GtkWidget *nb_claim_card_new (const NbClaim *claim);

#define NB_TYPE_SEQUENCES_PAGE (nb_sequences_page_get_type ())
G_DECLARE_FINAL_TYPE (NbSequencesPage, nb_sequences_page, NB, SEQUENCES_PAGE, GtkBox)
