#pragma once

/* The tabs of Play's home, and their parts. Each brings itself up to date when it is shown. */

#include "app/stage/nb-view.h"
#include "session/nb-workspace.h"
#include "session/play/nb-play.h"
#include "session/play/nb-presets.h"

/* Choosing a stage activates "play.stage" with its index. */
#define NB_TYPE_JOURNEY_PAGE (nb_journey_page_get_type ())
G_DECLARE_FINAL_TYPE (NbJourneyPage, nb_journey_page, NB, JOURNEY_PAGE, AdwBin)

void nb_journey_page_attach (NbJourneyPage *self, NbPlay *play);

/* One stretch of the Journey's path, with a button for each of its stages. */
#define NB_TYPE_LAND (nb_land_get_type ())
G_DECLARE_FINAL_TYPE (NbLand, nb_land, NB, LAND, GtkWidget)

GtkWidget *nb_land_new (guint index);

/* @next may be NULL. */
void nb_land_update (NbLand *self, NbPlay *play, const NbJourneyStage *next);

/* NULL if @stage is in another land. */
GtkWidget *nb_land_find_button (NbLand *self, const NbJourneyStage *stage);

/* The games on offer, and the options that they start with. */
#define NB_TYPE_GALLERY (nb_gallery_get_type ())
G_DECLARE_FINAL_TYPE (NbGallery, nb_gallery, NB, GALLERY, NbView)

void nb_gallery_attach (NbGallery *self, NbWorkspace *workspace, GSettings *settings);

/* Lists them anew, and turns to the one whose interned id is @focused, unless that is NULL. */
void nb_gallery_show (NbGallery *self, const char *focused);

/* The daily puzzle, the endless run and the games' packs. */
#define NB_TYPE_PUZZLES_PAGE (nb_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (NbPuzzlesPage, nb_puzzles_page, NB, PUZZLES_PAGE, AdwBin)

void nb_puzzles_page_attach (NbPuzzlesPage *self, NbPlay *play);

/* A calendar, and the puzzle of the day that is picked in it. */
#define NB_TYPE_DAILY_CARD (nb_daily_card_get_type ())
G_DECLARE_FINAL_TYPE (NbDailyCard, nb_daily_card, NB, DAILY_CARD, AdwBin)

void nb_daily_card_show (NbDailyCard *self, NbPlay *play);

/* All that the person has earned. */
#define NB_TYPE_TROPHIES_PAGE (nb_trophies_page_get_type ())
G_DECLARE_FINAL_TYPE (NbTrophiesPage, nb_trophies_page, NB, TROPHIES_PAGE, AdwBin)

void nb_trophies_page_attach (NbTrophiesPage *self, NbPlay *play);

/* The three medals of a game, which says what they are in its tooltip. */
GtkWidget *nb_medal_row_new (NbPlay *play, NbPreset *preset, int height);
