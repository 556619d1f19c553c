<?xml version="1.0" encoding="UTF-8"?>
<chapter id="take-1-to-4" version="2" picture="S16(1-4)" theory="yes">
  <title>Take-Away and Periods</title>
  <text>One heap, a few allowed moves, and a pattern that goes on for ever.</text>
  <notes>
    <timing phase="play" minutes="10">Pairs play both games with counters. Then a pupil takes on the app in front of the class.</timing>
    <timing phase="collect" minutes="8">Settle the small heaps together, and put the P-positions on the shared list.</timing>
    <timing phase="conjecture" minutes="12">Pupils colour the line alone, and build a rule.</timing>
    <timing phase="test" minutes="15">They use the rule to win Twenty-One, and try the same method on a game with gaps.</timing>
    <timing phase="explain" minutes="15">Why one block forces the next, and why every such game has a period.</timing>
    <mistake>Pupils work downwards from the large heap. Start at the end of the game.</mistake>
    <mistake>A heap is marked P because one move leads to an N. It is P only if every move does.</mistake>
    <mistake>A period is announced after one repeat.</mistake>
    <ask>What changes when the last chip loses?</ask>
    <ask>How much of the line must you see before you are sure?</ask>
    <extension>Find three numbers to take that give the longest period that you can. The Lab draws the line for any choice.</extension>
    <extension>Older students can trace the textbook program, and see what it costs.</extension>
  </notes>
  <step id="ten" kind="play" position="S10(1-3)" plain="yes" phase="play">
    <title>Take 1, 2 or 3</title>
    <text>There is one heap, and you take 1, 2 or 3 chips. Whoever takes the last chip wins. You start.</text>
    <hint>How many chips would you like to leave near the end?</hint>
    <reason position="S4(1-3)">Leave 4 chips, and whatever is taken, you can take the rest.</reason>
  </step>
  <step id="rules" kind="move" position="misere S4(1-4)" goal="lost" phase="play">
    <title>The Last Chip Loses</title>
    <text>There is one heap, and you take 1, 2, 3 or 4 chips. This time whoever takes the last chip loses. Find the winning move.</text>
    <reason at="won">One chip is a P-position here: the next player has to take it.</reason>
  </step>
  <step id="small" kind="who-wins" plain="yes" phase="collect">
    <title>Small Heaps</title>
    <question>Take 1 to 4 chips, and the last chip loses. Who wins each heap?</question>
    <case position="misere S5(1-4)"/>
    <case position="misere S6(1-4)"/>
    <case position="misere S8(1-4)"/>
    <hint>Can you leave a heap that you know to be P?</hint>
    <reason at="won">Each answer used the smaller ones. So it pays to work upwards, and to write everything down.</reason>
  </step>
  <step id="line" kind="conjecture" position="misere S1(1-4)" grid="misere S20(1-4)" search="misere S200(1-4)" own="7" builder="yes" why="yes" phase="conjecture">
    <title>Colour the Line</title>
    <text>Work upwards from one chip. A heap is N if one of its moves leads to a P, and P if none does.</text>
    <rule claim="lost = (a mod 5 = 1)">It is P exactly when the heap is 1 more than a multiple of 5.</rule>
    <hint>A cell is N if one of the four cells before it is P.</hint>
    <reason position="misere S16(1-4)" bunch="5">Three fives and one more: this heap is P. Does the pattern go on for ever?</reason>
    <algebra>Mathematicians write this as n mod 5 = 1.</algebra>
  </step>
  <step id="play" kind="play" position="misere S{n}(1-4)" n="21" from="2" to="60" phase="test">
    <title>Twenty-One</title>
    <text>You get the side that can win. Land on a P-position every time.</text>
    <paper>Take 1 to 4 chips, and the last chip loses. Use your rule to decide whether to start, and then beat a partner.</paper>
    <reason position="misere S6(1-4)">Whatever your opponent takes, you take enough to make it 5 chips in all.</reason>
  </step>
  <step id="gaps" kind="conjecture" position="S0(1,3,4)" grid="S19(1,3,4)" search="S200(1,3,4)" own="10" builder="yes" phase="test">
    <title>Take 1, 3 or 4</title>
    <text>Now you may take 1, 3 or 4 chips, and the last chip wins again.</text>
    <question>Mark each heap P or N. Then conjecture a rule.</question>
    <rule claim="lost = (a mod 7 = 0 or a mod 7 = 2)">It is P exactly when the heap is a multiple of 7, or 2 more than a multiple of 7.</rule>
    <hint>How far must you slide the line to make it look the same? Your rule needs two conditions.</hint>
    <reason position="S16(1,3,4)" bunch="7">The pattern repeats after 7 chips. That number is called its period.</reason>
  </step>
  <step id="induction" kind="conjecture" position="misere S42(1-4)" grid="misere S51(1-4)" given="5" own="5" why="yes" phase="explain">
    <title>For Ever</title>
    <text>Take 1 to 4 chips again, and the last chip loses. Far along the line, a block of five has ended in P. Colour the next block, and notice what you need to know for it.</text>
    <hint>Only the four cells before a heap matter.</hint>
    <reason>The four heaps after a P can all reach it, so they are N.</reason>
    <reason>The fifth can reach only those four, so it is P.</reason>
    <reason>You never used where on the line you were, so each block forces the next. That is a proof by induction.</reason>
  </step>
  <step id="always" kind="open" position="S12(2,5)" phase="explain">
    <title>Always a Period?</title>
    <question>Choose any few numbers to take. Must the pattern of P and N repeat in the end? Why?</question>
    <hint>If no move takes more than 5 chips, how many smaller heaps decide whether a heap is P? In how many ways can those be marked?</hint>
    <reason at="start">If no move takes more than 5 chips, whether a heap is P depends only on the five sizes below it.</reason>
    <reason>Five sizes can be marked P or N in just 32 ways. So some run of five marks comes a second time, and from there on everything repeats.</reason>
    <reason position="S14(2,5)" bunch="7">The period need not be 5. In this game it is 7.</reason>
  </step>
  <step id="calls" kind="calls" position="misere S{n}(1-4)" n="7" from="5" to="9" older="yes" phase="explain">
    <title>The Textbook Program</title>
    <text>The function win (circles) says whether the next player wins a heap, and lose (squares) whether they lose it. Both answer directly below 5 chips. Otherwise each asks the other about n − 1, n − 2, n − 3 and n − 4, and stops once the matter is settled. Step through a run. How many direct answers does it need?</text>
    <paper>The function win (circles) says whether the next player wins a heap, and lose (squares) whether they lose it. Both answer directly below 5 chips. Otherwise each asks the other about n − 1, n − 2, n − 3 and n − 4, and stops once the matter is settled. The tree shows a run. How many direct answers does it need?</paper>
    <hint>Count the filled shapes.</hint>
    <reason>The program remembers nothing, so it works out the same heaps again and again.</reason>
  </step>
  <step id="costs" kind="costs" position="misere S21(1-4)" older="yes" phase="explain">
    <title>What It Costs</title>
    <text>The dots count the direct answers of real runs. The recurrence predicts each count, by adding up those of the smaller heaps that are asked about. A formula is often quoted too: it starts with 4, 4, 8, 16, 32 at n = 5, and grows 15 times with every five chips. At which n is that formula first wrong?</text>
    <paper>The dots count the direct answers of real runs. From n = 5 they are 4, 7, 7, 14, 28. A formula is often quoted for them: it starts with 4, 4, 8, 16, 32, and grows 15 times with every five chips. Where is it first wrong, and what does it get right?</paper>
    <hint>Point at the plot, or use the arrow keys in it, to read the values.</hint>
    <hint>From n = 5, the real runs need 4, 7, 7, 14 and 28 direct answers.</hint>
    <reason>The formula has the right growth, 15 times for every five chips, but not the right values.</reason>
    <reason>A table needs only one entry a chip, and the rule of fives a single division.</reason>
  </step>
</chapter>
