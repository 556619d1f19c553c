#pragma once

/* A class that this computer has joined, and the pupil who is signed in to it.
 *
 * "changed": the state, the roster, the plan, the problem, the pupil or their work has changed.
 * "signed-in" (gboolean is_new): a pupil has signed in. A new one has yet to see their code.
 * "refused" (const char *): signing in failed, or the teacher has removed the pupil.
 * "gone": it was left, and all its work has been handed in and cleared. */

#include "session/class/nb-card.h"
#include "session/class/nb-courier.h"
#include "session/class/nb-tie-file.h"

#define NB_TYPE_MEMBERSHIP (nb_membership_get_type ())
G_DECLARE_FINAL_TYPE (NbMembership, nb_membership, NB, MEMBERSHIP, GObject)

/* Takes over @tie. */
NbMembership *nb_membership_new (NbAutosave *autosave, NbTie *tie);

/* One that is not current has nobody signed in, and only hands in what it has. */
void nb_membership_set_current (NbMembership *self, gboolean current);
void nb_membership_leave (NbMembership *self);
gboolean nb_membership_has_left (NbMembership *self);

/* Leaves, and hands in to @folder, where the class has moved. */
void nb_membership_follow (NbMembership *self, const char *folder);

const char *nb_membership_get_folder (NbMembership *self);
NbFolderState nb_membership_get_state (NbMembership *self);

/* NULL while the class has not been set up, or has never been reached. */
const NbCharter *nb_membership_get_charter (NbMembership *self);

/* The name of the class, or else of its folder. */
char *nb_membership_get_name (NbMembership *self);

/* Why work is not being handed in, in whole sentences for the pupil, or NULL. */
char *nb_membership_describe_problem (NbMembership *self);

/* Of NbAssignment. A chapter that has not changed stays the same object. */
const GArray *nb_membership_get_plan (NbMembership *self);

/* Of NbCard, in order of name: those who can sign in. It is whole only while nobody is signed in. A
 * card that has its code needs none to be typed. */
const GPtrArray *nb_membership_get_roster (NbMembership *self);

/* These take a moment, and end in "signed-in" or "refused". With @stays, the pupil is still signed
 * in when the app next starts. */
void nb_membership_enrol (NbMembership *self, const char *name, gboolean stays);
void
nb_membership_sign_in (NbMembership *self, const NbCard *card, const char *code, gboolean stays);
gboolean nb_membership_is_signing_in (NbMembership *self);

/* It also cancels signing in. */
void nb_membership_sign_out (NbMembership *self);

/* These are NULL while nobody is signed in. The record has the name that the teacher sees. */
NbPupil *nb_membership_get_pupil (NbMembership *self);
const char *nb_membership_get_code (NbMembership *self);

/* Call it after changing that record. */
void nb_membership_hand_in (NbMembership *self);
