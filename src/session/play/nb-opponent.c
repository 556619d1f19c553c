#include "session/play/nb-opponent.h"

const char *const nb_opponent_ids[] = { "easy",    "greedy",  "copier", "clever",
                                        "twofold", "perfect", NULL };

static const struct
{
  const char *name, *full_name, *habit;
  NbMetal metal;
  NbColour colour;
  const char *remarks[NB_N_REMARKS];
} characters[] = {
  { N_ ("Nibbles"),
    N_ ("Nibbles the Mouse"),
    N_ ("Makes the smallest move that there is."),
    NB_BRONZE,
    0x9A6FC4,
    { N_ ("I am not very hungry."), N_ ("Just a crumb for me."), N_ ("Little by little!"),
      N_ ("Crumbs add up, you see."), N_ ("Oh! You saw me coming.") } },
  { N_ ("Gobbler"),
    N_ ("Gobbler the Pig"),
    N_ ("Takes all that he can, unless that would lose at once."),
    NB_BRONZE,
    0xD9548A,
    { N_ ("Is all that for me?"), N_ ("More, more, more!"), N_ ("Why take less?"),
      N_ ("Not a scrap left."), N_ ("My eyes were bigger than my brain.") } },
  { N_ ("Echo"),
    N_ ("Echo the Parrot"),
    N_ ("Copies your last move as closely as she can."),
    NB_BRONZE,
    0x26A269,
    { N_ ("After you. After you!"), N_ ("Same again! Same again!"), N_ ("What you do, I do."),
      N_ ("I learnt it all from you."), N_ ("Pretty move. Pretty move.") } },
  { N_ ("Hoot"),
    N_ ("Hoot the Owl"),
    N_ ("Dozes while the game is long, and plays its ending perfectly."),
    NB_SILVER,
    0x986A44,
    { N_ ("Wake me when it is nearly over."), N_ ("Zzz… was that my move?"),
      N_ ("Endings are my speciality."), N_ ("It is the ending that counts."),
      N_ ("You won it while I slept.") } },
  { N_ ("Twofold"),
    N_ ("Twofold the Fox"),
    N_ ("Plays two heaps or parts perfectly, but is lost among three."),
    NB_SILVER,
    0xE66100,
    { N_ ("Two is company."), N_ ("Three is a crowd, I always say."), N_ ("I do like a nice pair."),
      N_ ("As easy as one, two."), N_ ("One, two… what comes next?") } },
  { N_ ("Nimbot"),
    N_ ("Nimbot the Robot"),
    N_ ("Never misses a win. One slip is enough."),
    NB_GOLD,
    0x1B98A6,
    { N_ ("All systems ready."), N_ ("Move computed."), N_ ("I do not guess."),
      N_ ("Result as calculated."), N_ ("No error found. Well played.") } },
};

const char *
nb_opponent_get_name (NbOpponent self)
{
  return _ (characters[self].name);
}

const char *
nb_opponent_get_full_name (NbOpponent self)
{
  return _ (characters[self].full_name);
}

const char *
nb_opponent_describe_habit (NbOpponent self)
{
  return _ (characters[self].habit);
}

const char *
nb_opponent_get_remark (NbOpponent self, NbRemark remark)
{
  return _ (characters[self].remarks[remark]);
}

NbColour
nb_opponent_get_colour (NbOpponent self)
{
  return characters[self].colour;
}

NbMetal
nb_opponent_get_metal (NbOpponent self)
{
  return characters[self].metal;
}
