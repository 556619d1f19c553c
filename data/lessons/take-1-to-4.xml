<?xml version="1.0" encoding="UTF-8"?>
<chapter id="take-1-to-4" version="2" picture="S16(1-4)" theory="yes">
  <title>Take 1 to 4</title>
  <text>A pattern that goes on for ever, and a very slow program.</text>
  <step id="rules" kind="move" position="misere S4(1-4)" goal="lost">
    <title>The Last Chip Loses</title>
    <text>There is one heap, and you take 1, 2, 3 or 4 chips. This time whoever takes the last chip loses. Find the winning move.</text>
    <reason at="won">One chip is a P-position here: the next player has to take it.</reason>
  </step>
  <step id="line" kind="conjecture" position="misere S1(1-4)" grid="misere S20(1-4)" search="misere S200(1-4)" own="7" builder="yes" why="yes">
    <title>Colour the Line</title>
    <text>Work upwards from one chip. A heap is N if one of its moves leads to a P, and P if none does.</text>
    <rule claim="lost = (a mod 2 = 1)">It is P exactly when the heap is odd.</rule>
    <rule claim="lost = (a mod 5 = 1)">It is P exactly when the heap is 1 more than a multiple of 5.</rule>
    <rule claim="lost = (a mod 4 = 1)">It is P exactly when the heap is 1 more than a multiple of 4.</rule>
    <rule claim="lost = (a mod 5 = 0)">It is P exactly when the heap is a multiple of 5.</rule>
    <hint>The outlined cells are the four heaps that one move can reach.</hint>
    <reason position="misere S16(1-4)">Three fives and one more: this heap is P. Does the pattern go on for ever?</reason>
    <algebra>Mathematicians write this as n mod 5 = 1.</algebra>
  </step>
  <step id="induction" kind="conjecture" position="misere S42(1-4)" grid="misere S51(1-4)" given="5" own="5" why="yes">
    <title>For Ever</title>
    <text>Far along the line, a block of five has ended in P. Colour the next block, and notice what you need to know for it.</text>
    <hint>Only the four cells before a heap matter.</hint>
    <reason position="misere S50(1-4)">The four heaps after a P can all reach it, so they are N.</reason>
    <reason position="misere S51(1-4)">The fifth can reach only those four, so it is P.</reason>
    <reason>You never used where on the line you were, so each block forces the next. That is a proof by induction.</reason>
  </step>
  <step id="play" kind="play" position="misere S{n}(1-4)" n="21" from="2" to="60">
    <title>Twenty-One</title>
    <text>You get the side that can win. Land on a P-position every time.</text>
    <reason position="misere S6(1-4)">Whatever your opponent takes, you take enough to make it 5 chips in all.</reason>
  </step>
  <step id="calls" kind="calls" position="misere S{n}(1-4)" n="7" from="5" to="9" older="yes">
    <title>The Textbook Program</title>
    <text>The function win (circles) says whether the next player wins a heap, and lose (squares) whether they lose it. Both answer directly below 5 chips. Otherwise each asks the other about n − 1, n − 2, n − 3 and n − 4, and stops once the matter is settled. Step through a run. How many direct answers does it need?</text>
    <hint>Count the filled shapes.</hint>
    <reason>The program remembers nothing, so it works out the same heaps again and again.</reason>
  </step>
  <step id="costs" kind="costs" position="misere S21(1-4)" older="yes">
    <title>What It Costs</title>
    <text>The dots count the direct answers of real runs. The recurrence predicts each count, by adding up those of the smaller heaps that are asked about. A formula is often quoted too: it starts with 4, 4, 8, 16, 32 at n = 5, and grows 15 times with every five chips. At which n is that formula first wrong?</text>
    <hint>Point at the plot, or use the arrow keys in it, to read the values.</hint>
    <reason>The formula has the right growth, 15 times for every five chips, but not the right values.</reason>
    <reason>A table needs only one entry a chip, and the rule of fives a single division.</reason>
  </step>
</chapter>
