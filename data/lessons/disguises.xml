<?xml version="1.0" encoding="UTF-8"?>
<chapter id="disguises" version="2" picture="Stairs(1,3,2)" theory="yes">
  <title>Nim in Disguise</title>
  <text>Find the heaps that hide in a staircase and in a row of turtles.</text>
  <notes>
    <timing phase="play" minutes="14">Play both games. Use counters on a drawn staircase, and cups for turtles.</timing>
    <timing phase="collect" minutes="8">Three staircases. Ask which steps seem to matter.</timing>
    <timing phase="conjecture" minutes="14">Balance each game against a heap, as the class did with Jim.</timing>
    <timing phase="test" minutes="12">Win both games by playing Nim in your head.</timing>
    <timing phase="explain" minutes="12">Why the heaps may grow, and why two turtles in one place cancel.</timing>
    <mistake>Pupils take every step to be a heap.</mistake>
    <mistake>Steps are counted from the top, or turtles from the right.</mistake>
    <mistake>They look for a move that takes a heap down to a place where a turtle already stands, and think that there is none.</mistake>
    <ask>What is the move in Nim, and what is it here?</ask>
    <ask>What would change if chips stopped on step 1?</ask>
    <extension>Turn up to three turtles. The chapter Turning Coins has that game, and five more.</extension>
  </notes>
  <step id="down" kind="play" position="Stairs(2,1)" plain="yes" phase="play">
    <title>Down the Stairs</title>
    <text>Move any number of chips down from one step to the next, or off step 1. Whoever moves last wins. You start.</text>
    <hint>What happens if you clear step 1?</hint>
    <reason at="won">Whatever comes down to step 1 now, you can send it on.</reason>
  </step>
  <step id="turn" kind="play" position="Turtles(THHH)" plain="yes" phase="play">
    <title>Turning Turtles</title>
    <text>Turn over one turtle or two. The rightmost of them must be upright. Whoever moves last wins. You start.</text>
    <hint>One upright turtle, or two, can be finished in a single move.</hint>
    <reason at="won">Every move turns an upright turtle onto its back, and can stand one up only further left. So the game must end.</reason>
  </step>
  <step id="some-stairs" kind="who-wins" plain="yes" phase="collect">
    <title>Small Staircases</title>
    <question>Who wins each staircase?</question>
    <case position="Stairs(0,3)"/>
    <case position="Stairs(1,0,2)"/>
    <case position="Stairs(2,4,2)"/>
    <hint>Try to answer a move by moving the same chips again.</hint>
    <reason at="start" show="pairs">Steps 1 and 3 hold equally many chips here. Is that a coincidence?</reason>
  </step>
  <step id="stairs-heap" kind="conjecture" position="Stairs(0,2) + N0" grid="Stairs(4,2) + N4" search="Stairs(12,5) + N12" own="6" builder="yes" phase="conjecture">
    <title>Stairs Against a Heap</title>
    <text>A staircase with 2 chips on step 2 is played beside a Nim heap. Across the grid, step 1 gets more chips.</text>
    <question>Mark each pair P or N. Then conjecture which heap balances two steps.</question>
    <rule claim="lost = (a = b)">It is P exactly when the heap equals the pile on step 1. Step 2 does not matter.</rule>
    <hint>If your opponent moves chips down from step 2, what can you do with them?</hint>
    <reason position="Stairs(3,2) + N3" show="pairs">Chips that arrive on step 1 can be moved straight on, so step 2 never matters.</reason>
  </step>
  <step id="more-games/turtles" kind="build" goal="lost" phase="conjecture">
    <title>Turtles in Disguise</title>
    <text>Find the size of heap B that makes the two games together a P-position. A move in the turtles turns over one or two, and the rightmost of them must be upright.</text>
    <case position="Turtles(TTHT) + N0"/>
    <case position="Turtles(THTTH) + N0"/>
    <hint>Turn an upright turtle and one to its left that is on its back, and the upright one seems to move there. Count its place from the left.</hint>
    <reason position="Turtles(THTTH) + N2 + N5" show="pairs">An upright turtle in place 5 is a heap of 5: it can go to any lower place, or leave.</reason>
    <reason>Two upright turtles that meet turn each other over, just as two equal heaps cancel.</reason>
  </step>
  <step id="more-games/stairs" kind="play" position="Stairs(1,3,2)" show="pairs" phase="test">
    <title>Nim on the Stairs</title>
    <text>Move any number of chips down from one step to the next, or off step 1. Play Nim with the marked steps alone, and win.</text>
    <hint>Make steps 1 and 3 equal.</hint>
    <reason at="won">Make the marked steps equal.</reason>
    <reason>Chips that arrive on a marked step can be moved straight on, so the other steps never matter.</reason>
    <reason position="Stairs(1,3,2) + N1 + N2" show="pairs">The staircase is Nim, with a heap for each odd step.</reason>
  </step>
  <step id="six-turtles" kind="move" position="Turtles(THHTTH)" phase="test">
    <title>Six Turtles</title>
    <text>Read the upright turtles as heaps, and find the winning move.</text>
    <hint>They are heaps of 2, 3 and 6. How do you win those in Nim?</hint>
    <reason at="start" show="pairs">The turtles are heaps of 2, 3 and 6. In Nim you would take the 6 down to 1.</reason>
    <reason at="won" show="pairs">So turn over the sixth turtle, and stand the first one up.</reason>
  </step>
  <step id="heaps" kind="slide" position="Stairs(3,1,1,2,4)" phase="explain">
    <title>The Heaps Inside</title>
    <text>Each odd step is a Nim heap.</text>
    <reason at="why"/>
  </step>
  <step id="growing" kind="open" position="Stairs(2,4,2)" show="pairs" phase="explain">
    <title>Heaps That Grow</title>
    <question>On the stairs a heap can grow, which never happens in Nim. Why does that not help the loser?</question>
    <reason position="Stairs(5,1,2)" played="yes">Say that the loser moves three chips down to step 1.</reason>
    <reason position="Stairs(2,1,2)" played="yes">The winner moves the same three on. The heaps are as before, and there are fewer moves left.</reason>
  </step>
</chapter>
