<?xml version="1.0" encoding="UTF-8"?>
<chapter id="graphs" version="2" picture="NodeKayles(petersen(5,2))" theory="yes">
  <title>Games on Graphs</title>
  <text>Take points and edges, and look for twins.</text>
  <step id="node-middle" kind="move" position="NodeKayles(path(9))">
    <title>Cut the Path</title>
    <text>In Node Kayles you take a point, and its neighbours go with it. Find a winning move.</text>
    <hint>Leave two pieces that are alike.</hint>
    <reason at="won">Taking the middle point leaves two equal paths. Copy from then on.</reason>
  </step>
  <step id="node-cycle" kind="who-wins" position="NodeKayles(cycle(8))">
    <title>Round the Ring</title>
    <question>Take a point with its neighbours. Who wins this ring of eight?</question>
    <hint>Each point has one that lies opposite.</hint>
    <reason at="start">The second player answers with the opposite point, which is never a neighbour.</reason>
  </step>
  <step id="node-grid" kind="play" position="NodeKayles(grid(3x5))">
    <title>A Grid of Points</title>
    <text>You start. Take a point with its neighbours, and be the last to move.</text>
    <hint>Only one point has no twin across the centre.</hint>
    <reason at="won">Take the centre, and every other point has a twin that is not its neighbour.</reason>
  </step>
  <step id="arc-middle" kind="move" position="ArcKayles(path(8))">
    <title>Take an Edge</title>
    <text>In Arc Kayles you take an edge with both its ends, and their other edges go too. Find a winning move.</text>
    <hint>Leave two pieces that are alike.</hint>
    <reason at="won">The middle edge leaves two equal paths.</reason>
  </step>
  <step id="arc-cram" kind="who-wins" position="ArcKayles(grid(2x3)) + Cram(2x3)" why="yes">
    <title>Cram in Disguise</title>
    <question>Move in the graph or on the board. Who wins?</question>
    <hint>Think of each point as a square. What is an edge then?</hint>
    <reason at="start">An edge covers two neighbouring points, as a domino covers two squares. The two games are one, so the second player copies.</reason>
  </step>
  <step id="arc-cycle" kind="play" position="ArcKayles(cycle(10))">
    <title>Opposite Edges</title>
    <text>The computer starts. Take an edge with both its ends, and be the last to move.</text>
    <paper>Let your partner start. Take an edge with both its ends, and be the last to move.</paper>
    <hint>Answer on the far side of the ring.</hint>
    <reason at="start">Opposite edges share no point, so your answer is always still there.</reason>
  </step>
  <step id="grim-star" kind="move" position="Grim(star(4))">
    <title>The Last Edge</title>
    <text>In Grim you take a point with its edges, but only if it still has an edge. Find the winning move.</text>
    <hint>A point without an edge cannot be taken.</hint>
    <reason at="won">The centre takes every edge with it.</reason>
  </step>
  <step id="grim-path" kind="move" position="Grim(path(7))">
    <title>Grim Halves</title>
    <text>Take a point that has an edge. Find a winning move.</text>
    <hint>Leave two pieces that are alike.</hint>
    <reason at="won">A path with an odd number of points has a middle one. Take it, and copy.</reason>
  </step>
  <step id="grim-cycle" kind="who-wins" position="Grim(cycle(6))">
    <title>A Grim Ring</title>
    <question>Take a point that has an edge. Who wins this ring of six?</question>
    <hint>After the first move, what shape is left?</hint>
    <reason at="start">Any move leaves a path of five points, and the second player takes its middle.</reason>
  </step>
  <step id="nimble" kind="play" position="Arrows(nimble(5): 3 4 5)">
    <title>Nimble</title>
    <text>Slide any one counter as far towards 0 as you like. Counters may share a point.</text>
    <hint>Which game does a counter on point 5 remind you of?</hint>
    <reason at="start" show="nimbers">A counter on point 5 can go to any smaller number, so it is a Nim heap of 5.</reason>
  </step>
  <step id="nimble-pair" kind="who-wins" position="Arrows(nimble(5): 4 4)">
    <title>Two Counters</title>
    <question>Slide one counter any distance towards 0. Who wins?</question>
    <hint>The counters share a point.</hint>
    <reason at="start">They are two equal heaps, so the second player copies.</reason>
  </step>
  <step id="nimble-move" kind="move" position="Arrows(nimble(6): 1 2 4 6)">
    <title>Four Counters</title>
    <text>Slide one counter towards 0. Find a winning move.</text>
    <hint>Treat the numbers under the counters as heaps.</hint>
    <reason at="won">Leave a nim-sum of 0, as in Nim.</reason>
  </step>
</chapter>
