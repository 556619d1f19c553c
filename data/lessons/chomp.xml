<?xml version="1.0" encoding="UTF-8"?>
<chapter id="chomp" version="2" picture="Chomp(5,5,3)" theory="yes">
  <title>Chomp and Strategy Stealing</title>
  <text>Prove who wins a bar of chocolate, without knowing how.</text>
  <notes>
    <timing phase="play" minutes="10">Pairs play on squared paper, and shade each bite. A real bar helps.</timing>
    <timing phase="collect" minutes="8">Collect small P-positions on the shared list. Look for the equal arms.</timing>
    <timing phase="conjecture" minutes="12">Two rows. Ask for the rule in words before anyone builds it.</timing>
    <timing phase="test" minutes="10">Win a long bar and a square one. Then ask for a rule for 3 by 4, which nobody will have.</timing>
    <timing phase="explain" minutes="20">Answer the nibble, steal the answer, and let pupils retell the argument to each other.</timing>
    <mistake>A bite is taken to be one square, or one row.</mistake>
    <mistake>Pupils hear the proof as “the nibble wins”. It says that the nibble wins or else its reply does.</mistake>
    <mistake>They use stealing on a bar that is not full.</mistake>
    <ask>Where does the argument use that every bite takes the top right square?</ask>
    <ask>Why does it not work for Nim?</ask>
    <extension>Play with the divisors of 72: name one, and all its multiples go. Whoever must name 1 loses. Which bar of chocolate is that?</extension>
  </notes>
  <step id="first-bite" kind="play" position="Chomp(3,3)" plain="yes" phase="play">
    <title>The Poisoned Square</title>
    <text>A bite takes a square with all that are above it and to its right. Whoever is left with the poison loses. You start.</text>
    <hint>Begin with the smallest bite.</hint>
    <reason at="won">After this nibble, your opponent has no good bite left.</reason>
  </step>
  <step id="small-bars" kind="who-wins" plain="yes" phase="collect">
    <title>Small Pieces</title>
    <question>Who wins each piece?</question>
    <case position="Chomp(2,1)"/>
    <case position="Chomp(4,1)"/>
    <case position="Chomp(3,1,1)"/>
    <hint>Two arms that meet at the poison are like two heaps.</hint>
    <reason at="start">With equal arms, the second player copies.</reason>
  </step>
  <step id="two-rows" kind="conjecture" position="Chomp(6)" grid="Chomp(6,6)" search="Chomp(25,25)" own="5" builder="yes" why="yes" phase="conjecture">
    <title>Two Rows</title>
    <text>The bottom row has 6 squares, and each cell says how many the top row has. Your rule is tested on wider bars too.</text>
    <question>Mark each piece P or N. Then conjecture a rule for two rows.</question>
    <paper>The bottom row has 6 squares, and each cell says how many the top row has. Mark each piece P or N. Then conjecture a rule for two rows of any length.</paper>
    <rule claim="lost = (size(1) = a + 1)">It is P exactly when the bottom row is 1 longer than the top row.</rule>
    <hint>Rows of 2 and 1 are P, and so are rows of 3 and 2.</hint>
    <reason position="Chomp(6,5)">Here the bottom row is 1 longer.</reason>
    <reason position="Chomp(6,2)" played="yes">Any bite spoils that.</reason>
    <reason position="Chomp(3,2)" played="yes">And one bite always brings it back.</reason>
  </step>
  <step id="long" kind="play" position="Chomp(8,8)" phase="test">
    <title>A Long Bar</title>
    <text>Use your rule to win this bar. You start.</text>
    <reason at="why"/>
  </step>
  <step id="square" kind="move" position="Chomp(5x5)" phase="test">
    <title>A Square Bar</title>
    <text>Find the winning bite.</text>
    <hint>Which piece did you win by copying?</hint>
    <reason at="won">One bite leaves two equal arms. That wins every square bar.</reason>
  </step>
  <step id="more-games/nibble" kind="move" position="Chomp(4,4,3)" phase="explain">
    <title>Answer the Nibble</title>
    <text>Your opponent has nibbled one corner of a full bar. Find a winning reply.</text>
    <hint>Leave the bottom row whole, and bite into both rows above it.</hint>
    <reason at="won">Remember this shape. It is a P-position.</reason>
  </step>
  <step id="more-games/steal" kind="move" position="Chomp(4,4,4)" why="yes" phase="explain">
    <title>Steal the Strategy</title>
    <text>Now you start, on the full bar. Can you reach the shape that beat the nibble, in one bite?</text>
    <hint>Any bite takes the top right square too.</hint>
    <reason at="won">A reply to the nibble can always be played as the first move, with the same result.</reason>
    <reason position="Chomp(6x8)">So either the nibble wins, or its reply does. The first player wins every bar with more than one square.</reason>
  </step>
  <step id="no-move" kind="open" position="Chomp(7x9)" phase="explain">
    <title>A Proof with No Move</title>
    <question>What does strategy stealing tell you about this bar? What does it not tell you?</question>
    <reason at="start">It tells you that the first player can win.</reason>
    <reason>It does not tell you how. For large bars, nobody knows a rule for the first bite.</reason>
  </step>
</chapter>
