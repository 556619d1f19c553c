<?xml version="1.0" encoding="UTF-8"?>
<chapter id="misere" version="2" picture="misere N1 + N3 + N5 + N7" theory="yes">
  <title>When the Last Move Loses</title>
  <text>Nim hardly changes. Other games go wild.</text>
  <notes>
    <timing phase="play" minutes="8">Pairs play Nim with the new ending. Ask for a quick guess at how the strategy changes.</timing>
    <timing phase="collect" minutes="8">Three small positions. The last one should surprise.</timing>
    <timing phase="conjecture" minutes="14">Fill in the grid, and lay it beside the one from the first hour.</timing>
    <timing phase="test" minutes="14">Three heaps, and then the class plays Marienbad against the app.</timing>
    <timing phase="explain" minutes="16">Why the winner gets to make the change, and why Kayles has no such luck.</timing>
    <mistake>Pupils swap P and N everywhere.</mistake>
    <mistake>They change their strategy too early, while two large heaps are left.</mistake>
    <mistake>The empty position is marked P. Here it is N.</mistake>
    <ask>Which P-positions of ordinary Nim are still P?</ask>
    <ask>What did Twenty-One have to do with this?</ask>
    <extension>Put a misère game in Explore. The Why page says whether it is tame or wild.</extension>
  </notes>
  <step id="last-match" kind="play" position="misere N1 + N2" plain="yes" phase="play">
    <title>The Last Chip</title>
    <text>This is Nim, but whoever takes the last chip loses. That is called misère play. You start.</text>
    <hint>What would you like to leave at the very end?</hint>
    <reason at="won">Leave one chip. In ordinary Nim you would have left two equal heaps.</reason>
  </step>
  <step id="ones" kind="who-wins" plain="yes" phase="collect">
    <title>Heaps of One</title>
    <question>The last chip loses. Who wins each position?</question>
    <case position="misere N1 + N1"/>
    <case position="misere N1 + N1 + N1"/>
    <case position="misere N2 + N2"/>
    <hint>With heaps of 1 there is no choice at all.</hint>
    <reason at="start">Two heaps of 2 are P here, just as in ordinary Nim. So misère play is not simply the opposite.</reason>
  </step>
  <step id="two-heaps" kind="conjecture" position="misere N0 + N0" grid="misere N5 + N5" search="misere N20 + N20" given="2" own="8" builder="yes" why="yes" phase="conjecture">
    <title>Two Heaps</title>
    <text>The last chip loses. With no chip at all, the next player has won.</text>
    <question>Mark each pair of heaps P or N. Then conjecture a rule.</question>
    <rule claim="lost = (a = b and a > 1 or a + b = 1)">It is P exactly when the heaps are equal and larger than 1, or when just one chip is left.</rule>
    <hint>Compare it with the grid of ordinary Nim. Your rule needs three conditions.</hint>
    <reason>Only the corner of the grid has changed. Copy as usual, until that would leave no heap larger than 1.</reason>
  </step>
  <step id="three" kind="move" phase="test">
    <title>The Moment to Change</title>
    <text>The last chip loses. Find a winning move in each position.</text>
    <case position="misere N2 + N3 + N6"/>
    <case position="misere N1 + N1 + N4"/>
    <hint>Find the move for ordinary Nim. Would it leave a heap larger than 1?</hint>
    <reason at="won">The usual move would leave only heaps of 1. So leave an odd number of them instead.</reason>
  </step>
  <step id="marienbad" kind="who-wins" position="misere N1 + N3 + N5 + N7" phase="test">
    <title>Marienbad</title>
    <question>The last chip loses. Who wins heaps of 1, 3, 5 and 7?</question>
    <hint>Work out the nim-sum.</hint>
    <reason at="why"/>
  </step>
  <step id="switch" kind="open" position="misere N1 + N1 + N5" phase="explain">
    <title>Who Gets to Change?</title>
    <question>Why is it always the winner of ordinary Nim who finds just one heap larger than 1?</question>
    <hint>Can such a position have a nim-sum of 0?</hint>
    <reason position="N1 + N1 + N5" show="groups">The one large heap has a group that no other heap can match, so the nim-sum is not 0.</reason>
    <reason>The winner always hands over 0, and so never hands over such a position. It comes to the winner, who then chooses how many heaps of 1 to leave.</reason>
  </step>
  <step id="wild" kind="who-wins" position="misere O4(0.77)" phase="explain">
    <title>A Wild Game</title>
    <text>In Kayles you knock down one pin, or two neighbours. If the last pin wins, the first player wins every row.</text>
    <question>Now the last pin loses. Who wins a row of 4?</question>
    <hint>Try every first move. There are only four different ones.</hint>
    <reason at="start">This row is ∗1 in normal play, and a misère heap of 1 is P too.</reason>
    <reason position="misere O9(0.77)">But a row of 9 is ∗4, and it is P as well. No Nim heap behaves like that, so nimbers do not settle misère Kayles.</reason>
  </step>
</chapter>
