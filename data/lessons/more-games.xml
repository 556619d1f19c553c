<?xml version="1.0" encoding="UTF-8"?>
<chapter id="more-games" version="2" picture="Wythoff(4,3) + Chomp(3,3,2)" theory="yes">
  <title>More Games</title>
  <text>A queen, a bar of chocolate, and Nim in two more disguises.</text>
  <step id="queen" kind="conjecture" position="Wythoff(0,0)" grid="Wythoff(7,7)" given="1" own="12" why="yes">
    <title>The Queen’s Safe Squares</title>
    <text>Take turns at moving the queen any distance left, down or diagonally down and left. Whoever brings her to the corner wins. The grid is her board: mark each square P or N, starting near the corner.</text>
    <hint>A square is N if the queen can go from it to a P square. The outlined cells are where she can go.</hint>
    <reason position="Wythoff(12,12)" show="pairs">The P squares are marked here. Each row, each column and each diagonal has just one.</reason>
    <reason>They lie along two lines, whose slope is the golden ratio. Willem Wythoff showed this in 1907.</reason>
  </step>
  <step id="race" kind="play" position="Wythoff(11,9)" show="pairs">
    <title>Race to the Corner</title>
    <text>Bring the queen to a marked square on every turn.</text>
    <reason at="winning">From a marked square, no move reaches another. From any other square, some move does.</reason>
  </step>
  <step id="nibble" kind="move" position="Chomp(4,4,3)">
    <title>Answer the Nibble</title>
    <text>A bite takes a square with all that are above it and to its right. Whoever is left with the poison loses. Your opponent has nibbled one corner of a full bar. Find a winning reply.</text>
    <hint>Leave the bottom row whole, and bite into both rows above it.</hint>
    <reason at="won">Remember this shape. It is a P-position.</reason>
  </step>
  <step id="steal" kind="move" position="Chomp(4,4,4)" why="yes">
    <title>Steal the Strategy</title>
    <text>Now you start, on the full bar. Can you reach the shape that beat the nibble, in one bite?</text>
    <hint>Any bite takes the top right square too.</hint>
    <reason at="winning">A reply to the nibble can always be played as the first move, with the same result.</reason>
    <reason position="Chomp(6x8)">So either the nibble wins, or its reply does. The first player wins every bar with more than one square.</reason>
  </step>
  <step id="turtles" kind="build" goal="lost">
    <title>Turtles in Disguise</title>
    <text>Change heap B until the two games together are a P-position. A move in the turtles turns over one or two, and the rightmost of them must be upright.</text>
    <case position="Turtles(TTHT) + N0"/>
    <case position="Turtles(THTTH) + N0"/>
    <hint>Turn an upright turtle and one to its left that is on its back, and the upright one seems to move there. Count its place from the left.</hint>
    <reason position="Turtles(THTTH) + N2 + N5" show="nimbers">An upright turtle in place 5 is a heap of 5: it can go to any lower place, or leave.</reason>
    <reason>Two upright turtles that meet turn each other over, just as two equal heaps cancel.</reason>
  </step>
  <step id="stairs" kind="play" position="Stairs(1,3,2)" show="pairs">
    <title>Nim on the Stairs</title>
    <text>Move any number of chips down from one step to the next, or off step 1. Play Nim with the marked steps alone, and win.</text>
    <hint>Make steps 1 and 3 equal.</hint>
    <reason at="start">Chips that arrive on a marked step can be moved straight on, so the other steps never matter.</reason>
    <reason position="Stairs(1,3,2) + N1 + N2" show="nimbers">The staircase is Nim, with a heap for each odd step.</reason>
  </step>
</chapter>
